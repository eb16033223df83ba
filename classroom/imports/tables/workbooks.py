"""Reads the sheets of an XLSX workbook with openpyxl, after checking the archive against the limits."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.tables.cells import verbatim
from classroom.imports.tables.modes import Mode, Tidied, Verbatim
from classroom.imports.tables.rows import Row, Stored, Table, tidy_table, whole_table
from classroom.imports.tables.values import Notation, shown

# Parts that show an archive to be in another format.
OTHER_FORMATS = {
    "word/document.xml": Cause.DOCUMENT,
    "ppt/presentation.xml": Cause.DOCUMENT,
    "xl/workbook.bin": Cause.OTHER_SPREADSHEET,
    "Index/Document.iwa": Cause.OTHER_SPREADSHEET,
}

# Silence openpyxl, since its warnings may quote a cell or the title of a sheet.
warnings.filterwarnings("ignore", module="openpyxl")


def sheets_of(data: bytes, mode: Mode) -> list[Table]:
    """Return a table for each visible sheet. A formula gives the value that was saved with it."""
    try:
        parts = _unpack(data)
        _require_workbook(parts)
        _require_quick_to_parse(list(parts.values()))
        return _read_verbatim(data) if isinstance(mode, Verbatim) else _read_tidied(data, mode)
    except RosterError:
        raise
    except Exception:  # noqa: S110 - Drop the error: it may be of any type, and its text may quote a cell.
        pass
    raise RosterError(Cause.DAMAGED)


def _unpack(data: bytes) -> dict[str, bytes]:
    """Unpack the parts within the size limit, and refuse any that is larger than the archive declares.

    openpyxl unpacks a part with no limit, so the declared sizes have to be true.
    """
    parts = {}
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.LARGEST_UNPACKED:
            raise RosterError(Cause.TOO_BIG_UNPACKED)
        for member in archive.infolist():
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile cannot limit the others.
                raise RosterError(Cause.DAMAGED)
            member.file_size += 1  # zipfile stops at this size, so ask for one byte more to see an excess.
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size)
            if len(parts[member.filename]) == member.file_size:
                raise RosterError(Cause.DAMAGED)
    return parts


def _require_workbook(parts: dict[str, bytes]) -> None:
    for name, cause in OTHER_FORMATS.items():
        if name in parts:
            raise RosterError(cause)
    if kind := parts.get("mimetype"):
        raise RosterError(Cause.OTHER_SPREADSHEET if b"spreadsheet" in kind else Cause.DOCUMENT)
    if "[Content_Types].xml" not in parts:
        raise RosterError(Cause.NOT_A_LIST)


def _require_quick_to_parse(parts: list[bytes]) -> None:
    """Refuse a workbook with too many tags, or with too many sheets for the size of its largest part.

    `load_workbook` opens every sheet that is declared, and all of them may point to that one part.
    """
    tags = [part.count(b"<") for part in parts]
    sheets = sum(part.replace(b"\0", b"").count(b"sheetId") for part in parts)  # The XML may be UTF-16.
    largest = max(max(tags) / limits.MOST_TAGS, max(map(len, parts)) / limits.LARGEST_UNPACKED)
    if sum(tags) > limits.MOST_TAGS or sheets * largest > limits.MOST_PASSES:
        raise RosterError(Cause.TOO_BIG_UNPACKED)


def _sheets(
    data: bytes, skips: Callable[[str], bool] = lambda _title: False, *, data_only: bool = True
) -> Iterator[Any]:
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=data_only, keep_links=False)) as book:
        wanted = [each for each in book.worksheets if each.sheet_state == "visible" and not skips(each.title)]
        yield from wanted[: limits.MOST_SHEETS]


def _read_tidied(data: bytes, mode: Tidied) -> list[Table]:
    tables = []
    for sheet in _sheets(data, mode.skips_sheet):
        # Pass the bounds, since a sheet may state its own size wrongly.
        rows = sheet.iter_rows(max_row=limits.MOST_ROWS, max_col=limits.MOST_COLUMNS, values_only=True)
        tables.append(tidy_table([str(value or "") for value in row] if any(row) else [] for row in rows))
    return tables


def _read_verbatim(data: bytes) -> list[Table]:
    """Read each sheet twice, since openpyxl gives either the formulas or their saved results."""
    bounds = {"max_row": limits.LAST_VERBATIM_ROW, "max_col": limits.MOST_COLUMNS}
    tables = []
    for results, sources in zip(_sheets(data), _sheets(data, data_only=False), strict=True):
        both = zip(results.iter_rows(**bounds), sources.iter_rows(**bounds, values_only=True), strict=True)
        rows = {
            number: {column: cells[column] for column, value in enumerate(typed) if value is not None}
            for number, (cells, typed) in enumerate(both, 1)
            if typed.count(None) < len(typed)
        }
        notation = Notation.of(cell.value for cells in rows.values() for cell in cells.values())
        tables.append(whole_table(_row(number, cells, notation) for number, cells in rows.items()))
    return tables


def _row(number: int, cells: dict[int, Any], notation: Notation) -> Row:
    texts = {at: verbatim(shown(cell.value, cell.number_format, notation)) for at, cell in cells.items()}
    stored = {at: _stored(cell) for at, cell in cells.items()}
    return Row(number, tuple(texts.get(at, "") for at in range(max(cells) + 1)), stored)


def _stored(cell: Any) -> Stored:
    if cell.data_type == "e" or (cell.value is None and cell.data_type == "n"):
        return Stored.NO_RESULT
    return Stored.DATE if isinstance(cell.value, date) else Stored.VALUE
