"""Views for the classroom screen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from classroom.access import BOARD_COOKIE, Visitor
from classroom.models import Session
from classroom.sessions.addresses import origins_for_tablets
from classroom.views import cookies
from classroom.views.qr import qr_picture


@require_safe
@never_cache
def board_link(request: HttpRequest, token: str) -> HttpResponse:
    """Exchange the classroom screen's secret link for a cookie, and redirect to the screen."""
    session = get_object_or_404(Session, board_token=token)
    return _with_link(redirect("board", session.pk), session)


@require_safe
@never_cache
@ensure_csrf_cookie
def board(request: HttpRequest, pk: int) -> HttpResponse:
    """Show the classroom screen. The teacher's browser gets the link too, so that it outlasts her log-in."""
    visitor = Visitor.of(request)
    screen, session = visitor.board(pk), visitor.watched_session(pk)
    address = origins_for_tablets(request, session.address)[0].removeprefix("http://")
    with translation.override(screen.language):
        page = render(request, "projector/board.html", {"screen": screen, "address": address})
    return _with_link(page, session)


@require_safe
@never_cache
def next_lesson(request: HttpRequest, pk: int) -> HttpResponse:
    """Redirect a finished lesson's screen to the next lesson's, or answer 204 if it has none to show."""
    session = Visitor.of(request).next_session(pk)
    return _with_link(redirect("board", session.pk), session) if session else HttpResponse(status=204)


def _with_link(response: HttpResponse, session: Session) -> HttpResponse:
    return cookies.keep(response, BOARD_COOKIE, session.board_token, path=reverse("board", args=[session.pk]))


@require_safe
@never_cache
def closed(request: HttpRequest) -> HttpResponse:
    """Show where a projector, a whiteboard or a phone ends up once it is shut out of its session."""
    return render(request, "closed.html")


@require_safe
@never_cache
def qr_code(request: HttpRequest, pk: int) -> HttpResponse:
    """Return the QR code of the session's join link."""
    session = Visitor.of(request).watched_session(pk)
    origin = origins_for_tablets(request, session.address)[0]
    return qr_picture(f"{origin}{reverse('join')}?code={session.code}")
