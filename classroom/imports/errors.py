"""Errors raised when a file cannot be imported. No message quotes the file, so all are safe to log."""

from dataclasses import dataclass, field
from typing import Literal, TypedDict

from django.apps import apps
from django.db.models import TextChoices
from django.utils.functional import lazy
from django.utils.translation import gettext


def _translated(text: str) -> str:
    return gettext(text) if apps.ready else text


# Like gettext_lazy, but gives English if no apps are loaded, as in the commands that read a file.
_ = lazy(_translated, str)


class Cause(TextChoices):
    TOO_BIG = "too_big", _("This is larger than 1 MB. Copy just the names and paste them.")
    TOO_BIG_UNPACKED = (
        "too_big_unpacked",
        _("This workbook is too large once unpacked. Copy just the names and paste them."),
    )
    TOO_MANY = "too_many", _("This list has more than 200 pupils. Add one class at a time.")
    EMPTY = "empty", _("This list has no pupils in it. Write one name in each row.")
    NOT_A_LIST = (
        "not_a_list",
        _("This does not look like a class list. Use a CSV, text or XLSX file with one pupil in each row."),
    )
    PDF = "pdf", _("This is a PDF file, which cannot be read here. Copy the names from it and paste them.")
    PICTURE = "picture", _("This is a picture, which cannot be read here. Type the names instead.")
    DOCUMENT = (
        "document",
        _("This is a document or a web page, not a list. Copy the names from it and paste them."),
    )
    OLD_OFFICE = (
        "old_office",
        _("This is an old Office file (.xls, .doc), or it has a password. Paste the names, or use XLSX."),
    )
    OTHER_SPREADSHEET = (
        "other_spreadsheet",
        _("Spreadsheets of this kind (ODS, Numbers, XLSB) cannot be read here. Save it as XLSX or CSV."),
    )
    DAMAGED = "damaged", _("This file is damaged. Save it again as XLSX or CSV, or paste the names.")
    TWO_LISTS = "two_lists", _("Another list begins in row %(row)d. Add one list at a time.")
    ONLY_SURNAMES = "only_surnames", _("This list has surnames but no first names. Add the first names.")
    GARBLED = (
        "garbled",
        _(
            "A name in row %(row)d has a strange sign in place of a letter. "
            "The list may have been saved with another encoding."
        ),
    )
    WHICH_ORDER = "which_order", _("It is not clear which comes first, the first name or the surname.")
    WHICH_COLUMN = "which_column", _("It is not clear which column or sheet has the pupils’ first names.")
    MAYBE_SURNAMES = (
        "maybe_surnames",
        _("It is not clear that these are all first names. Check that none of them is a surname."),
    )


class RosterError(Exception):
    def __init__(self, code: Cause, *, row: int | None = None) -> None:
        super().__init__(code.value)
        self.code = code
        self.row = row

    @property
    def message(self) -> str:
        """The message in the currently active language."""
        return str(self.code.label) % {"row": self.row}

    def __str__(self) -> str:
        return self.message


# A column, counted from 0 with `MOST_COLUMNS` to a sheet, or all that are offered.
Choice = int | Literal["all"]


class Answer(TypedDict, total=False):
    surname_first: bool
    whole: bool  # The names have no surnames, whatever their number of words.
    column: Choice


@dataclass(frozen=True)
class Option:
    """One possible answer to a question: `read_roster(data, **arguments)` gives these names."""

    arguments: Answer
    names: tuple[str, ...] = field(repr=False)  # Kept out of logs, since they may be surnames.


class AmbiguousRosterError(RosterError):
    """The teacher has to choose how the list is read. A single option asks for confirmation."""

    def __init__(self, code: Cause, options: list[Option]) -> None:
        super().__init__(code)
        self.options = tuple(options)
