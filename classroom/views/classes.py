"""A teacher's classes and their lists."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.commands import class_lists
from classroom.forms.classes import ClassForm, ListForm, SourceForm
from classroom.forms.list_changes import Changes
from classroom.imports.rosters import (
    LARGEST_FILE,
    AmbiguousRosterError,
    Cause,
    RosterError,
    other_spellings,
    read_roster,
)
from classroom.models import PendingScrub, SchoolClass
from classroom.refusals import RefusalError
from classroom.reports.chronicle import chronicle_of
from classroom.screens.kingdom import kingdom
from classroom.sessions import planning
from classroom.views import ownership
from classroom.views.sessions import page_of
from game.riddles.topics import TOPICS


@require_safe
@never_cache
@login_required
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    school_class = ownership.school_class(request, pk)
    topics = school_class.sessions.filter(topic__in=TOPICS).values_list("topic", flat=True)
    chronicle, next_chapters = chronicle_of(school_class), planning.next_chapters(school_class.teacher)
    context = {
        "class": school_class,
        "chronicle": chronicle,
        "kingdom": kingdom((castle.building for castle in chronicle.castles), today=next_chapters[pk]),
        "next_chapters": next_chapters,
        "latest_topic": topics.first() or next(iter(TOPICS)),
        "last": school_class.sessions.select_related("question_set").first(),
        "page": page_of(school_class.sessions.all(), request),
        "is_scrub_pending": PendingScrub.objects.exists(),
    }
    return render(request, "teacher/class.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def add_pupils(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """Add pupils to a class, or to a new one if there is no `pk`.

    Only the names from the preview are posted here, never the original list. With `compare`, nothing is
    saved, and the answer is the part of the preview that says what saving would change.
    """
    teacher = ownership.teacher(request)
    school_class = SchoolClass(teacher=teacher) if pk is None else ownership.school_class(request, pk)
    names = request.POST.getlist("names")
    context: dict[str, Any] = {"class": school_class, "changes": Changes(school_class, names, request.POST)}
    if "compare" in request.POST:
        return render(request, "teacher/parts/list_changes.html", context)
    form = ListForm(request.POST or None, instance=school_class)
    if form.is_bound:
        with transaction.atomic():  # Check and save together, so that a double click adds nobody twice.
            if form.is_valid():
                changes = form.cleaned_data["names"]
                class_lists.add(form.save(commit=False), changes.new, changes.renamed)
                return redirect(school_class)
    context |= {"form": form, "names": names, "largest_file": LARGEST_FILE, "too_big": Cause.TOO_BIG.label}
    return render(request, "teacher/add_pupils.html", context)


@sensitive_post_parameters()
@require_POST
@never_cache
@login_required
def preview(request: HttpRequest) -> HttpResponse:
    """Show the names in a list, a question about it, or a refusal, and other spellings to choose from.

    Nothing is stored, so the page sends the list again with each answer.
    """
    source = SourceForm(request.POST, request.FILES)
    context: dict[str, Any]
    arguments = None
    try:
        arguments = source.arguments()
        roster = read_roster(**arguments)
    except AmbiguousRosterError as doubt:
        context = {"doubt": doubt}
    except RosterError as refusal:
        context = {"refusal": refusal, "is_garbled": refusal.code is Cause.GARBLED}
    else:
        known = source.cleaned_data["school_class"]
        school_class = ownership.school_class(request, known) if known else SchoolClass()
        context = {
            "class": school_class,
            "names": roster.names,
            "changes": Changes(school_class, roster.names, {}),
            "left_out": roster.left_out,
            "is_unsure": any(row.is_unsure for row in roster.left_out),
            "surname_first": roster.surname_first,
        }
    context["spellings"] = other_spellings(**arguments) if arguments else []
    return render(request, "teacher/parts/preview.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def rename(request: HttpRequest, pk: int) -> HttpResponse:
    form = ClassForm(request.POST or None, instance=ownership.school_class(request, pk))
    if form.is_valid():
        class_lists.rename(form.instance)
        return redirect(form.instance)
    return render(request, "teacher/rename.html", {"form": form, "class": form.instance})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def save_as_class(request: HttpRequest, pk: int) -> HttpResponse:
    session = ownership.session(request, pk)
    if session.school_class:
        return redirect(session.school_class)
    pupils = session.pupils.exclude(pawn__is_removed=True)
    form = ClassForm(request.POST or None, instance=SchoolClass(teacher=session.teacher))
    ticked = [p for p in pupils if not form.is_bound or str(p.pk) in request.POST.getlist("pupils")]
    if form.is_valid():
        with suppress(RefusalError):  # A second click finds it saved already.
            class_lists.adopt(session, form.save(commit=False), ticked)
        return redirect(ownership.session(request, pk).school_class or session)
    context = {"session": session, "form": form, "pupils": pupils, "ticked": ticked}
    return render(request, "teacher/save_as_class.html", context)
