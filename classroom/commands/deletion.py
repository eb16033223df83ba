"""Permanent deletion of names, sessions, classes, sets of questions and teachers.

Nothing here needs a game or a log to be readable, so a damaged lesson can be deleted. Sessions go one by one,
each whole, and their class or teacher last. So a deletion that is cut off leaves fewer lessons, and can be
asked again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from classroom.commands import question_sets
from classroom.models import ListedPupil, Pawn, Pupil, QuestionSet, SchoolClass, Session, Status, Teacher
from classroom.store import pacing, scrubbing
from classroom.store.transaction import writing_many
from game.riddles.own import OWN


def delete_pupil(pupil: Pupil) -> None:
    """Delete a pupil's name, from the class list too. The pawn keeps its figures, under its animal's name."""
    if pupil.listed:
        delete_listed_pupil(pupil.listed)
        return
    with _last_step(Session.objects.filter(pk=pupil.session_id)):
        erase_names(Pupil.objects.filter(pk=pupil.pk))


def delete_listed_pupil(listed: ListedPupil) -> None:
    """Delete a child, with their settings, from the class list and from all their sessions."""
    with _last_step(Session.objects.filter(pupils__listed=listed)):
        erase_names(listed.seats.all())
        listed.delete()


def erase_names(pupils: QuerySet[Pupil]) -> None:
    """Delete pupils within a step. Their pawns are marked, so that no diploma goes to a bare animal."""
    Pawn.objects.filter(pupils__in=pupils).update(has_lost_name=True)
    pupils.delete()


def delete_session(session: Session) -> None:
    with _last_step(Session.objects.filter(pk=session.pk)):
        session.delete()


def delete_class(school_class: SchoolClass) -> None:
    _delete_one_by_one(school_class.sessions.all())
    with _last_step(school_class.sessions.all()):  # One may have been opened meanwhile.
        school_class.delete()


def delete_question_set(question_set: QuestionSet) -> None:
    """Delete a set, and its copy in each lesson. A lobby that has chosen it is left with no topic."""
    lessons = question_set.lessons.order_by("session").values_list("session", flat=True)
    for pk in list(lessons.all()):
        with step(Session.objects.filter(pk=pk)):
            question_sets.take_out_of(pk)
    with _last_step(question_set.sessions.all()):
        for pk in list(lessons.all()):  # One may have been started meanwhile.
            question_sets.take_out_of(pk)
        question_set.sessions.filter(status=Status.LOBBY, topic=OWN).update(topic="")
        question_set.delete()


def delete_teacher(teacher: Teacher) -> None:
    _delete_one_by_one(teacher.sessions.all())
    with _last_step(teacher.sessions.all()):
        teacher.delete()


@contextmanager
def step(sessions: QuerySet[Session]) -> Iterator[None]:
    """Lock a few sessions for one step of a deletion, which leaves a scrub pending."""
    with pacing.step(), writing_many(sessions):
        yield
        scrubbing.schedule()


@contextmanager
def _last_step(sessions: QuerySet[Session]) -> Iterator[None]:
    with step(sessions):
        yield
    transaction.on_commit(scrubbing.scrub, robust=True)  # It runs at once. If it fails, it stays pending.


def _delete_one_by_one(sessions: QuerySet[Session]) -> None:
    for pk in list(sessions.order_by("pk").values_list("pk", flat=True)):
        with step(session := Session.objects.filter(pk=pk)):
            session.delete()
