"""Views for logging in, and for the one-time links that make an account or reset a password."""

from contextlib import suppress

from axes.utils import reset as lift_lockout
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.views import LoginView
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from classroom.access import fingerprint
from classroom.accounts import first_teacher, links
from classroom.commands import demo
from classroom.forms.accounts import LogInForm, NewTeacherForm
from classroom.models import Teacher

BACKEND = "django.contrib.auth.backends.ModelBackend"


def log_in(request: HttpRequest) -> HttpResponseBase:
    context = {"awaits_set_up": first_teacher.is_awaited()}
    view = LoginView.as_view(form_class=LogInForm, template_name="teacher/login.html", extra_context=context)
    return view(request)


@require_safe
@never_cache
def set_up_link(request: HttpRequest, token: str) -> HttpResponse:
    """Keep the set-up token in the browser's session, and redirect to the form."""
    if not first_teacher.opens(token):
        return redirect("login")
    request.session["set_up"] = token
    return redirect("set-up")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def set_up(request: HttpRequest) -> HttpResponse:
    """Create the first teacher's account."""
    if not first_teacher.opens(request.session.get("set_up", "")):
        return redirect("login")
    form = NewTeacherForm(request.POST if request.method == "POST" else None, instance=Teacher(is_first=True))
    if not form.is_valid():
        return render(request, "teacher/set_up.html", {"form": form})
    with suppress(IntegrityError), transaction.atomic():  # Of two forms sent at once, one wins.
        login(request, form.save(), BACKEND)
    return redirect("sessions")


@require_safe
@never_cache
def account_link(request: HttpRequest, token: str) -> HttpResponse:
    """Remember the link and redirect to its form. It stays valid, since mail programs open links too."""
    link = links.still_open().filter(fingerprint=fingerprint(token)).first()
    if link is None:
        return _spent_link(request)
    request.session["account_link"] = link.fingerprint
    return redirect("account")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    """Let an invited teacher make an account, or an existing one choose a new password."""
    link = links.still_open().filter(fingerprint=request.session.get("account_link", "")).first()
    if link is None:
        return _spent_link(request)
    answers = request.POST or None
    form = SetPasswordForm(link.teacher, answers) if link.teacher else NewTeacherForm(answers)
    if not form.is_valid():
        return render(request, "teacher/set_up.html", {"form": form, "teacher": link.teacher})
    with transaction.atomic():
        if links.use_up(link):
            teacher = form.save()
            lift_lockout(username=teacher.username)
            login(request, teacher, BACKEND)
    return redirect("sessions")


def _spent_link(request: HttpRequest) -> HttpResponse:
    return render(request, "teacher/spent_account_link.html", status=404)


@require_safe
@never_cache
def demo_link(request: HttpRequest, token: str) -> HttpResponse:
    """Log in as the demo's teacher, and redirect to the demo's session."""
    if not constant_time_compare(token, settings.RYCERZE_DEMO_TOKEN):
        raise Http404
    teacher = get_object_or_404(Teacher, username=demo.TEACHER)
    login(request, teacher, BACKEND)
    session = teacher.sessions.latest("pk")
    response = redirect(session)
    response.set_cookie(settings.LANGUAGE_COOKIE_NAME, session.language)
    return response
