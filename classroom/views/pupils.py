"""Views for joining a session and playing in it."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from classroom.access import DEVICE_COOKIE, Visitor, fingerprint
from classroom.commands import seating, session_access
from classroom.models import Session
from classroom.refusals import RefusalCode, RefusalError
from classroom.sessions import codes
from classroom.store.transaction import writing
from classroom.views import cookies
from game.presets import Preset


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    # The cookie comes with the empty form, so that sending the form twice takes one seat.
    token = cookies.device_token(request)
    return cookies.keep(_join(request, fingerprint(token)), DEVICE_COOKIE, token)


def _join(request: HttpRequest, known_as: str) -> HttpResponse:
    is_sent = request.method == "POST"
    typed = request.POST if is_sent else request.GET
    code, name = typed.get("code", ""), typed.get("name", "")
    language, why, listed = translation.get_language(), None, []
    try:
        if code or is_sent:
            session = codes.find_session(code, request.META["REMOTE_ADDR"], known_as)
            language, listed = session.language, _class_list(session)
            is_seated = session.devices.filter(fingerprint=known_as).exists
            if is_sent and (name.strip() or typed.get("nameless") or not listed) and not is_seated():
                with writing(session.pk, "join") as write:
                    seating.join(write, known_as, name)
            if is_seated():
                return redirect("play", session.pk)
    except RefusalError as refusal:
        why = refusal.code
    context = {
        "code": "" if why is RefusalCode.WRONG_CODE else codes.read_code(code),
        "name": name,
        "listed": listed,
    }
    with translation.override(language):
        return render(request, "pupil/join.html", context | {"why": why})


def _class_list(session: Session) -> list[dict[str, object]]:
    """List the class's names for a child to tap. There are none for teams, or in a locked session."""
    if session.school_class is None or session.has_teams or session.is_locked:
        return []
    seated = session.pawns.exclude(device=None).values_list("pupils__listed", flat=True)
    taken, pupils = set(seated), session.school_class.pupils.all()
    return [{"name": pupil.name, "is_taken": pupil.pk in taken} for pupil in pupils]


@require_safe
@never_cache
@ensure_csrf_cookie
def play(request: HttpRequest, pk: int) -> HttpResponse:
    with suppress(Http404):
        screen = Visitor.of(request).tablet(pk)
        screen.set_language(request.GET.get("language"))
        with translation.override(screen.language):
            return render(request, "pupil/play.html", {"screen": screen})
    return redirect("join")


@require_safe
@never_cache
def control_link(request: HttpRequest, token: str) -> HttpResponse:
    """Let the browser that opens this link play for every team on the whiteboard."""
    session = get_object_or_404(Session, control_token=token, preset=Preset.WHITEBOARD)
    device = cookies.device_token(request)
    with suppress(RefusalError), writing(session.pk, "control") as write:
        session_access.take_control(write, fingerprint(device))
    return cookies.keep(redirect("play", session.pk), DEVICE_COOKIE, device)
