import io
import secrets

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.access import BOARD_COOKIE, Visitor
from classroom.addresses import origins_for_tablets
from classroom.models import Session
from classroom.screens import tables
from classroom.views import cookies
from game.exercises import EXERCISES
from game.movement_break import movement_break as plan_break


@require_safe
@never_cache
def board_link(request: HttpRequest, token: str) -> HttpResponse:
    page = reverse("board", args=[get_object_or_404(Session, board_token=token).pk])
    return cookies.keep(redirect(page), BOARD_COOKIE, token, path=page)


@require_safe
@never_cache
def board(request: HttpRequest, pk: int) -> HttpResponse:
    screen = Visitor.of(request).board(pk)
    address = origins_for_tablets(request)[0].removeprefix("http://")
    with translation.override(screen.language):
        return render(request, "board/board.html", {"screen": screen, "address": address})


@require_safe
@never_cache
def qr_code(request: HttpRequest, pk: int) -> HttpResponse:
    session = Visitor.of(request).watched_session(pk)
    picture = io.BytesIO()
    link = f"{origins_for_tablets(request)[0]}{reverse('join')}?code={session.code}"
    segno.make_qr(link, error="m").save(picture, kind="svg", omitsize=True, light="white", border=3)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


@require_safe
@never_cache
def movement_break(request: HttpRequest) -> HttpResponse:
    """It stores nothing and names nobody, so it needs no log-in."""
    calls = plan_break(variety=secrets.randbelow(1000))
    forms = {
        form: [tables.exercise(EXERCISES[call.exercise], call.ends, quiet=form == "quiet") for call in calls]
        for form in ("usual", "quiet")
    }
    return render(request, "board/break.html", {"forms": forms})
