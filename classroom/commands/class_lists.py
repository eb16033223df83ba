"""Changing a class's list."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from django.db import transaction

from classroom import names
from classroom.models import LONGEST_NAME, ListedPupil, Pupil, SchoolClass, Session, Status
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.store.transaction import writing


@transaction.atomic
def add(school_class: SchoolClass, new: Iterable[str]) -> None:
    """Save a class, and add these names to its list."""
    school_class.save()
    ListedPupil.objects.bulk_create(ListedPupil(school_class=school_class, name=name) for name in new)
    refresh_open_sessions(school_class)


@transaction.atomic
def rename(pupil: ListedPupil, name: str) -> None:
    """Rename a pupil on the class list. Sessions keep the name that the child played under."""
    pupil.name = name
    pupil.save(update_fields=["name"])
    refresh_open_sessions(pupil.school_class)


def refresh_open_sessions(school_class: SchoolClass) -> None:
    """Give the class's open sessions a new version, so that no screen goes on with the old list."""
    for session in school_class.sessions.exclude(status=Status.ENDED).order_by("pk"):
        with suppress(RefusalError), writing(session.pk, "list"):  # It may just have been deleted.
            pass


def adopt(session: Session, school_class: SchoolClass, pupils: Collection[Pupil]) -> None:
    """Make a class of a session that had no list. The session becomes its first lesson."""
    with writing(session.pk, "adopt") as write:
        require(write.session.school_class is None, RefusalCode.STALE)
        school_class.save()
        write.session.school_class = school_class
        for pupil in pupils:
            taken = [listed.name for listed in school_class.pupils.all()]
            pupil.listed = school_class.pupils.create(name=_unique_name(pupil.name, taken))
            pupil.save(update_fields=["listed"])


def _unique_name(name: str, taken: list[str]) -> str:
    """Return the name, with a number added if it is taken. Two teams may each have had a Zosia."""
    free, number = name, 1
    while names.is_among(free, taken):
        number += 1
        free = f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}"
    return free
