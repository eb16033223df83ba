"""Putting names on a class's list."""

import re
from collections.abc import Collection, Iterable

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from classroom import names
from classroom.commands.writing import writing
from classroom.models import LONGEST_NAME, ListedPupil, Pupil, SchoolClass, Session
from classroom.refusals import RefusalError, Why, require
from classroom.rosters import words

MARK = re.compile(r"\S+\.|\S{1,2}|\d+")  # What tells namesakes apart: "Kow.", "K" or "2".


def checked(name: str) -> str:
    """A name that the teacher has written or corrected, fit to be kept. It may come out empty."""
    try:
        name = names.tidy(name)
    except RefusalError:
        raise ValidationError(
            _("A name may have %(most)d letters at most.") % {"most": LONGEST_NAME}
        ) from None
    if not all(MARK.fullmatch(word) or words.is_first_name(word) for word in name.split()[1:]):
        raise ValidationError(
            _("“%(name)s” seems to have a surname. Shorten it, as in “Zofia K.”, or add a hyphen.")
            % {"name": name}
        )
    return name


def names_on(school_class: SchoolClass) -> list[str]:
    return [pupil.name for pupil in school_class.pupils.all()] if school_class.pk else []


def add(school_class: SchoolClass, new: Iterable[str]) -> None:
    ListedPupil.objects.bulk_create(ListedPupil(school_class=school_class, name=name) for name in new)


@transaction.atomic
def adopt(session: Session, school_class: SchoolClass, pupils: Collection[Pupil]) -> None:
    """Make a class of a session that had no list. The session becomes its first lesson."""
    with writing(session.pk, "adopt") as write:
        require(write.session.school_class is None, Why.STALE)
        school_class.save()
        write.session.school_class = school_class
        for pupil in pupils:
            pupil.listed = school_class.pupils.create(name=_unlike(pupil.name, names_on(school_class)))
            pupil.save(update_fields=["listed"])
        write.note()


def _unlike(name: str, taken: list[str]) -> str:
    """Two teams may each have had a Zosia."""
    free, number = name, 1
    while names.is_among(free, taken):
        number += 1
        free = f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}"
    return free
