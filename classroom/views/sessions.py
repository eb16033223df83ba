"""The teacher's first page, and the ways to open a session."""

from contextlib import suppress
from datetime import timedelta

from django.contrib.auth.decorators import login_required
from django.core.paginator import Page, Paginator
from django.db import transaction
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.commands import ending, opening
from classroom.forms.sessions import SessionForm
from classroom.models import Pawn, PendingScrub, Session, Status, Teacher
from classroom.refusals import RefusalError
from classroom.reports import samples
from classroom.sessions import planning
from classroom.sessions.planning import Plan
from classroom.store import trusted_time
from classroom.store.transaction import writing
from classroom.views import ownership
from game.riddles.topics import TOPICS

SESSIONS_A_PAGE = 20
SAME_LESSON = timedelta(minutes=30)


def page_of(sessions: QuerySet[Session], request: HttpRequest) -> "Page[Session]":
    """Return the page of sessions that the request asks for, newest first."""
    pawns = Prefetch("pawns", Pawn.objects.select_related("result").prefetch_related("pupils"))
    listed = sessions.select_related("school_class", "question_set").prefetch_related(pawns).order_by("-pk")
    return Paginator(listed, SESSIONS_A_PAGE).get_page(request.GET.get("page"))


@require_safe
@never_cache
@login_required
def index(request: HttpRequest) -> HttpResponse:
    teacher = ownership.teacher(request)
    classes = teacher.classes.order_by("name").annotate(size=Count("pupils"))
    latest = Prefetch("sessions", Session.objects.select_related("question_set")[:1], to_attr="latest")
    context = {
        "classes": classes.prefetch_related(latest),
        "next_chapters": planning.next_chapters(teacher),
        "page": page_of(teacher.sessions.all(), request),
        "is_scrub_pending": PendingScrub.objects.exists(),
        "doubted_date": timezone.now() if teacher.is_first and trusted_time.is_in_doubt() else None,
    }
    return render(request, "teacher/sessions.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def create(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """Show the new-session form, or open the session. `pk` is the class that the form starts with."""
    teacher = ownership.teacher(request)
    school_class = None if pk is None else ownership.school_class(request, pk)
    waiting = school_class.sessions.filter(status=Status.LOBBY).first() if school_class else None
    if request.method == "POST":
        form = SessionForm(request.POST, instance=Session(teacher=teacher))
        if form.is_valid():
            with transaction.atomic():
                _wait_for_other_clicks(teacher)
                key = form.cleaned_data["key"]
                opened = key and teacher.sessions.exclude(status=Status.ENDED).filter(log__key=key).first()
                if opened:
                    return redirect(opened)
                if waiting and request.POST.get("replaces") == str(waiting.pk):
                    _close_lobby(waiting)
                return _open(form.save(commit=False), key)
    else:
        form = SessionForm(instance=planning.draft(teacher, school_class))
    return render(request, "teacher/new_session.html", {"form": form, "waiting": waiting})


@require_safe
@login_required
def plan(request: HttpRequest) -> HttpResponse:
    """Render the part of the new-session page that is updated as the teacher fills in the form."""
    form = SessionForm(request.GET, instance=Session(teacher=ownership.teacher(request)))
    planned = Plan.of(form.save(commit=False)) if form.is_valid() else None
    context = {"plan": planned, "sample": _sample(form), "answers": form.cleaned_data}
    return render(request, "teacher/plan.html", context)


def _sample(form: SessionForm) -> samples.Sample | None:
    """Return a riddle of the chosen topic or set, whatever is wrong with the form's other answers."""
    session, answers = form.instance, form.cleaned_data
    if topic := TOPICS.get(session.topic):
        language = answers.get("language") or translation.get_language()
        return samples.sample_of_topic(topic, topic.first_step(answers.get("age")), language)
    return samples.sample_of_set(session.question_set) if session.question_set else None


@require_POST
@login_required
@transaction.atomic
def play_again(request: HttpRequest, pk: int) -> HttpResponse:
    """Open the class's next chapter with its last session's settings, unless a lesson is on."""
    sessions = ownership.school_class(request, pk).sessions
    _wait_for_other_clicks(ownership.teacher(request))
    last = sessions.first()
    if last is None:
        return redirect("new-class-session", pk)
    since = timezone.now() - SAME_LESSON
    is_recent = Q(created_at__gt=since) | Q(ticked_at__gt=since.timestamp())
    is_on = Q(status=Status.PLAYING) | (Q(pk=last.pk) & is_recent)
    if current := sessions.exclude(status=Status.ENDED).filter(is_on).first():
        return redirect(current)  # The children must not be left with a second code.
    return _open(planning.again(last))


@require_POST
@login_required
def continue_another_day(request: HttpRequest, pk: int) -> HttpResponse:
    ownership.session(request, pk)
    with suppress(RefusalError), writing(pk, "continue") as write:  # A second click finds it open already.
        opening.continue_another_day(write)
    return redirect("dashboard", pk)


def _open(session: Session, key: str = "") -> HttpResponse:
    opening.create(session, teams=Plan.of(session).pawns, key=key)
    return redirect(session)


def _close_lobby(lobby: Session) -> None:
    """End a lobby, unless it has just been started. Its classroom screen goes on to the next session."""
    with suppress(RefusalError), writing(lobby.pk, "end") as write:
        ending.close_lobby(write)


def _wait_for_other_clicks(teacher: Teacher) -> None:
    """Lock the teacher's row, so that the second click of two sees the session that the first one opened."""
    Teacher.objects.select_for_update().get(pk=teacher.pk)
