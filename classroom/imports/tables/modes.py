"""The two ways to read a table, each with what its caller knows about the content."""

from collections.abc import Callable
from dataclasses import dataclass

from classroom.imports.tables.rows import Table


@dataclass(frozen=True)
class Tidied:
    """Cells are tidied and cut short, as suits names. The defaults assume nothing."""

    # Recognises a header cell, which shows the separator even if most lines lack it.
    is_heading: Callable[[str], object] = lambda _cell: False
    # Takes the lines, and returns a row for each item if they run along lines and are not in columns.
    inline_rows: Callable[[list[str]], Table] = lambda _lines: []
    # Takes the title of a sheet, and says whether to leave that sheet unread.
    skips_sheet: Callable[[str], bool] = lambda _title: False


@dataclass(frozen=True)
class Verbatim:
    """Cells stay as the teacher sees them, as suits questions."""

    # Takes the lines of a text that does not state its separator, and returns their rows.
    divide: Callable[[list[str]], Table]


Mode = Tidied | Verbatim
