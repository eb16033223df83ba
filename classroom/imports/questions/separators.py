"""Divides lines of questions into cells. They may have been typed by hand, and are full of commas."""

import re
from collections.abc import Callable
from functools import partial

from classroom.imports import limits
from classroom.imports.questions.headings import headings_of
from classroom.imports.tables.rows import Table, verbatim_table
from classroom.imports.tables.text import SAMPLE_LINES, split_records

Splitter = Callable[[list[str]], list[list[str]]]

QUOTED = re.compile(r'"[^"]*"')
CSV_COMMA = re.compile(r"(?<!\d),(?! )|,(?![ \d])")  # Neither a sentence's nor a decimal one.
DASH = re.compile(r"(?<![\d\s])\s+[-–—]\s+|(?<!\s)\s+[-–—]\s+(?![\d\s])")  # Not the minus in "7 - 5".
ANY_DASH = re.compile(r"(?<!\s)\s+[-–—]\s+")  # Among the answers, even one between numbers divides.
EQUALS = re.compile(r"(?<!\s)\s+=\s+(?=[-\w])(?!.*[?_])")
SPACED_COMMA = re.compile(r", +")
LONGEST_LINE = 2000  # No usable row is nearly as long, so one that is cut here is still named.


def divided(lines: list[str]) -> Table:
    """Use the separator that gives headings, or else the likeliest one that divides most of the lines."""
    sample = [line[:LONGEST_LINE] for line in lines if line.strip("\t;|, ")][:SAMPLE_LINES]
    splitters = _splitters(sample)
    tables = [verbatim_table(split(sample)) for split in splitters]
    counts = [sum(len(row.filled) > 1 for row in table) for table in tables]
    headed = (at for at, table in enumerate(tables) if any(headings_of(row.cells) for row in table))
    common = (at for at, count in enumerate(counts) if count * 2 > max(counts))
    return verbatim_table(splitters[next(headed, next(common, 0))](lines))


def _splitters(sample: list[str]) -> list[Splitter]:
    """Return the ways to divide these lines, the likeliest first."""
    tab, semicolon, bar, comma = (partial(split_records, separator=each) for each in "\t;|,")
    dash, equals, spaced_comma = (partial(_split_typed, each) for each in (DASH, EQUALS, SPACED_COMMA))
    as_csv = [line for line in sample if CSV_COMMA.search(QUOTED.sub("x", line)) or ', "' in line]
    if len(as_csv) * 2 > len(sample):
        return [tab, semicolon, bar, comma, dash, equals]
    is_spaced = any(SPACED_COMMA.search(QUOTED.sub("x", line)) for line in sample)
    is_quoted = any(re.search(r'^"[^"]*",|, ?".*"(,|$)', line) for line in sample)
    return [tab, semicolon, bar, dash, equals, spaced_comma if is_spaced and not is_quoted else comma]


def _split_typed(separator: re.Pattern[str], lines: list[str]) -> list[list[str]]:
    """Split typed lines. All that comes before a question mark is the question, whatever signs it has."""
    rows = []
    for line in (line[:LONGEST_LINE] for line in lines):
        start = line.find("?") + 1
        if separator is DASH and start == len(line.rstrip()) and not re.search(r"\d", line):
            start = 0  # "jak się masz - how are you?"
        first = separator.search(line, start)
        further = ANY_DASH if separator is DASH else separator
        rest = further.split(line[first.end() :], limits.MOST_COLUMNS) if first else []
        rows.append([line[: first.start()] if first else line, *rest])
    return rows
