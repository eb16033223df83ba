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
    school_class.save()
    ListedPupil.objects.bulk_create(ListedPupil(school_class=school_class, name=name) for name in new)
    show_anew(school_class)


@transaction.atomic
def rename(pupil: ListedPupil, name: str) -> None:
    """Sessions keep the name that the child played under."""
    pupil.name = name
    pupil.save(update_fields=["name"])
    show_anew(pupil.school_class)


def show_anew(school_class: SchoolClass) -> None:
    """An open session's tablets offer the list to choose from."""
    for session in school_class.sessions.exclude(status=Status.ENDED).order_by("pk"):
        with suppress(RefusalError), writing(session.pk, "list") as write:  # It may just have been deleted.
            write.note()


def adopt(session: Session, school_class: SchoolClass, pupils: Collection[Pupil]) -> None:
    """Make a class of a session that had no list. The session becomes its first lesson."""
    with writing(session.pk, "adopt") as write:
        require(write.session.school_class is None, RefusalCode.STALE)
        school_class.save()
        write.session.school_class = school_class
        for pupil in pupils:
            taken = [listed.name for listed in school_class.pupils.all()]
            pupil.listed = school_class.pupils.create(name=_unlike(pupil.name, taken))
            pupil.save(update_fields=["listed"])
        write.note()


def _unlike(name: str, taken: list[str]) -> str:
    """Two teams may each have had a Zosia."""
    free, number = name, 1
    while names.is_among(free, taken):
        number += 1
        free = f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}"
    return free
