"""Reads lists that have several names on a line, such as "Ola, Tymon i Kuba"."""

import re
from itertools import islice

from classroom.imports import limits
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.headings import heading_of
from classroom.imports.tables.cells import find_separator, split_lines, tidy

AND = re.compile(r" (?:i|oraz|and|\u0456|\u0442\u0430) ")


def inline_names(lines: list[str]) -> list[str]:
    """Return the names if they follow one another along a line, and nothing if the text is a table."""
    lines = [line for line in lines if not line.rstrip().endswith(":")]
    if len(lines) == 1:
        return _names_in_line(re.sub(r"^[^:,;\t]*:", "", lines[0]))  # Drop a label such as "Class 2b:".
    rows = [_filled(row) for row in split_lines(lines, ",")]
    cells = [cell for row in rows for cell in row]
    is_ragged = len({len(row) for row in rows}) > 1
    return cells if is_ragged and _are_first_names(cells) else []


def _names_in_line(line: str) -> list[str]:
    cells = _filled(split_lines([line], find_separator([line], heading_of))[0])
    if len(cells) == 1:
        names = AND.sub(" ", cells[0]).split()
        return names if len(names) > 2 and all(map(vocabulary.is_first_name, names)) else []
    return [] if _is_one_record(cells) else [name for cell in cells for name in AND.split(cell)]


def _filled(cells: list[str]) -> list[str]:
    return list(islice(filter(None, map(tidy, cells)), limits.MOST_ROWS))


def _is_one_record(cells: list[str]) -> bool:
    """Whether the cells are a header or one pupil's details, and so not a list of names."""
    if any(heading_of(cell) or cell.rstrip(".").isdigit() for cell in cells):
        return True
    is_pair = len(cells) == 2 and not any(" " in cell for cell in cells)
    return is_pair and all(map(vocabulary.is_word, cells)) and not _are_first_names(cells)


def _are_first_names(cells: list[str]) -> bool:
    known = sum(vocabulary.is_first_name(re.sub(r" \w{1,2}\.?$", "", cell)) for cell in cells)
    return known > 0.75 * len(cells)
