"""Changing a class's list."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from django.db import transaction

from classroom import names
from classroom.commands import kingdom, preferences, register, steps, teams
from classroom.models import LONGEST_NAME, ListedPupil, Pupil, SchoolClass, Session, Status
from classroom.models.settings import SETTINGS
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.store import scrubbing
from classroom.store.transaction import writing, writing_many


@transaction.atomic
def add(school_class: SchoolClass, new: Iterable[str], renamed: Mapping[ListedPupil, str]) -> None:
    """Save a class, and add these names to its list. A child who gains a namesake is renamed first."""
    school_class.save()
    for child, name in renamed.items():
        child.name = name
        preferences.save(child, ["name"])
    for name in new:
        _link_typed_name(school_class.pupils.create(name=name))
    for session in school_class.sessions.exclude(status=Status.ENDED).order_by("pk"):
        with suppress(RefusalError), writing(session.pk, "list") as write:  # It may just have been deleted.
            register.add_class_list(write.session)
            if write.session.has_made_teams:
                teams.place_the_rest(write)


@transaction.atomic
def rename(school_class: SchoolClass) -> None:
    """Save a class's new name, and have the old one erased from the database's files."""
    school_class.save(update_fields=["name"])
    scrubbing.scrub_on_commit()


def _link_typed_name(listed: ListedPupil) -> None:
    """Give a newly listed child the class's lessons in which they typed their name, and their settings."""
    typed = Pupil.objects.filter(session__school_class=listed.school_class, listed=None).order_by("session")
    own = {pupil.session_id: pupil for pupil in typed if names.is_among(pupil.name, [listed.name])}
    with writing_many(Session.objects.filter(pk__in=own)):
        for pupil in typed.filter(pk__in=[pupil.pk for pupil in own.values()]):  # As they are under the lock.
            _link(pupil, listed)


def _link(pupil: Pupil, listed: ListedPupil) -> None:
    """Tie a session's pupil to an entry on the list, and move their settings, step and badge there."""
    for name in SETTINGS:
        setattr(listed, name, getattr(pupil, name))
        setattr(pupil, name, getattr(Pupil(), name))
    pupil.listed, pupil.name = listed, listed.name
    listed.steps |= steps.reached_by(pupil)
    listed.save()
    pupil.save()
    kingdom.give_badges(Pupil.objects.filter(pk=pupil.pk))
    listed.refresh_from_db(fields=["badges"])


def adopt(session: Session, school_class: SchoolClass, pupils: Collection[Pupil]) -> None:
    """Make a class of a session that had no list. The session becomes its first lesson."""
    with writing(session.pk, "adopt") as write:
        require(write.session.school_class is None, RefusalCode.STALE)
        school_class.save()
        write.session.school_class = school_class
        for pupil in pupils:
            taken = [listed.name for listed in school_class.pupils.all()]
            _link(write.pupil(pupil.pk), school_class.pupils.create(name=_unique_name(pupil.name, taken)))


def _unique_name(name: str, taken: list[str]) -> str:
    """Return the name, with a number added if it is taken. Two teams may each have had a Zosia."""
    free, number = name, 1
    while names.is_among(free, taken):
        number += 1
        free = f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}"
    return free
