from contextlib import suppress

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.access import Visitor
from classroom.commands import opening
from classroom.commands.writing import writing
from classroom.forms import SessionForm
from classroom.models import Session, Teacher
from classroom.planning import Plan
from classroom.refusals import RefusalError
from classroom.room import read_room
from classroom.summary import summarise

SESSIONS_A_PAGE = 20


@require_safe
@login_required
def index(request: HttpRequest) -> HttpResponse:
    sessions = Session.objects.filter(teacher=request.user.pk).annotate(Count("pawns")).order_by("-pk")
    page = Paginator(sessions, SESSIONS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "teacher/sessions.html", {"page": page})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def create(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        assert isinstance(request.user, Teacher)
        form = SessionForm(request.POST, instance=Session(teacher=request.user))
        if form.is_valid():
            session = form.save(commit=False)
            opening.create(session, teams=Plan.of(session).pawns)
            return redirect(session)
    else:
        form = SessionForm.like(Session.objects.filter(teacher=request.user.pk).first())
    return render(request, "teacher/new_session.html", {"form": form})


@require_safe
@login_required
def plan(request: HttpRequest) -> HttpResponse:
    """The part of the new-session page that follows the teacher's answers."""
    form = SessionForm(request.GET)
    planned = Plan.of(form.save(commit=False)) if form.is_valid() else None
    return render(request, "teacher/plan.html", {"plan": planned})


@require_safe
@never_cache
@login_required
def summary(request: HttpRequest, pk: int) -> HttpResponse:
    session = Visitor.of(request).own_session(pk)
    return render(request, "teacher/summary.html", {"session": session, "summary": summarise(read_room(pk))})


@require_POST
@login_required
def continue_another_day(request: HttpRequest, pk: int) -> HttpResponse:
    Visitor.of(request).own_session(pk)
    with suppress(RefusalError), writing(pk, "continue") as write:  # A second click finds it open already.
        opening.continue_another_day(write)
    return redirect("dashboard", pk)
