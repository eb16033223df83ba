"""Reads lists that have several names on a line, such as "Ola, Tymon i Kuba"."""

import re
from collections.abc import Iterator
from itertools import islice

from classroom.imports import limits
from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.entries import name_words
from classroom.imports.rosters.headings import heading_of, is_note
from classroom.imports.tables.cells import tidy
from classroom.imports.tables.rows import Row, Table
from classroom.imports.tables.text import SEPARATORS, split_lines

BETWEEN = re.compile(
    rf" (?:i|oraz|and|&|/|\u0456|\u0439|\u0442\u0430) | (?=\d{{1,3}}[.)] ?{vocabulary.LETTER})"
)
LABEL = re.compile(r"^([^:,;\t]*:)?(.*)", re.DOTALL)


def inline_rows(lines: list[str]) -> Table:
    """Return a row for each name if the names run along lines, and nothing if the text may be a table."""
    split = dict(_split(lines))
    runs = [items for label, items in split.values() if len(items) > 1]
    plain = sum(not label and any(map(lines[n - 1].count, SEPARATORS)) for n, (label, _) in split.items())
    filled = sum(bool(items) for _label, items in split.values())
    if not runs or not _are_names(runs, filled, may_be_columns=plain > 1 and plain * 2 >= filled):
        return []
    cells = [(number, cell) for number, (label, items) in split.items() for cell in (label, *items) if cell]
    return [Row(number if len(split) > 1 else at, (cell,)) for at, (number, cell) in enumerate(cells, 1)]


def _split(lines: list[str]) -> Iterator[tuple[int, tuple[str, list[str]]]]:
    """Yield each line's number, its label such as "Group 1:", and its items, up to the limit of rows."""
    room = limits.MOST_ROWS
    filled = list(islice((each for each in enumerate(lines, 1) if each[1].strip()), room))
    scores = [list(map(vocabulary.likeness, tidy(line).split())) for _number, line in filled]
    is_spaced = any(sum(line) >= max(3, len(line) * 0.75) for line in scores) and not any(
        -1 in s for s in scores
    )
    for number, line in filled:
        [(label, rest)] = LABEL.findall(line)
        separator = next((each for each in SEPARATORS if each in rest), ",")
        cells = (item for cell in split_lines([rest], separator)[0] for item in BETWEEN.split(cell))
        items = list(islice(filter(None, map(tidy, cells)), room))
        if is_spaced and len(items) == 1 and not is_note(items[0]) and not heading_of(items[0]):
            items = name_words(items[0]) or rest.split()[:room]
        room -= len(items)
        yield number, ("", [tidy(line)]) if len(items) == 1 else (tidy(label), items)


def _are_names(runs: list[list[str]], lines: int, *, may_be_columns: bool) -> bool:
    items = [item for run in runs for item in run]
    if any(heading_of(item) or item.rstrip(".").isdigit() for item in items):
        return False
    names = [name_words(item) for item in items if not is_note(item)]
    are_known = sum(any(map(vocabulary.is_first_name, name)) for name in names) > 0.7 * len(names)
    if lines == 1:
        return are_known or len(items) > 2 or not all(map(vocabulary.is_word, items))
    # Columns of full names may be children and their parents, and two words may be one child.
    if may_be_columns and (max(map(len, runs)) == 2 or any(len(name) > 1 for name in names)):
        return False
    has_surnames = any(len(name) == 1 and vocabulary.is_surname(name[0]) for name in names)
    return are_known and not has_surnames and not any(map(vocabulary.mentions_adult, items))
