"""Permanent deletion of names, sessions, classes and teachers."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.models import ListedPupil, Pupil, Retention, SchoolClass, Session, Teacher
from classroom.refusals import RefusalError
from classroom.store.scrubbing import scrub
from classroom.store.transaction import writing


def delete_pupil(pupil: Pupil) -> None:
    """Delete a pupil's name, from the class list too. The pawn keeps its figures, under its animal's name."""
    if pupil.listed:
        delete_listed_pupil(pupil.listed)
        return
    with _atomic_then_scrub():
        _delete_names(Pupil.objects.filter(pk=pupil.pk))


def delete_listed_pupil(listed: ListedPupil) -> None:
    """Delete a child, with their settings, from the class list and from all their sessions."""
    with _atomic_then_scrub():
        _delete_names(listed.seats.all())
        listed.delete()


def delete_session(session: Session) -> None:
    with _atomic_then_scrub():
        _delete([session])


def delete_class(school_class: SchoolClass) -> None:
    with _atomic_then_scrub():
        _delete(school_class.sessions.all())
        school_class.delete()


def delete_teacher(teacher: Teacher) -> None:
    with _atomic_then_scrub():
        _delete(teacher.sessions.all())
        teacher.delete()


def expire_names() -> None:
    """Take the names out of old sessions. Class lists stay until their teachers delete them."""
    oldest = timezone.now() - timedelta(days=Retention.current().days)
    with _atomic_then_scrub():
        _delete_names(Pupil.objects.filter(session__created_at__lt=oldest))


@contextmanager
def _atomic_then_scrub() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.on_commit(scrub)


def _delete_names(pupils: QuerySet[Pupil]) -> None:
    for session in sorted(set(pupils.values_list("session", flat=True))):
        with suppress(RefusalError), writing(session, "forget"):  # It may just have been deleted.
            pupils.filter(session=session).delete()


def _delete(sessions: Iterable[Session]) -> None:
    for session in sessions:
        with suppress(RefusalError), writing(session.pk, "forget"):
            pass  # An empty write notifies its screens, which then find that it is gone.
        session.delete()
