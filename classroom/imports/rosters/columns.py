"""Finds the columns that may hold the pupils' names: by their headings, or else by what is in them."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.entries import name_words
from classroom.imports.rosters.headings import Heading, heading_of, is_note
from classroom.imports.tables.cells import Row, Table

HEADER_DEPTH = 30
SAMPLE_ROWS = 40
ORDERS = {
    Heading.FIRST_NAME: False,
    Heading.FIRST_NAME_AND_SURNAME: False,
    Heading.SURNAME_AND_FIRST_NAME: True,
}


class Basis(Enum):
    """The reason to think that a column has names."""

    HEADING = auto()
    KNOWN_NAMES = auto()
    NOTHING = auto()


@dataclass(frozen=True, repr=False)
class Column:
    rows: Table  # The rows below the header.
    index: int
    basis: Basis
    heading: Heading | None = None
    surnames: int | None = None  # The column of surnames, if this one has the first names.
    rest: int | None = None  # The column with the other part of the name, if the order is unknown.

    @property
    def stated_order(self) -> bool | None:
        """Whether the heading puts the surname first, or None if it does not say."""
        return ORDERS.get(self.heading) if self.heading else None


@dataclass(frozen=True)
class Content:
    """Statistics of a column's cells. Each number is a share of the sampled rows."""

    named: float
    full: float
    first_names: float
    surnames: float
    is_varied: bool

    @property
    def has_names(self) -> bool:
        return self.named > 0.5 and (self.is_varied or self.has_first_names)

    @property
    def has_first_names(self) -> bool:
        return self.first_names >= 0.3 and (self.has_full_names or self.first_names > self.surnames)

    @property
    def has_full_names(self) -> bool:
        return self.full > self.named / 2


class Sheet:
    """A table split into its header, if it has one, and the rows below."""

    def __init__(self, table: Table) -> None:
        self.headings: dict[int, Heading] = {}
        self.header = self.above = Row(0, ())
        self.rows = table
        top = [_headings(row) for row in table[:HEADER_DEPTH]]
        if any(top):
            at = top.index(max(top, key=lambda found: (len(found), Heading.NAME not in found.values())))
            self.headings, self.header, self.rows = top[at], table[at], table[at + 1 :]
            self.above = table[at - 1] if at else self.above
        sample = _sample(self.rows)
        width = max((len(row.cells) for row in sample), default=0)
        self.contents = {at: _content([row[at] for row in sample]) for at in range(width)}

    def likely_columns(self) -> list[Column]:
        return self._by_heading() if self.headings else self._by_content()

    def column(self, index: int) -> Column:
        heading, content = self.headings.get(index), self.contents.get(index)
        basis = Basis.KNOWN_NAMES if self._has_first_names(index) else Basis.NOTHING
        column = Column(self.rows, index, Basis.HEADING if heading else basis, heading)
        if self._headed(Heading.SURNAME) and heading in (Heading.FIRST_NAME, Heading.NAME):
            return replace(column, surnames=self._surnames_for(index))
        if content is None or content.has_full_names:
            return column
        others = [at for at in self._name_columns() if at != index and not self.contents[at].has_full_names]
        if heading is None or heading is Heading.SURNAME:
            others.sort(key=lambda at: (-self.contents[at].surnames, abs(at - index)))
            return replace(column, surnames=next(iter(others), None))
        if index + 1 in others and not self.header[index + 1]:  # One heading over two columns.
            return replace(column, rest=index + 1)
        return column

    def _by_heading(self) -> list[Column]:
        surnames = self._headed(Heading.SURNAME)
        found = self._headed(Heading.FIRST_NAME)
        found = found or self._headed(Heading.FIRST_NAME_AND_SURNAME, Heading.SURNAME_AND_FIRST_NAME)
        found = found or self._headed(Heading.NAME)
        if len(found) > 1:
            found = [at for at in found if not self._is_adults(at)] or found
        # The headings may be the wrong way round.
        if found and not any(map(self._has_first_names, found)):
            found += filter(self._has_first_names, surnames)
        return [self.column(at) for at in found or self._under_other_headings()]

    def _under_other_headings(self) -> list[int]:
        """Find columns with first names under an unknown heading, or with full names under "Surname"."""
        return [
            at
            for at, content in self.contents.items()
            if content.has_first_names
            and (content.has_full_names or at not in self.headings)
            and not vocabulary.mentions_adult(self.header[at])
        ]

    def _by_content(self) -> list[Column]:
        named = self._name_columns()
        known = [at for at in named if self.contents[at].has_first_names]
        if len(named) == 2 and not any(self.contents[at].has_full_names for at in named):
            return [Column(self.rows, named[0], Basis.KNOWN_NAMES if known else Basis.NOTHING, rest=named[1])]
        return [self.column(at) for at in known or named]

    def _headed(self, *headings: Heading) -> list[int]:
        return [at for at, heading in self.headings.items() if heading in headings]

    def _name_columns(self) -> list[int]:
        return [at for at, content in self.contents.items() if content.has_names]

    def _has_first_names(self, index: int) -> bool:
        return index in self.contents and self.contents[index].has_first_names

    def _surnames_for(self, index: int) -> int:
        """Return the nearest column of surnames. In a tie, follow the order of the header's first pair."""
        surnames = self._headed(Heading.SURNAME)
        side = 1 if surnames[0] == min(self._headed(Heading.SURNAME, self.headings[index])) else -1
        return min(surnames, key=lambda at: (abs(at - index), side * at))

    def _is_adults(self, index: int) -> bool:
        """Whether a heading such as "Mother" spans the column from the row above."""
        groups = [cell for cell in self.above.cells[: index + 1] if cell]
        return bool(groups) and vocabulary.mentions_adult(groups[-1])


def _headings(row: Row) -> dict[int, Heading]:
    return {at: heading for at, cell in enumerate(row.cells) if (heading := heading_of(cell))}


def _sample(rows: Table) -> Table:
    """Return a sample of the pupils' rows, leaving out one-cell titles and labelled totals."""
    rows = [row for row in rows[: 2 * SAMPLE_ROWS] if not all(map(_is_nameless, row.filled))]
    wide = [row for row in rows if len(row.filled) > 1]
    return (wide if len(wide) * 2 >= len(rows) else rows)[:SAMPLE_ROWS]


def _is_nameless(cell: str) -> bool:
    return is_note(cell) or not name_words(cell)


def _content(cells: list[str]) -> Content:
    names = [name for cell in cells if cell and not is_note(cell) and (name := name_words(cell))]
    return Content(
        named=len(names) / len(cells),
        full=sum(len(name) > 1 and not all(map(vocabulary.is_first_name, name)) for name in names)
        / len(cells),
        first_names=sum(any(map(vocabulary.is_first_name, name)) for name in names) / len(cells),
        surnames=sum(any(map(vocabulary.is_surname, name)) for name in names) / len(cells),
        is_varied=len(set(cells)) * 2 > len(cells) or any(vocabulary.is_surname(name[0]) for name in names),
    )
