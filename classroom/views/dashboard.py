"""Views for the teacher's dashboard, and for pairing a phone with it."""

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from classroom.access import PHONE_COOKIE, Visitor
from classroom.commands import session_access
from classroom.models import Session, Status
from classroom.refusals import RefusalError
from classroom.sessions.addresses import networks_for_tablets, origins_for_tablets
from classroom.store.transaction import writing
from classroom.views import cookies, ownership
from classroom.views.qr import qr_picture


@require_safe
@never_cache
@ensure_csrf_cookie
def dashboard(request: HttpRequest, pk: int) -> HttpResponse:
    visitor = Visitor.of(request)
    try:
        session = visitor.steered_session(pk)
    except Http404:
        if request.user.is_authenticated:
            raise
        return redirect_to_login(request.path)
    if session.status == Status.ENDED:
        return redirect(session) if visitor.owns(session) else render(request, "teacher/lesson_over.html")
    if not all(game.is_readable for game in session.games.all()):
        return redirect("summary", pk)  # It says so, and offers to delete the session.
    origin = origins_for_tablets(request, session.address)[0]
    context = {"session": session, "origin": origin, "is_owner": visitor.owns(session)}
    return render(request, "teacher/dashboard.html", context)


@require_safe
@never_cache
@login_required
def whiteboard(request: HttpRequest, pk: int) -> HttpResponse:
    """Send the teacher to the control link as it is now, from a classroom screen that can only watch."""
    return redirect("control-link", ownership.session(request, pk).control_token)


@require_safe
@never_cache
def networks(request: HttpRequest, pk: int) -> HttpResponse:
    """Report the networks as they are now. They are in no screen's view, since asking would hold up taps."""
    try:
        session = Visitor.of(request).steered_session(pk)
    except Http404:
        return redirect("login")
    report = {
        "address": origins_for_tablets(request, session.address)[0].removeprefix("http://"),
        "networks": [each._asdict() for each in networks_for_tablets(request, session.address)],
        "is_empty": not (session.devices.exists() or session.pawns.filter(is_practice=True).exists()),
    }
    return JsonResponse(report)


@require_safe
@never_cache
@login_required
def pairing_code(request: HttpRequest, pk: int) -> HttpResponse:
    """Return the QR code of the link that pairs a phone."""
    session = Visitor.of(request).own_session(pk)
    origin = origins_for_tablets(request, session.address)[0]
    return qr_picture(origin + reverse("pairing-link", args=[session.pairing_token]))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def pairing_link(request: HttpRequest, token: str) -> HttpResponse:
    """Pair the phone that sends this page's form. Opening it spends nothing, since link previews do that."""
    session = Session.objects.filter(pairing_token=token).first()
    if session is None:
        return _spent_pairing_link(request)
    if request.method != "POST":
        return render(request, "teacher/pair.html")
    try:
        with writing(session.pk, "pair") as write:
            session_access.pair_phone(write, token)
    except RefusalError:  # Another phone was quicker.
        return _spent_pairing_link(request)
    page = reverse("dashboard", args=[session.pk])
    return cookies.keep(redirect(page), PHONE_COOKIE, write.session.phone_token, path=page)


def _spent_pairing_link(request: HttpRequest) -> HttpResponse:
    return render(request, "teacher/spent_pairing_link.html", status=404)
