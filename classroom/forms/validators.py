"""Checks the names that go on a class's list."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom import names
from classroom.imports.rosters import vocabulary
from classroom.models import LONGEST_NAME
from classroom.refusals import RefusalError


def checked(name: str) -> str:
    """Tidy a name that the teacher typed, and refuse one that is too long or seems to have a surname.

    A first name may have several words, so only a known surname is refused. The result may be empty.
    """
    try:
        name = names.tidy(name)
    except RefusalError:
        raise ValidationError(
            _("A name may have %(most)d letters at most.") % {"most": LONGEST_NAME}
        ) from None
    if any(vocabulary.is_surname(word.rstrip(".")) for word in name.split()[1:]):
        raise ValidationError(
            _("“%(name)s” seems to have a surname. Shorten it, as in “Zofia K.”, or add a hyphen.")
            % {"name": name}
        )
    return name


def twice(name: str) -> str:
    return _("Two pupils are called “%(name)s”. Add a letter of the surname to tell them apart.") % {
        "name": name
    }
