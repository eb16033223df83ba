"""Sorts a column's rows into pupils and rows that are left out. No row with a word in it just vanishes."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, pairwise

from classroom.imports.errors import Cause, RosterError
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.columns import Column, Sheet
from classroom.imports.rosters.entries import ASIDES, Entry, entry_in, is_numbered
from classroom.imports.rosters.garbled import is_garbled
from classroom.imports.rosters.headings import NOTES, Heading, heading_of, is_note
from classroom.imports.tables.rows import Row

ADULT_GROUPS = vocabulary.listed("adult_groups")


class Kind(Enum):
    PUPIL = auto()
    UNSURE = auto()  # Left out, though it may well be a child.
    OTHER = auto()  # A title, a total or an adult.


@dataclass(repr=False)
class Line:
    row: Row
    words: list[str]  # Of the name's cells only.
    entry: Entry | None
    kind: Kind


def lines_of(sheet: Sheet, column: Column, *, is_encoding_guessed: bool) -> list[Line]:
    """Return a line for each row but the header. Refuse a garbled name, and a second list."""
    lines: list[Line] = []
    names, label = [row[column.index] for row in sheet.rows], ""
    for row in sheet.rows:
        name, surname = row[column.index], row[column.surnames]
        if len(row.filled) == 1 and " " in row.filled[0] and not any(row[c.index] for c in sheet.columns):
            name, surname = row.filled[0], ""  # A title, or a child who was added in the wrong column.
        heading, is_below = heading_of(name), row.number > sheet.header.number
        if is_below and heading not in (None, Heading.NAME, heading_of(sheet.header[column.index])):
            raise RosterError(Cause.TWO_LISTS, row=row.number)
        text = f"{name} {surname}".strip() or (row.filled[0] if len(row.filled) == 1 else "")
        entry = entry_in(name, names, surname)
        line = Line(row, vocabulary.WORD.findall(ASIDES.sub(" ", text)), entry, Kind.OTHER)
        if len(row.filled) == 1 and line.words and NOTES.issuperset(vocabulary.terms(text)):
            label = text if is_below and vocabulary.mentions_adult(text) else ""
        elif is_below and not heading and text:
            line.kind = _kind(line, name, surname, is_doubted=bool(label) or name != row[column.index])
            if ADULT_GROUPS.isdisjoint(
                vocabulary.terms(label)
            ):  # "Teacher:" is for one row, "Parents:" for more.
                label = ""
        if line.kind is not Kind.OTHER and is_garbled(text, is_encoding_guessed=is_encoding_guessed):
            raise RosterError(Cause.GARBLED, row=row.number)
        if row is not sheet.header and (entry or any(map(str.isalpha, "".join(row.cells)))):
            lines.append(line)
    _doubt_margins([line for line in lines if line.kind is Kind.PUPIL])
    _doubt_roles([line for line in lines if line.kind is Kind.PUPIL], sheet.roles)
    return lines


def _kind(line: Line, name: str, surname: str, *, is_doubted: bool) -> Kind:
    lead, text = line.row.filled[0], f"{name} {surname}".strip()
    first_names = sum(is_known for is_known, _run in groupby(line.words, vocabulary.is_first_name))
    is_pair = vocabulary.is_word(name) and vocabulary.is_word(surname)  # Any word may be a surname.
    is_labelled = lead.endswith(":") or not vocabulary.STAFF.isdisjoint(vocabulary.terms(lead)[:1])
    if is_labelled or is_note(name if is_pair else text, lacks_first_name=not name):
        may_be_child = (first_names or is_numbered(lead)) and not vocabulary.mentions_adult(f"{lead} {text}")
        return Kind.UNSURE if may_be_child else Kind.OTHER
    if not line.entry:
        return Kind.UNSURE if line.words or is_garbled(text) else Kind.OTHER
    return Kind.UNSURE if is_doubted or (first_names > 1 and not surname) else Kind.PUPIL


def _doubt_margins(lines: list[Line]) -> None:
    """Doubt the rows above a numbered list, and those beyond a gap that have no word known as a name."""
    numbered = [at for at, line in enumerate(lines) if is_numbered(line.row.filled[0])]
    gaps = [at for at, (a, b) in enumerate(pairwise(lines), 1) if b.row.number > a.row.number + 1]
    for at, line in enumerate(lines):
        is_apart = gaps and not gaps[0] <= at < gaps[-1] and at not in numbered and len(line.row.filled) == 1
        is_title = is_apart and len(line.words) > 1 and not any(map(vocabulary.likeness, line.words))
        if is_title or (len(numbered) * 2 > len(lines) and at < numbered[0]):
            line.kind = Kind.UNSURE


def _doubt_roles(lines: list[Line], column: int | None) -> None:
    """Leave out the rows that a column of roles, or a role that few rows mention, sets apart."""
    roles = Counter(line.row[column] for line in lines if not vocabulary.mentions_adult(line.row[column]))
    usual = [role for role in roles if vocabulary.fold(role) in vocabulary.PUPIL_ROLES]
    remarked = [line for line in lines if any(map(_is_role, re.split("[(),-]", ",".join(line.row.filled))))]
    for line in remarked if len(remarked) * 2 <= len(lines) else ():
        line.kind = Kind.UNSURE
    for line in lines:
        if (role := line.row[column]) not in ("", *(usual or dict(roles.most_common(1)))):
            line.kind = Kind.OTHER if vocabulary.mentions_adult(role) else Kind.UNSURE


def _is_role(text: str) -> bool:
    """Whether the text is such as "class teacher" or "mama Zosi", and not a sentence or a phone number."""
    return vocabulary.mentions_adult(text) and len(text.split()) <= 2 and not re.search(r"[\d:@]", text)
