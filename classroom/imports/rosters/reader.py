"""Reads the first names from a class list, and raises a question if it can be read in several ways."""

from dataclasses import dataclass

from classroom.imports import limits
from classroom.imports.errors import AmbiguousRosterError, Answer, Cause, Option, RosterError
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.columns import Basis, Column, Sheet
from classroom.imports.rosters.display_names import labels_for
from classroom.imports.rosters.entries import Entry
from classroom.imports.rosters.headings import Heading, heading_of
from classroom.imports.rosters.inline import inline_names
from classroom.imports.rosters.name_order import guess_surname_first, pupils_of
from classroom.imports.rosters.rows import entries_of
from classroom.imports.tables.cells import Hints
from classroom.imports.tables.files import possible_encodings, read_tables

MOST_CHOICES = 20
HINTS = Hints(is_heading=heading_of, inline_items=inline_names, skips_sheet=vocabulary.mentions_adult)


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]
    surname_first: bool | None = None  # None where the order did not matter.


def read_roster(
    data: bytes | str,
    *,
    encoding: str | None = None,
    surname_first: bool | None = None,
    column: int | None = None,
) -> Roster:
    """Return the first names in an uploaded file (bytes), or in what was typed or pasted (str).

    `encoding` is the name of a Python codec, to use for a text file in place of the detected one.
    `surname_first` and `column` answer an `AmbiguousRosterError`. `column` counts from 0 across all the
    sheets of a workbook, with `MOST_COLUMNS` to each. Bad data raises only `RosterError`.
    """
    is_typed = isinstance(data, str)
    is_guessed = encoding is None and bool(possible_encodings(data))
    sheets = [Sheet(table) for table in read_tables(data, HINTS, encoding=encoding)]
    columns = _likely(sheets) if column is None else _chosen(sheets, column)
    lists = {
        number: entries
        for number, found in columns.items()
        if (entries := entries_of(found, is_encoding_guessed=is_guessed))
    }
    if not lists:
        raise RosterError(Cause.EMPTY if columns else _why_no_column(sheets))
    readings = {number: _readings(columns[number], lists[number], surname_first) for number in lists}
    first = next(iter(lists))
    if len({frozenset(roster.names for roster in rosters) for rosters in readings.values()}) > 1:
        raise AmbiguousRosterError(Cause.WHICH_COLUMN, _options(readings, with_column=True))
    if column is None and _may_keep_surnames(columns[first], lists[first], is_typed=is_typed):
        raise AmbiguousRosterError(Cause.MAYBE_SURNAMES, _options(readings, with_column=True))
    if len(readings[first]) > 1:
        options = _options({first: readings[first]}, with_column=column is not None)
        raise AmbiguousRosterError(Cause.WHICH_ORDER, options)
    return readings[first][0]


def _likely(sheets: list[Sheet]) -> dict[int, Column]:
    found = [
        (at * limits.MOST_COLUMNS + column.index, column)
        for at, sheet in enumerate(sheets)
        for column in sheet.likely_columns()
    ]
    founded = [(number, column) for number, column in found if column.basis is not Basis.NOTHING]
    return dict((founded or found)[:MOST_CHOICES])


def _chosen(sheets: list[Sheet], number: int) -> dict[int, Column]:
    at, index = divmod(number, limits.MOST_COLUMNS)
    if not 0 <= at < len(sheets):
        raise RosterError(Cause.EMPTY)
    return {number: _likely(sheets).get(number) or sheets[at].column(index)}


def _why_no_column(sheets: list[Sheet]) -> Cause:
    filled = [sheet for sheet in sheets if sheet.rows]
    if any(Heading.SURNAME in sheet.headings.values() for sheet in filled):
        return Cause.ONLY_SURNAMES
    return Cause.NOT_A_LIST if filled else Cause.EMPTY


def _readings(column: Column, entries: list[Entry], surname_first: bool | None) -> list[Roster]:
    """Return the column's roster, or one for each order of names if the order is unclear."""
    if column.surnames is not None or not any(entry.is_full for entry in entries):
        return [Roster(labels_for(pupils_of(entries, surname_first=False)))]
    if surname_first is None:
        surname_first = guess_surname_first(entries, column.stated_order)
    orders = (False, True) if surname_first is None else (surname_first,)
    return [Roster(labels_for(pupils_of(entries, surname_first=order)), order) for order in orders]


def _may_keep_surnames(column: Column, entries: list[Entry], *, is_typed: bool) -> bool:
    """Whether a word may be a surname, among those that would be kept without a question of order."""
    settled = [entry for entry in entries if column.surnames is not None or not entry.is_full]
    names = [(entry.parts[0], entry.parts[-1]) for entry in settled]
    unknown = [
        (name, other)
        for name, other in names
        if vocabulary.is_word(name) and not vocabulary.is_first_name(name)
    ]
    if any(vocabulary.is_surname(name) or vocabulary.is_first_name(other) for name, other in unknown):
        return True
    if (
        not unknown
        or column.heading is Heading.FIRST_NAME
        or (column.heading and column.surnames is not None)
    ):
        return False
    is_among_full_names = len(settled) * 2 < len(entries) or column.stated_order is not None
    return is_among_full_names or (not is_typed and len(unknown) == len(settled))


def _options(readings: dict[int, list[Roster]], *, with_column: bool) -> list[Option]:
    options = []
    for number, rosters in readings.items():
        for roster in rosters:
            arguments: Answer = {"column": number} if with_column else {}
            if roster.surname_first is not None:
                arguments["surname_first"] = roster.surname_first
            options.append(Option(arguments, roster.names))
    return options
