"""Picks the pupils out of a column. A row that may be a pupil's is never dropped in silence."""

from itertools import pairwise

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.columns import Basis, Column
from classroom.imports.rosters.entries import NUMBERING, Entry, entry_across, entry_in, name_words
from classroom.imports.rosters.garbled import is_garbled
from classroom.imports.rosters.headings import Heading, heading_of, is_note, opens_adults
from classroom.imports.tables.cells import Row, Table

LONGEST_TITLE = 3


def entries_of(column: Column, *, is_encoding_guessed: bool) -> list[Entry]:
    """Return the pupils in a column. Refuse the list if a row's name is missing or garbled."""
    rows = _without_margins(_without_notes(column), column)
    cells = [row[column.index] for row in rows]
    entries = {row: _entry(row, column, cells) for row in rows}
    read = [row for row, entry in entries.items() if entry]
    if len(read) > limits.MOST_PUPILS:
        raise RosterError(Cause.TOO_MANY)
    if rows and column.basis is not Basis.HEADING and len(read) * 2 <= len(rows):
        raise RosterError(Cause.NOT_A_LIST)
    for row in rows:
        if any(is_garbled(cell, is_encoding_guessed=is_encoding_guessed) for cell in _cells(row, column)):
            raise RosterError(Cause.GARBLED, row=row.number)
    for row, entry in entries.items():
        is_amid = read and read[0].number < row.number < read[-1].number
        if not entry and (is_amid or _position(row) or _is_surname(_text(row, column))):
            raise RosterError(Cause.NO_FIRST_NAME, row=row.number)
    return [entry for entry in entries.values() if entry]


def _entry(row: Row, column: Column, cells: list[str]) -> Entry | None:
    cell = row[column.index]
    if column.rest is not None:
        return entry_across(cell, row[column.rest])
    if column.surnames is None:
        return entry_in(cell, cells)
    name, surname = name_words(cell), row[column.surnames]
    if not name or not (surname or column.basis is Basis.HEADING or vocabulary.is_first_name(name[0])):
        return None
    known = [word for word in name + name_words(surname) if vocabulary.is_first_name(word)]
    if known and vocabulary.is_surname(
        name[0]
    ):  # The two cells are swapped, or the whole name is in this one.
        return Entry((known[0], name[0]))
    return Entry((name[0], surname))


def _cells(row: Row, column: Column) -> list[str]:
    return list(filter(None, (row[column.index], row[column.surnames], row[column.rest])))


def _text(row: Row, column: Column) -> str:
    return " ".join(_cells(row, column))


def _without_notes(column: Column) -> Table:
    rows: Table = []
    for row in column.rows:
        text, lead = _text(row, column), row.filled[0]
        if rows and len(row.filled) == 1 and opens_adults(lead):
            break
        heading = heading_of(row[column.index])
        if rows and heading not in (None, column.heading, Heading.NAME):
            raise RosterError(Cause.TWO_LISTS, row=row.number)
        if _has_name(text) and not heading and not _is_note(row, column):
            rows.append(row)
    return rows


def _is_note(row: Row, column: Column) -> bool:
    lead, name = row.filled[0], row[column.index]
    if lead.endswith(":") or not vocabulary.STAFF.isdisjoint(vocabulary.terms(lead)[:1]):
        return True
    if vocabulary.is_word(name) and vocabulary.is_word(row[column.surnames]):  # Any word may be a surname.
        return is_note(name)
    return is_note(_text(row, column))


def _without_margins(rows: Table, column: Column) -> Table:
    """Drop the titles and footers that are set apart by an empty row or by having no number."""
    gaps = [at for at, (row, below) in enumerate(pairwise(rows), 1) if below.number > row.number + 1]
    positions = {at: position for at, row in enumerate(rows) if (position := _position(row))}
    if len(positions) * 2 > len(rows) and all(a < b for a, b in pairwise(positions.values())):
        start = 0 if column.basis is Basis.HEADING else min(positions)
        return rows[start : next((at for at in gaps if at > max(positions)), None)]
    if len(gaps) in (1, 2) and column.basis is not Basis.NOTHING:
        start = gaps[0] if column.basis is not Basis.HEADING and _is_title(rows[: gaps[0]], column) else 0
        return rows[start : gaps[-1] if _is_title(rows[gaps[-1] :], column) else None]
    return rows


def _is_title(rows: Table, column: Column) -> bool:
    if len(rows) > LONGEST_TITLE or any(len(row.filled) > 1 or is_garbled(row.filled[0]) for row in rows):
        return False
    lines = (_text(row, column).split() for row in rows)
    return all(len(line) > 1 and not any(map(vocabulary.likeness, line)) for line in lines)


def _position(row: Row) -> int | None:
    """Return the pupil's number in the register, if the row starts with one."""
    numbering = NUMBERING.match(row.filled[0])
    return int(numbering[1]) if numbering and numbering[1] else None


def _has_name(text: str) -> bool:
    return any(map(str.isalpha, text)) or bool(name_words(text)) or is_garbled(text)


def _is_surname(text: str) -> bool:
    name = name_words(text)
    return len(name) == 1 and vocabulary.is_surname(name[0])
