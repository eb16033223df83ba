"""The chapters and their plans. They name nobody, so they need no log-in."""

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classroom.forms.lesson_plans import LessonPlanForm
from classroom.reports.chapter_plans import plan_for
from classroom.reports.lesson_plans import USUAL_MINUTES
from game.chapters import CHAPTERS
from game.presets import MINUTES


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "teacher/chapters.html", {"chapters": CHAPTERS.values()})


@require_safe
def plan(request: HttpRequest, key: str) -> HttpResponse:
    """Show a chapter's plan, for a game of `minutes`."""
    if key not in CHAPTERS:
        raise Http404
    form = LessonPlanForm(request.GET)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    chapter_plan = plan_for(CHAPTERS[key], form.cleaned_data["minutes"] or USUAL_MINUTES)
    return render(request, "teacher/chapter_plan.html", {"plan": chapter_plan, "lengths": MINUTES})
