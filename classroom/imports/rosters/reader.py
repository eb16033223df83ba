"""Reads the first names from a class list, and raises a question if it can be read in several ways."""

from dataclasses import dataclass

from classroom.imports import limits
from classroom.imports.errors import AmbiguousRosterError, Answer, Cause, Choice, Option, RosterError
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.columns import Sheet
from classroom.imports.rosters.display_names import LeftOut, labels_for, left_out
from classroom.imports.rosters.entries import Entry
from classroom.imports.rosters.headings import Heading, heading_of
from classroom.imports.rosters.inline import inline_rows
from classroom.imports.rosters.name_order import in_order, possible_orders
from classroom.imports.rosters.rows import Kind, Line, lines_of
from classroom.imports.tables.files import possible_encodings, read_tables
from classroom.imports.tables.modes import Tidied

MOST_CHOICES = 20
MODE = Tidied(is_heading=heading_of, inline_rows=inline_rows, skips_sheet=vocabulary.mentions_adult)


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]
    surname_first: bool | None = None  # None where the order did not matter.
    left_out: tuple[LeftOut, ...] = ()


def read_roster(
    data: bytes | str,
    *,
    encoding: str | None = None,
    surname_first: bool | None = None,
    whole: bool = False,
    column: Choice | None = None,
    keep_unsure: bool = False,
) -> Roster:
    """Return the first names in an uploaded file (bytes), or in what was typed or pasted (str).

    `encoding` names a codec to use in place of the detected one. `keep_unsure` takes the rows in doubt for
    pupils. The other arguments answer an `AmbiguousRosterError`. Bad data raises only `RosterError`.
    """
    lists, heading = _lists(data, encoding, column)
    given: Answer = (
        {"whole": True} if whole else {} if surname_first is None else {"surname_first": surname_first}
    )
    options = []
    for choice, lines in lists.items():
        kept = [
            line for line in lines if line.kind is Kind.PUPIL or (keep_unsure and line.kind is Kind.UNSURE)
        ]
        entries = [line.entry for line in kept if line.entry]
        orders = possible_orders(entries, heading)
        for order in [given] if given and orders != [{}] else orders:
            names = labels_for([in_order(entry, order) for entry in entries])
            options.append(
                Option({**order, "column": choice} if len(lists) > 1 or column is not None else order, names)
            )
    if len(lists) > 1 and any(option.names for option in options):
        raise AmbiguousRosterError(Cause.WHICH_COLUMN, [option for option in options if option.names])
    if column is None and _may_be_surnames(entries, heading, is_typed=isinstance(data, str)):
        confirmed = [Option({**option.arguments, "column": choice}, option.names) for option in options]
        raise AmbiguousRosterError(Cause.MAYBE_SURNAMES, confirmed)
    if len(options) > 1:
        raise AmbiguousRosterError(Cause.WHICH_ORDER, options)
    if not names:
        raise RosterError(Cause.NOT_A_LIST)
    rest = tuple(left_out(line, order) for line in lines if not (line.entry and line in kept))
    return Roster(names, order.get("surname_first"), rest)


def _lists(
    data: bytes | str, encoding: str | None, chosen: Choice | None
) -> tuple[dict[Choice, list[Line]], Heading | None]:
    """Return the lines of each column that may be the list, numbered across the sheets, and its heading."""
    is_guessed = encoding is None and bool(possible_encodings(data))
    sheets = [Sheet(table) for table in read_tables(data, MODE, encoding=encoding)]
    likely = [sheet for sheet in sheets if sheet.is_likely] or sheets
    found = [(sheets.index(s) * limits.MOST_COLUMNS + c.index, s, c) for s in likely for c in s.columns]
    lists: dict[Choice, list[Line]] = {}
    heading = None
    for number, sheet, column in [each for each in found if chosen in (each[0], None, "all")][:MOST_CHOICES]:
        lines = lines_of(sheet, column, is_encoding_guessed=is_guessed)
        named = [line.entry is not None for line in lines if line.kind is not Kind.OTHER]
        if sum(named) > limits.MOST_PUPILS:
            raise RosterError(Cause.TOO_MANY)
        if any(named) and (sheet.headings or sum(named) * 2 > len(named)) and lines not in lists.values():
            lists[number], heading = lines, sheet.headings.get(column.index)
    if not lists:
        if not found and any(Heading.SURNAME in sheet.headings.values() for sheet in sheets):
            raise RosterError(Cause.ONLY_SURNAMES)
        is_empty = chosen is not None or all(sheet.headings or not sheet.rows for sheet in likely)
        raise RosterError(Cause.EMPTY if is_empty else Cause.NOT_A_LIST)
    if len(lists) > 1 and sum(map(len, lists.values())) <= limits.MOST_PUPILS:
        together = [line for lines in lists.values() for line in lines if line.words or line.entry]
        together.sort(key=lambda line: line.row.number if len(likely) == 1 else 0)
        lists = {"all": together} if chosen == "all" else {**lists, "all": together}
    return lists, heading


def _may_be_surnames(entries: list[Entry], heading: Heading | None, *, is_typed: bool) -> bool:
    """Whether a word may be a surname, among those that would be kept without a question of order."""
    single = [entry for entry in entries if len(entry.words) == 1]
    unknown = [
        e for e in single if vocabulary.is_word(e.words[0]) and not vocabulary.is_first_name(e.words[0])
    ]
    if any(vocabulary.is_surname(e.words[0]) or vocabulary.is_first_name(e.surname) for e in unknown):
        return True
    if not unknown or heading is Heading.FIRST_NAME:
        return False
    return len(single) * 2 < len(entries) or (not is_typed and len(unknown) == len(single))
