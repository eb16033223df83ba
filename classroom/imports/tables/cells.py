"""From text to rows of tidy cells."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.headings import heading_of

SEPARATORS = "\t;|,"  # The comma is last, as it also stands inside cells: "Surname, First".
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\t;,]*', re.IGNORECASE)
LOOKALIKES = str.maketrans("\u2018\u2019\u02bc`\u2010\u2011\u2013\u2014", "''''----")
AND = re.compile(r" (?:i|oraz|and|\u0456|\u0442\u0430) ")
SAMPLE_LINES = 100


@dataclass(frozen=True, repr=False)
class Row:
    number: int  # As the teacher's editor counts, empty rows included.
    cells: tuple[str, ...]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


Table = list[Row]


def table_of(lines: Iterable[Sequence[str]]) -> Table:
    """The rows that are not empty."""
    rows = (
        Row(number, tuple(_tidy(cell) for cell in cells[: limits.MOST_COLUMNS]))
        for number, cells in enumerate(lines, 1)
        if any(cells)
    )
    return list(islice((row for row in rows if row.filled), limits.MOST_ROWS))


def table_from(text: str) -> Table:
    lines = text.lstrip("\ufeff").replace("\r\r\n", "\n").splitlines()
    if stated := lines and SEPARATOR_LINE.fullmatch(lines[0].strip(" ")):
        return table_of(_split(["", *lines[1:]], stated[1]))
    sample = list(islice((line for line in lines if line.strip(SEPARATORS + " ")), SAMPLE_LINES))
    if names := _run_on(sample):
        return table_of([name] for name in names)
    return table_of(_split(lines, _separator(sample)))


def _tidy(cell: str) -> str:
    text = " ".join(cell[: limits.LONGEST_CELL * 2].split())
    if not text.isprintable():
        text = " ".join("".join(filter(str.isprintable, text)).split())
    return unicodedata.normalize("NFKC", text)[: limits.LONGEST_CELL].translate(LOOKALIKES).strip(" ;|,")


def _split(lines: list[str], separator: str) -> list[list[str]]:
    with suppress(csv.Error, ValueError):
        ended = (line + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    # A stray quote, which would swallow the pupils after it.
    if any(len(line) > csv.field_size_limit() for line in lines):
        raise RosterError(Cause.NOT_A_LIST)
    return [line.replace('"', "").split(separator) for line in lines]


def _separator(lines: list[str]) -> str:
    """The first that divides most lines, or a header. Failing that, one that divides none."""
    for separator in SEPARATORS:
        rows = _split(lines, separator)
        divided = [row for row in rows if len(row) > 1]
        cells = (cell for row in divided for cell in row[: limits.MOST_COLUMNS])
        if len(divided) * 2 >= len(rows) or any(heading_of(_tidy(cell)) for cell in cells):
            return separator
    return "\n"


def _run_on(lines: list[str]) -> list[str]:
    """The names, if they follow one another along the line and do not stand in columns."""
    lines = [line for line in lines if not line.rstrip().endswith(":")]
    if len(lines) == 1:
        return _along(re.sub(r"^[^:,;\t]*:", "", lines[0]))  # Without the "Class 2b:" before them.
    rows = [_filled(row) for row in _split(lines, ",")]
    cells = [cell for row in rows for cell in row]
    is_ragged = len({len(row) for row in rows}) > 1
    return cells if is_ragged and _are_first_names(cells) else []


def _along(line: str) -> list[str]:
    cells = _filled(_split([line], _separator([line]))[0])
    if len(cells) == 1:
        names = AND.sub(" ", cells[0]).split()
        return names if len(names) > 2 and all(map(vocabulary.is_first_name, names)) else []
    return [] if _is_one_record(cells) else [name for cell in cells for name in AND.split(cell)]


def _filled(cells: list[str]) -> list[str]:
    return list(islice(filter(None, map(_tidy, cells)), limits.MOST_ROWS))


def _is_one_record(cells: list[str]) -> bool:
    """A header, or the details of a single pupil."""
    if any(heading_of(cell) or cell.rstrip(".").isdigit() for cell in cells):
        return True
    is_pair = len(cells) == 2 and not any(" " in cell for cell in cells)
    return is_pair and all(map(vocabulary.is_word, cells)) and not _are_first_names(cells)


def _are_first_names(cells: list[str]) -> bool:
    known = sum(vocabulary.is_first_name(re.sub(r" \w{1,2}\.?$", "", cell)) for cell in cells)
    return known > 0.75 * len(cells)
