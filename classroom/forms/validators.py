"""Checks the names that go on a class's list."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom import names
from classroom.imports.rosters import vocabulary
from classroom.models import LONGEST_NAME, SchoolClass
from classroom.refusals import RefusalError

MARK = re.compile(r"\S+\.|\S{1,2}|\d+")  # What tells namesakes apart: "Kow.", "K" or "2".


def checked(name: str) -> str:
    """Tidy a name that the teacher typed, and refuse one that is too long or seems to have a surname.

    The result may be empty.
    """
    try:
        name = names.tidy(name)
    except RefusalError:
        raise ValidationError(
            _("A name may have %(most)d letters at most.") % {"most": LONGEST_NAME}
        ) from None
    if not all(MARK.fullmatch(word) or vocabulary.is_first_name(word) for word in name.split()[1:]):
        raise ValidationError(
            _("“%(name)s” seems to have a surname. Shorten it, as in “Zofia K.”, or add a hyphen.")
            % {"name": name}
        )
    return name


def twice(name: str) -> str:
    return _("Two pupils are called “%(name)s”. Add a letter of the surname to tell them apart.") % {
        "name": name
    }


def names_on(school_class: SchoolClass) -> list[str]:
    return [pupil.name for pupil in school_class.pupils.all()] if school_class.pk else []
