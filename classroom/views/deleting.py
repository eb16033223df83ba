"""Views that delete things. Each asks for confirmation first, and says what will be lost."""

from collections.abc import Callable
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classroom.commands import deletion
from classroom.models import Teacher
from classroom.reports import losses
from classroom.views import ownership

View = Callable[[HttpRequest, int], HttpResponse]


def asking(view: View) -> View:
    """Decorate a confirmation view: it takes GET and POST, needs a log-in and is never cached."""
    return require_http_methods(["GET", "HEAD", "POST"])(never_cache(login_required(view)))


@asking
def pupil(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.pupil(request, pk)
    delete = partial(deletion.delete_pupil, found)
    loss = losses.of_listed_pupil(found.listed) if found.listed else losses.of_guest(found)
    return _confirm_then_delete(request, delete, loss, reverse("summary", args=[found.session_id]))


@asking
def listed_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.listed_pupil(request, pk)
    delete = partial(deletion.delete_listed_pupil, found)
    loss = losses.of_listed_pupil(found)
    return _confirm_then_delete(request, delete, loss, found.school_class.get_absolute_url())


@asking
def session(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.session(request, pk)
    delete = partial(deletion.delete_session, found)
    loss = losses.of_session(found)
    return _confirm_then_delete(request, delete, loss, found.get_absolute_url(), reverse("sessions"))


@asking
def school_class(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.school_class(request, pk)
    delete = partial(deletion.delete_class, found)
    loss = losses.of_class(found)
    return _confirm_then_delete(request, delete, loss, found.get_absolute_url(), reverse("sessions"))


@asking
def question_set(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.question_set(request, pk)
    delete = partial(deletion.delete_question_set, found)
    return _confirm_then_delete(request, delete, losses.of_question_set(found), reverse("question-sets"))


@asking
def teacher(request: HttpRequest, pk: int) -> HttpResponse:
    ownership.first_teacher(request)
    found = get_object_or_404(Teacher, pk=pk, is_first=False)
    delete = partial(deletion.delete_teacher, found)
    return _confirm_then_delete(request, delete, losses.of_teacher(found), reverse("teachers"))


def _confirm_then_delete(
    request: HttpRequest, delete: Callable[[], None], loss: losses.Loss, back: str, onward: str = ""
) -> HttpResponse:
    if request.method == "POST":
        delete()
        return redirect(onward or back)
    return render(request, "teacher/delete.html", {"loss": loss, "back": back})
