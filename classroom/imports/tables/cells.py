"""Splits text into rows of cells, and normalises the text of each cell."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError

SEPARATORS = "\t;|,"  # In order of preference. A comma also occurs inside cells: "Surname, First".
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\t;,]*', re.IGNORECASE)
LOOKALIKES = str.maketrans("\u2018\u2019\u02bc`\xb4\u2010\u2011\u2013\u2014", "'''''----")
# These two keep the traces of a wrong encoding visible. The controls would otherwise be dropped, and
# NFKC would rewrite the signs of the code pages: the "³" that stands for "ł" would become "3".
C1_CONTROLS = re.compile(r"[\x80-\x9f]")
NORMALISED = re.compile(r"[^\xa1-\xbf\u02c6-\u02dd\u2122]+")
INVISIBLE = re.compile(
    r"[\x00-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)
FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")  # What programs put before text in a CSV, to keep it text.
SAMPLE_LINES = 100
MOST_LINES_A_ROW = 20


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


@dataclass(frozen=True)
class Hints:
    """What a caller knows about the content of its tables. The defaults assume nothing."""

    # Recognises a header cell, which shows the separator even if most lines lack it.
    is_heading: Callable[[str], object] = lambda _cell: False
    # Takes the lines, and returns a row for each item if they run along lines and are not in columns.
    inline_rows: Callable[[list[str]], Table] = lambda _lines: []
    # Takes the title of a sheet, and says whether to leave that sheet unread.
    skips_sheet: Callable[[str], bool] = lambda _title: False
    # Takes the lines, and divides them. With it, cells stay as the teacher sees them and are not tidied.
    verbatim_rows: Callable[[list[str]], Table] | None = None


def table_of(lines: Iterable[Sequence[str]]) -> Table:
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


def table_from(text: str, hints: Hints) -> Table:
    """Parse CSV or plain text. Excel's "sep=;" line states the separator; otherwise it is guessed."""
    lines = text.lstrip("\ufeff").replace("\r\r\n", "\n").splitlines()
    if stated := lines and SEPARATOR_LINE.fullmatch(lines[0].strip(" ")):
        rest = ["", *lines[1:]]
        if hints.verbatim_rows:
            return verbatim_table(split_records(rest, stated[1]))
        return table_of(split_lines(rest, stated[1]))
    if hints.verbatim_rows:
        return hints.verbatim_rows(lines)
    sample = list(islice((line for line in lines if line.strip(SEPARATORS + " ")), SAMPLE_LINES))
    return hints.inline_rows(lines) or table_of(split_lines(lines, find_separator(sample, hints.is_heading)))


def tidy(cell: str) -> str:
    """Normalise spaces, accents, apostrophes and dashes, drop invisible characters, and cut to length."""
    text = C1_CONTROLS.sub("\ufffd", " ".join(cell[: limits.LONGEST_CELL * 2].split()))
    if not text.isprintable():
        text = " ".join("".join(filter(str.isprintable, text)).split())
    if not text.isascii():
        text = NORMALISED.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return text[: limits.LONGEST_CELL].translate(LOOKALIKES).strip(" ;|,")


def verbatim(cell: str) -> str:
    """Normalise only what cannot be seen: spaces, invisible characters and how accents are coded."""
    text = C1_CONTROLS.sub("\ufffd", " ".join(cell.strip()[: limits.LONGEST_VERBATIM_CELL].split()))
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))


def split_records(lines: list[str], separator: str) -> list[list[str]]:
    """Split lines as CSV. One whose quotes are not CSV's keeps them as text, and harms no other line."""
    rows: list[list[str]] = []
    at = 0
    while at < len(lines):
        cells, taken = lines[at].split(separator), 1
        if '"' in lines[at]:
            with suppress(csv.Error, ValueError):
                ended = (line + "\n" for line in lines[at : at + MOST_LINES_A_ROW])
                reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
                cells, taken = next(reader), reader.line_num
        if len(cells) == 1 and cells[0] != lines[at] and _is_quoted_twice(cells[0], separator):
            cells = split_records(cells, separator)[0]
        rows.append(cells)
        at += taken
    return rows


def _is_quoted_twice(cell: str, separator: str) -> bool:
    """Whether a cell is a whole line of CSV, as Excel saves one that it had opened into a single column."""
    return f'{separator}"' in cell or (cell.startswith('"') and f'"{separator}' in cell)


def split_lines(lines: list[str], separator: str) -> list[list[str]]:
    with suppress(csv.Error, ValueError):
        ended = (line + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    # Split without regard to quotes, since an unclosed one would take in all the rows after it.
    if any(len(line) > csv.field_size_limit() for line in lines):
        raise RosterError(Cause.NOT_A_LIST)
    return [line.replace('"', "").split(separator) for line in lines]


def find_separator(lines: list[str], is_heading: Callable[[str], object]) -> str:
    """Return the first separator that splits half of the lines or a header, or a newline if none does."""
    for separator in SEPARATORS:
        rows = split_lines(lines, separator)
        divided = [row for row in rows if len(row) > 1]
        cells = (cell for row in divided for cell in row[: limits.MOST_COLUMNS])
        if len(divided) * 2 >= len(rows) or any(is_heading(tidy(cell)) for cell in cells):
            return separator
    return "\n"
