"""The sheets of an XLSX workbook. openpyxl parses them with defusedxml when that is installed."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._read_only import ReadOnlyWorksheet
from openpyxl.worksheet.worksheet import Worksheet

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.tables.cells import Hints, Table, table_of

TELLING_PARTS = {
    "word/document.xml": Cause.DOCUMENT,
    "ppt/presentation.xml": Cause.DOCUMENT,
    "xl/workbook.bin": Cause.OTHER_SPREADSHEET,
    "Index/Document.iwa": Cause.OTHER_SPREADSHEET,
}


def sheets_of(data: bytes, hints: Hints) -> list[Table]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            parts = _unpack(archive)
        _require_workbook(parts)
        return list(_read(parts, hints))
    except RosterError:
        raise
    except Exception:  # noqa: S110 - A broken file raises anything at all, and the text may quote a cell.
        pass
    raise RosterError(Cause.DAMAGED)


def _unpack(archive: ZipFile) -> dict[str, bytes]:
    """Never more than the archive declares. Only of deflate does zipfile unpack no more than it is asked."""
    members = archive.infolist()
    if sum(member.file_size for member in members) > limits.LARGEST_UNPACKED:
        raise RosterError(Cause.TOO_BIG_UNPACKED)
    parts = {}
    for member in members:
        if member.compress_type in (ZIP_STORED, ZIP_DEFLATED):
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size)
    return parts


def _require_workbook(parts: dict[str, bytes]) -> None:
    for name, cause in TELLING_PARTS.items():
        if name in parts:
            raise RosterError(cause)
    if kind := parts.get("mimetype"):
        raise RosterError(Cause.OTHER_SPREADSHEET if b"spreadsheet" in kind else Cause.DOCUMENT)
    if "[Content_Types].xml" not in parts:
        raise RosterError(Cause.NOT_A_LIST)
    if sum(part.count(b"<") for part in parts.values()) > limits.MOST_TAGS:
        raise RosterError(Cause.TOO_BIG_UNPACKED)


def _read(parts: dict[str, bytes], hints: Hints) -> Iterator[Table]:
    """The steps of `load_workbook` that give values. Styles and charts are slow, and often what is broken."""
    reader = ExcelReader(_packed(parts), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    paths = {
        link.target: None
        for sheet, link in reader.parser.find_sheets()
        if sheet.state == "visible" and not hints.skips_sheet(sheet.name)
    }
    for path in islice(paths, limits.MOST_SHEETS):
        sheet = cast(Worksheet, ReadOnlyWorksheet(reader.wb, path, path, reader.shared_strings))
        # Our own bounds, since a sheet may state its size wrongly.
        rows = sheet.iter_rows(max_row=limits.MOST_ROWS, max_col=limits.MOST_COLUMNS, values_only=True)
        yield table_of([str(value or "") for value in row] if any(row) else [] for row in rows)


def _packed(parts: dict[str, bytes]) -> BytesIO:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file
