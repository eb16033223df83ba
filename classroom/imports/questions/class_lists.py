"""Recognises a class list that was given by mistake, so that no surname is kept as an answer."""

from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.headings import Heading, heading_of
from classroom.imports.tables.rows import Row, Table

TOP_ROWS = 5
MOST_WORDS = 3


def is_class_list(table: Table) -> bool:
    for row in table[:TOP_ROWS]:
        headings = {heading_of(cell) for cell in row.filled if "?" not in cell}
        if {Heading.FIRST_NAME, Heading.SURNAME} <= headings:
            return True
    return sum(map(_is_pupil, table)) * 2 > len(table)


def _is_pupil(row: Row) -> bool:
    """Whether a row begins with a few capitalised words, of which one is a first name."""
    cells = [words for cell in row.filled if (words := [w for w in cell.split() if not w[0].isdigit()])]
    if not cells or len(cells[0]) > MOST_WORDS:
        return False
    names = [word.rstrip(",") for word in cells[0]]
    if not all(vocabulary.is_word(name) and name[0].isupper() for name in names):
        return False
    return any(map(vocabulary.is_first_name, [*names, *(cells[1] if cells[1:] else [])]))
