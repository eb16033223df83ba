from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile
from zlib import crc32

import pytest
from openpyxl.chart import BarChart

from classroom.imports import limits
from classroom.imports.rosters import Cause, read_roster
from classroom.imports.tables.files import read_tables
from tests.classroom.imports.lists import (
    NAMES,
    PUPILS,
    asked,
    names,
    refusal,
    saved,
    with_sheet_edited,
    workbook,
)

ROWS = [("Lp.", "Imię", "Nazwisko", "Data urodzenia")]
ROWS += [(n, *pupil, date(2018, 2, n)) for n, pupil in enumerate(PUPILS, 1)]
OTHERS = [("Imię", "Nazwisko"), ("Ewa", "Lipska")]


def test_the_list_is_found_among_other_sheets():
    book = workbook(Empty=[], Notes=[["Zebranie w środę"]], Old=OTHERS, Rodzice=OTHERS, Class=ROWS)
    book["Old"].sheet_state = "hidden"
    assert names(saved(book)) == NAMES


def test_two_classes_leave_the_sheet_open():
    error = asked(saved(workbook(A=ROWS, B=OTHERS)))
    assert error.code is Cause.WHICH_COLUMN
    assert [option.names for option in error.options] == [NAMES, ("Ewa",), (*NAMES, "Ewa")]


def test_the_same_class_twice_needs_no_question():
    assert names(saved(workbook(Autumn=ROWS, Spring=ROWS))) == NAMES


def test_a_title_and_a_heading_may_be_merged():
    book = workbook(A=[["Wesołe Biedronki"], ["Imię i nazwisko"], *PUPILS])
    book["A"].merge_cells("A1:B1")
    book["A"].merge_cells("A2:B2")
    assert names(saved(book)) == NAMES


@pytest.mark.parametrize("size", [b"A1:A1", b"A1:XFD1048576"])
def test_the_stated_size_is_not_believed(size):
    assert names(with_sheet_edited(saved(workbook(A=ROWS)), b"A1:D6", size)) == NAMES


def test_a_formula_gives_the_value_that_was_saved_with_it():
    data = saved(workbook(A=[*OTHERS, ("=Z1", "Jodłowski")]))
    assert [(row.row, row.is_unsure) for row in read_roster(data).left_out] == [(3, True)]
    data = with_sheet_edited(data, b'<c r="A3"><f>Z1</f>', b'<c r="A3" t="str"><f>Z1</f><v>Tymon</v>')
    assert names(data) == ("Ewa", "Tymon")


def test_a_broken_workbook_is_refused_with_no_trace_of_its_cells():
    data = saved(workbook(A=ROWS))
    for broken in (data[:-100], with_sheet_edited(data, b"<v>1</v>", b"<v>Lipska</v>")):
        error = refusal(broken)
        assert (error.code, error.__context__) == (Cause.DAMAGED, None)


def test_entities_are_not_expanded():
    entity = b'<!DOCTYPE w [<!ENTITY a "a">]><worksheet'
    assert refusal(with_sheet_edited(saved(workbook(A=ROWS)), b"<worksheet", entity)).code is Cause.DAMAGED


def test_a_sheet_with_only_a_chart_is_passed_over():
    book = workbook(A=ROWS)
    book.create_chartsheet("Chart", 0).add_chart(BarChart())
    assert names(saved(book)) == NAMES


def test_sheets_rows_and_columns_beyond_the_limits_are_left_unread():
    book = workbook(**{f"S{n}": [["x"]] for n in range(limits.MOST_SHEETS + 1)})
    for beyond in (0, 1):
        book["S0"].cell(limits.MOST_ROWS + beyond, 1, "row")
        book["S0"].cell(1, limits.MOST_COLUMNS + beyond, "column")
    tables = read_tables(saved(book))
    assert len(tables) == limits.MOST_SHEETS
    assert [row.filled for row in tables[0]] == [["x", "column"], ["row"]]


def test_a_part_that_is_larger_than_declared_is_refused():
    file = BytesIO(saved(workbook(A=ROWS)))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("extra", bytes(1000))
        archive.getinfo("extra").file_size, archive.getinfo("extra").CRC = 10, crc32(bytes(10))
    assert refusal(file.getvalue()).code is Cause.DAMAGED


def test_a_compression_that_excel_does_not_use_is_refused():
    file = BytesIO(saved(workbook(A=ROWS)))
    with ZipFile(file, "a", ZIP_BZIP2) as archive:
        archive.writestr("extra", "x")
    assert refusal(file.getvalue()).code is Cause.DAMAGED


def test_one_sheet_declared_thousands_of_times_is_refused():
    sheets = b"<sheets>" + b'<sheet name="B" sheetId="2" r:id="rId1"/>' * 2000
    data = with_sheet_edited(saved(workbook(A=ROWS)), b"<sheets>", sheets, "xl/workbook.xml")
    assert refusal(data).code is Cause.TOO_BIG_UNPACKED
