"""The topics and their lesson plans. They name nobody, so they need no log-in."""

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from classroom.forms.lesson_plans import LessonPlanForm
from classroom.reports.lesson_plans import USUAL_MINUTES, plan_for
from game.presets import MINUTES
from game.riddles.topics import TOPICS


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "teacher/topics.html", {"topics": TOPICS.values()})


@require_safe
def lesson_plan(request: HttpRequest, key: str) -> HttpResponse:
    """Show a topic's plan, for a game of `minutes` and a class that learns in `language`."""
    if key not in TOPICS:
        raise Http404
    form = LessonPlanForm(request.GET)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    language = form.cleaned_data["language"] or translation.get_language()
    plan = plan_for(TOPICS[key], form.cleaned_data["minutes"] or USUAL_MINUTES, language)
    return render(request, "teacher/lesson_plan.html", {"plan": plan, "lengths": MINUTES})
