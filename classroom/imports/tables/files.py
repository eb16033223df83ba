"""Reads a file or pasted text into tables. The format is told from the content, not from a file name."""

import codecs
import re

import chardet

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.tables.modes import Mode, Tidied
from classroom.imports.tables.rows import Table
from classroom.imports.tables.text import table_from
from classroom.imports.tables.workbooks import sheets_of

# Encodings that the bytes prove: valid UTF-8, or a byte-order mark. chardet has other names for the
# forms of UTF-16 without a mark.
CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
DETECTED = (*CERTAIN, "utf-16-le", "utf-16-be", "cp1250", "cp1251", "cp1252")
# The last two can only be chosen. Detecting ISO-8859-2 would misread more Windows-1250 lists.
ENCODINGS = (*DETECTED, "iso8859-2", "cp852")

ZIP_SIGNATURE = b"PK\x03\x04"
SIGNATURES = {
    rb"\s*%PDF-": Cause.PDF,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|\0.{3}ftyp": Cause.PICTURE,
    rb"\xd0\xcf\x11\xe0": Cause.OLD_OFFICE,
}
MARKUP = re.compile(r"\s*(\{\\rtf|<(!doctype|\?xml|html|head|meta|table|svg)\b)", re.IGNORECASE)
JSON = re.compile(r'\s*[\[{]\s*["{\[]')
PLAIN = Tidied()


def read_tables(data: bytes | str, mode: Mode = PLAIN, *, encoding: str | None = None) -> list[Table]:
    """Return one table for text or CSV, and one for each visible sheet of a workbook.

    The encoding of a text file is detected unless it is given. Bytes that it lacks become U+FFFD.
    """
    size = len(data) if isinstance(data, bytes) else len(data.encode(errors="replace"))
    if size > limits.LARGEST_FILE:
        raise RosterError(Cause.TOO_BIG)
    if isinstance(data, str):
        return [table_from(data, mode)]
    if data.startswith(ZIP_SIGNATURE):
        return sheets_of(data, mode)
    for signature, cause in SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise RosterError(cause)
    encoding = encoding or _detect(data)
    if encoding is None:  # chardet takes the file for binary.
        raise RosterError(Cause.NOT_A_LIST)
    text = data.decode(encoding, "replace")
    if MARKUP.match(text):
        raise RosterError(Cause.DOCUMENT)
    if JSON.match(text):
        raise RosterError(Cause.NOT_A_LIST)
    return [table_from(text, mode)]


def possible_encodings(data: bytes | str) -> tuple[str, ...]:
    """Return the encodings to choose from. There are none for a workbook, or if the encoding is certain."""
    if isinstance(data, str) or data.startswith(ZIP_SIGNATURE):
        return ()
    return () if _detect(data) in CERTAIN else ENCODINGS


def may_have_lost_letters(data: bytes | str) -> bool:
    """Whether this may have been saved in a code page, which writes "?" for each letter that it lacks."""
    whole = (ZIP_SIGNATURE, codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return isinstance(data, bytes) and not data.startswith(whole)


def _detect(data: bytes) -> str | None:
    return chardet.detect(data, include_encodings=DETECTED, compat_names=False)["encoding"]
