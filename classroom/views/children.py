"""The pages on which a teacher corrects a child's name and chooses their settings."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classroom.access import Visitor
from classroom.forms.children import ChildForm
from classroom.models import Status
from classroom.reports.chronicle import lessons_of
from classroom.views import ownership


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def listed(request: HttpRequest, pk: int) -> HttpResponse:
    """Show the page of a child on a class's list: their settings and their lessons."""
    child = ownership.listed_pupil(request, pk)
    form = ChildForm(request.POST or None, child=child)
    if form.is_valid():
        form.save()
        return redirect(child.school_class)
    context = {"form": form, "child": child, "class": child.school_class, "results": lessons_of(child)}
    return render(request, "teacher/child.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def in_session(request: HttpRequest, pk: int, pupil: int) -> HttpResponse:
    """Show the form for one of a session's children. The dashboard and the summary lead here."""
    visitor = Visitor.of(request)
    session = visitor.steered_session(pk)
    # A paired phone reaches the children only while its lesson lasts.
    pupils = (
        session.pupils.all()
        if visitor.owns(session)
        else session.pupils.exclude(session__status=Status.ENDED)
    )
    form = ChildForm(request.POST or None, child=get_object_or_404(pupils, pk=pupil).child)
    if form.is_valid():
        form.save()
        return redirect(session)
    return render(request, "teacher/child_in_session.html", {"form": form, "session": session})
