"""Reads a file or pasted text into tables. The format is told from the content, not from a file name."""

import re

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.tables.cells import Hints, Table, table_from
from classroom.imports.tables.decoding import decode
from classroom.imports.tables.workbooks import sheets_of

SIGNATURES = {
    rb"\s*%PDF-": Cause.PDF,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|\0.{3}ftyp": Cause.PICTURE,
    rb"\xd0\xcf\x11\xe0": Cause.OLD_OFFICE,
}
MARKUP = re.compile(r"\s*(\{\\rtf|<(!doctype|\?xml|html|head|meta|table|svg)\b)", re.IGNORECASE)
JSON = re.compile(r'\s*[\[{]\s*["{\[]')
UNREADABLE = re.compile(r"[\x01-\x08\x0e-\x19\x7f-\x9f\ufffd]")
NO_HINTS = Hints()


def read_tables(data: bytes | str, hints: Hints = NO_HINTS) -> list[Table]:
    """Return one table for text or CSV, and one for each visible sheet of a workbook."""
    size = len(data) if isinstance(data, bytes) else len(data.encode(errors="replace"))
    if size > limits.LARGEST_FILE:
        raise RosterError(Cause.TOO_BIG)
    if isinstance(data, str):
        return [table_from(data, hints)]
    if data.startswith(b"PK\x03\x04"):
        return sheets_of(data, hints)
    for signature, cause in SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise RosterError(cause)
    text = decode(data)
    if MARKUP.match(text):
        raise RosterError(Cause.DOCUMENT)
    if JSON.match(text) or len(UNREADABLE.findall(text)) > len(text) / 20:
        raise RosterError(Cause.NOT_A_LIST)
    return [table_from(text, hints)]
