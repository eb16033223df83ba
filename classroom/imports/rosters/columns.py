"""Finds the columns that may hold the pupils' names: by their headings, or else by what is in them."""

from dataclasses import dataclass

from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.entries import name_words
from classroom.imports.rosters.headings import Heading, heading_of, is_note
from classroom.imports.tables.rows import Row, Table

SAMPLE_ROWS = 40


@dataclass(frozen=True)
class Column:
    index: int
    surnames: int | None  # The column that has them, if they are not in this one.


class Sheet:
    """A table's header, if it has one, its column of roles, and the columns that may be the pupils'."""

    def __init__(self, table: Table) -> None:
        self.rows, top = table, table[:SAMPLE_ROWS]
        width = range(max((len(row.cells) for row in top), default=0))
        self.roles = next((at for at in width if _are_roles([row[at] for row in top])), None)
        self.header = max([Row(0, ()), *top], key=lambda row: sum(self._headings(row).values()))
        self.headings = self._headings(self.header)
        below = [row for row in top if row.number > self.header.number and not is_note(row.filled[0])]
        wide = [row for row in below if len(row.filled) > 1]
        sample = wide if len(wide) * 2 >= len(below) else below
        self._names = [[tuple(name_words(row[at])) for row in sample] for at in width]
        self.is_likely = bool(self.headings) or any(self._count(at, 1) for at in width)
        self.columns = self._by_heading() or self._by_content([at for at in width if self._has_names(at)])

    def _headings(self, row: Row) -> dict[int, Heading]:
        if any(map(vocabulary.is_first_name, row.filled)):  # A child's surname may be Last or Child.
            return {}
        return {
            at: has for at, cell in enumerate(row.cells) if at != self.roles and (has := heading_of(cell))
        }

    def _by_heading(self) -> list[Column]:
        best = max(self.headings.values(), default=None)
        surnames = [at for at, heading in self.headings.items() if heading is Heading.SURNAME]
        found = [at for at, heading in self.headings.items() if heading is best and at not in surnames]
        if surnames and best in (Heading.FIRST_NAME, Heading.NAME):
            pairs = [(at, surnames[min(n, len(surnames) - 1)]) for n, at in enumerate(found)]
            pairs += [(b, a) for a, b in pairs if self._count(b, 1) > self._count(a, 1)]  # Perhaps swapped.
            return [Column(*pair) for pair in pairs]
        spans = {at: [at + 1] * (not self.header[at + 1] and self._has_names(at + 1)) for at in found}
        return [column for at in found for column in self._by_content([at, *spans[at]])]

    def _by_content(self, named: list[int]) -> list[Column]:
        """Set aside the columns that seem to have surnames. The teacher is asked about the others."""
        surnames = [at for at in named if self._count(at, -1) > self._count(at, 1)]
        if len(named) == 2 and not surnames:
            surnames = [at for at in named if not self._count(at, 1)]
        found = [at for at in named if at not in surnames] or named
        return [
            Column(at, min(set(surnames) - {at}, key=lambda other: abs(other - at), default=None))
            for at in found
            if self.headings.get(at) is not Heading.SURNAME or self._count(at, 1)
        ]

    def _count(self, index: int, likeness: int) -> int:
        """Count a column's cells that have a first name (1), or else a surname (-1)."""
        found = (filter(None, map(vocabulary.likeness, name)) for name in self._names[index])
        return sum(max(each, default=0) == likeness for each in found)

    def _has_names(self, index: int) -> bool:
        """Whether a column has known names, or words that vary, unlike a column of towns or sexes."""
        if index in (self.roles, len(self._names)) or vocabulary.mentions_adult(self.header[index]):
            return False
        varied = max(len(set(filter(None, self._names[index]))), self._count(index, -1))
        return varied * 2 > len(self._names[index]) or self._count(index, 1) > 0


def _are_roles(cells: list[str]) -> bool:
    terms = ["".join(vocabulary.terms(cell)) for cell in cells]
    pupils = sum(term in vocabulary.PUPIL_ROLES for term in terms)
    roles = pupils + sum(term in vocabulary.ADULTS for term in terms) if pupils else 0
    return roles > max(1, len(terms) / 2) or not vocabulary.ROLE_HEADINGS.isdisjoint(terms)
