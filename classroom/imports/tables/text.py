"""Splits CSV and plain text into rows of cells."""

import csv
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.tables.cells import tidy
from classroom.imports.tables.modes import Mode, Verbatim
from classroom.imports.tables.rows import Table, tidy_table, verbatim_table

SEPARATORS = "\t;|,"  # In order of preference. A comma also occurs inside cells: "Surname, First".
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\t;,]*', re.IGNORECASE)
SAMPLE_LINES = 100
MOST_LINES_A_ROW = 20


def table_from(text: str, mode: Mode) -> Table:
    """Parse CSV or plain text. Excel's "sep=;" line states the separator; otherwise it is guessed."""
    lines = text.lstrip("\ufeff").replace("\r\r\n", "\n").splitlines()
    if stated := lines and SEPARATOR_LINE.fullmatch(lines[0].strip(" ")):
        rest = ["", *lines[1:]]
        if isinstance(mode, Verbatim):
            return verbatim_table(split_records(rest, stated[1]))
        return tidy_table(split_lines(rest, stated[1]))
    if isinstance(mode, Verbatim):
        return mode.divide(lines)
    sample = list(islice((line for line in lines if line.strip(SEPARATORS + " ")), SAMPLE_LINES))
    return mode.inline_rows(lines) or tidy_table(split_lines(lines, _find_separator(sample, mode.is_heading)))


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


def _find_separator(lines: list[str], is_heading: Callable[[str], object]) -> str:
    """Return the first separator that splits half of the lines or a header, or a newline if none does."""
    for separator in SEPARATORS:
        rows = split_lines(lines, separator)
        divided = [row for row in rows if len(row) > 1]
        cells = (cell for row in divided for cell in row[: limits.MOST_COLUMNS])
        if len(divided) * 2 >= len(rows) or any(is_heading(tidy(cell)) for cell in cells):
            return separator
    return "\n"
