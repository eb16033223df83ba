"""The pages on which a teacher corrects a child's name, and chooses their settings and steps."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classroom.access import Visitor
from classroom.forms.children import ChildForm
from classroom.forms.steps import StepsForm
from classroom.models import ListedPupil, Status
from classroom.reports.chronicle import lessons_of
from classroom.views import ownership
from game.riddles.topics import TOPICS


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def listed(request: HttpRequest, pk: int) -> HttpResponse:
    """Show the page of a child on a class's list: their settings, their steps and their lessons."""
    child = ownership.listed_pupil(request, pk)
    form = ChildForm(request.POST or None, child=child)
    steps = StepsForm(request.POST or None, child.school_class, [(child, topic) for topic in TOPICS.values()])
    if form.is_valid() and steps.is_valid():
        form.save()
        steps.save()
        return redirect(child.school_class)
    context = {
        "form": form,
        "steps": steps,
        "child": child,
        "class": child.school_class,
        "results": lessons_of(child),
    }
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
    child = get_object_or_404(pupils, pk=pupil).child
    form, steps = ChildForm(request.POST or None, child=child), None
    if isinstance(child, ListedPupil) and session.topic in TOPICS:
        steps = StepsForm(request.POST or None, child.school_class, [(child, TOPICS[session.topic])])
    if form.is_valid() and (steps is None or steps.is_valid()):
        form.save()
        if steps is not None:
            steps.save()
        return redirect(session)
    return render(
        request, "teacher/child_in_session.html", {"form": form, "steps": steps, "session": session}
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def class_steps(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    """Show every child's step in every topic. Those of one topic can be changed."""
    school_class = ownership.school_class(request, pk)
    if (topic := TOPICS.get(key)) is None:
        raise Http404
    children, others = (
        list(school_class.pupils.all()),
        [each for each in TOPICS.values() if each is not topic],
    )
    form = StepsForm(request.POST or None, school_class, [(child, topic) for child in children])
    if form.is_valid():
        form.save()
        return redirect(reverse("steps", args=[pk, key], query={"saved": ""}))
    lines = [
        (child, field, [form.current.get((child.pk, other.key)) for other in others])
        for child, field in zip(children, form, strict=True)
    ]
    context = {"class": school_class, "form": form, "topic": topic, "others": others, "lines": lines}
    return render(request, "teacher/steps.html", context | {"topics": TOPICS.values()})
