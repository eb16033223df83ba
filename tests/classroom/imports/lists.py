"""An invented class, and the ways to save it."""

import csv
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from classroom.imports.rosters import AmbiguousRosterError, RosterError, read_roster

PUPILS = [
    ("Błażej", "Źrebiński"),
    ("Hanna", "Ślązak"),
    ("Róża", "Gęsicka-Łoś"),
    ("Hanna", "Trzcińska"),
    ("Ziemko", "Jeż"),
]
NAMES = ("Błażej", "Hanna Ś.", "Róża", "Hanna T.", "Ziemko")
SURNAMES = tuple(surname for _, surname in PUPILS)


def lines(pattern):
    rows = (pattern.format(n=n, first=first, last=last) for n, (first, last) in enumerate(PUPILS, 1))
    return "".join(row + "\n" for row in rows)


def names(data, **answer):
    return read_roster(data, **answer).names


def refusal(data, **answer):
    with pytest.raises(RosterError) as raised:
        read_roster(data, **answer)
    return raised.value


def asked(data):
    """The question, once every option has been seen to give what it promises."""
    error = refusal(data)
    assert isinstance(error, AmbiguousRosterError)
    for option in error.options:
        assert names(data, **option.arguments) == option.names
    return error


def as_csv(rows, separator, line_end, quoting):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def with_sheet_edited(data, old, new, sheet="xl/worksheets/sheet1.xml"):
    with ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[sheet]
    return zipped(parts | {sheet: parts[sheet].replace(old, new)})
