"""Views that delete things. Each asks for confirmation first, and says what will be lost."""

from collections.abc import Callable
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classroom.commands import deletion
from classroom.models import Teacher
from classroom.views import ownership

View = Callable[[HttpRequest, int], HttpResponse]


def asking(view: View) -> View:
    """Decorate a confirmation view: it takes GET and POST, needs a log-in and is never cached."""
    return require_http_methods(["GET", "HEAD", "POST"])(never_cache(login_required(view)))


@asking
def pupil(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.pupil(request, pk)
    loss = (
        _listed_loss()
        if found.listed
        else _("The name goes from this session. Its figures stay, with no name.")
    )
    back = reverse("summary", args=[found.session_id])
    return _confirm_then_delete(
        request, partial(deletion.delete_pupil, found), _named(found.name), loss, back
    )


@asking
def listed_pupil(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.listed_pupil(request, pk)
    back = found.school_class.get_absolute_url()
    return _confirm_then_delete(
        request, partial(deletion.delete_listed_pupil, found), _named(found.name), _listed_loss(), back
    )


@asking
def session(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.session(request, pk)
    loss = _("Its summary, its diplomas and its castle go with it. A class list stays as it is.")
    delete = partial(deletion.delete_session, found)
    return _confirm_then_delete(
        request, delete, _("Delete this session?"), loss, found.get_absolute_url(), reverse("sessions")
    )


@asking
def school_class(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.school_class(request, pk)
    loss = _("The list, all the class’s sessions and its castles go with it.")
    delete = partial(deletion.delete_class, found)
    return _confirm_then_delete(
        request, delete, _named(found.name), loss, found.get_absolute_url(), reverse("sessions")
    )


@asking
def teacher(request: HttpRequest, pk: int) -> HttpResponse:
    ownership.first_teacher(request)
    found = get_object_or_404(Teacher, pk=pk, is_first=False)
    loss = _("The account goes, with all its classes and sessions.")
    return _confirm_then_delete(
        request, partial(deletion.delete_teacher, found), _named(found.username), loss, reverse("teachers")
    )


def _confirm_then_delete(
    request: HttpRequest, delete: Callable[[], None], question: str, loss: str, back: str, onward: str = ""
) -> HttpResponse:
    if request.method == "POST":
        delete()
        return redirect(onward or back)
    return render(request, "teacher/delete.html", {"question": question, "loss": loss, "back": back})


def _named(name: str) -> str:
    return _("Delete “%(name)s”?") % {"name": name}


def _listed_loss() -> str:
    return _("The name goes from the class list and from all its sessions. Their figures stay, with no name.")
