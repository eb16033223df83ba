"""A table: numbered rows of cells, either tidied or as the teacher sees them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.tables.cells import tidy, verbatim

FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")  # What programs put before text in a CSV, to keep it text.


class Stored(Enum):
    """How a workbook holds a cell. A text file does not say."""

    VALUE = auto()
    DATE = auto()
    NO_RESULT = auto()  # A formula that ended in an error, or was saved without being worked out.


@dataclass(frozen=True, repr=False)
class Row:
    number: int  # Counts from 1 and includes empty rows, to match the teacher's editor.
    cells: tuple[str, ...]
    stored: Mapping[int, Stored] = field(default_factory=dict)  # By column, if it was read verbatim.

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


Table = list[Row]


def tidy_table(lines: Iterable[Sequence[str]]) -> Table:
    """Number and tidy the rows, and drop the empty ones."""
    rows = (
        Row(number, tuple(tidy(cell) for cell in cells[: limits.MOST_COLUMNS]))
        for number, cells in enumerate(lines, 1)
        if any(cells)
    )
    return list(islice((row for row in rows if row.filled), limits.MOST_ROWS))


def verbatim_table(lines: Iterable[Sequence[str]]) -> Table:
    """Number the rows of a text, and drop the empty ones."""
    return whole_table(
        Row(number, _as_typed(cells[: limits.MOST_COLUMNS]))
        for number, cells in enumerate(lines, 1)
        if any(cells)
    )


def _as_typed(cells: Sequence[str]) -> tuple[str, ...]:
    """Undo what programs add when they write text: an apostrophe, and ".0" in a row with no fractions."""
    texts = tuple(FORMULA_GUARD.sub("", verbatim(cell)) for cell in cells)
    if any(re.search(r"\d\.\d*[1-9]", text) for text in texts):
        return texts
    return tuple(re.sub(r"^(-?\d+)\.0$", r"\1", text) for text in texts)


def whole_table(rows: Iterable[Row]) -> Table:
    """Return the rows that have something in them, and refuse too many rather than leave any unread."""
    filled = (row for row in rows if row.filled or Stored.NO_RESULT in row.stored.values())
    table = list(islice(filled, limits.MOST_VERBATIM_ROWS + 1))
    if len(table) > limits.MOST_VERBATIM_ROWS:
        raise RosterError(Cause.TOO_MANY)
    return table
