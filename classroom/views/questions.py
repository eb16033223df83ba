"""A teacher's own sets of questions."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.commands import question_sets
from classroom.forms.questions import QuestionSetForm, QuestionSourceForm
from classroom.imports import limits
from classroom.imports.questions import Problem, QuestionsError
from classroom.models import PendingScrub, QuestionSet, Teacher
from classroom.reports import question_export
from classroom.views import ownership


@require_safe
@never_cache
@login_required
def index(request: HttpRequest) -> HttpResponse:
    context = {
        "sets": ownership.teacher(request).question_sets.all(),
        "is_scrub_pending": PendingScrub.objects.exists(),
    }
    return render(request, "teacher/question_sets.html", context)


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def edit(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """Change a set's name and questions, or make a new set if there is no `pk`."""
    teacher = ownership.teacher(request)

    def find() -> QuestionSet:
        return QuestionSet(teacher=teacher) if pk is None else ownership.question_set(request, pk)

    if request.method == "POST":
        with transaction.atomic():  # Check and save under one lock, so that a double click saves one set.
            Teacher.objects.select_for_update().get(pk=teacher.pk)
            form = QuestionSetForm(request.POST, find())
            if form.is_valid():
                question_sets.save(form.instance, form.cleaned_data["name"], form.questions)
                return redirect("question-sets")
    else:
        form = QuestionSetForm(None, find())
    context = {
        "form": form,
        "is_in_play": pk is not None and question_sets.is_in_play(form.instance),
        "limits": limits,
        "too_big": Problem.TOO_BIG.label,
        "too_many": Problem.TOO_MANY.label,
    }
    return render(request, "teacher/question_set.html", context)


@sensitive_post_parameters()
@require_POST
@never_cache
@login_required
def preview(request: HttpRequest) -> HttpResponse:
    """Show the questions in a file or pasted text, and each row that cannot be used. Nothing is stored."""
    context: dict[str, Any]
    try:
        reading = QuestionSourceForm(request.POST, request.FILES).read()
    except QuestionsError as refusal:
        context = {"refusal": refusal, "left_out": refusal.left_out}
    else:
        context = {"questions": reading.questions, "left_out": reading.left_out}
    return render(request, "teacher/parts/questions_read.html", context)


@require_safe
@never_cache
@login_required
def export(request: HttpRequest, pk: int) -> HttpResponse:
    found = ownership.question_set(request, pk)
    name = f"{slugify(found.name, allow_unicode=True) or 'rycerze'}.xlsx"
    return HttpResponse(
        question_export.as_workbook(found.questions),
        question_export.CONTENT_TYPE,
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
