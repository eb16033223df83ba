"""The table reader works on its own, with no knowledge of class lists."""

import subprocess
import sys

import pytest

from classroom.imports.tables.files import read_tables
from tests.classroom.imports.lists import saved, workbook

ROWS = [("Pytanie", "Odpowiedź"), ("Stolica Śląska?", "Katowice")]
TEXT = "".join(";".join(row) + "\r\n" for row in ROWS)


@pytest.mark.parametrize(
    "data", [TEXT, TEXT.encode("cp1250"), saved(workbook(Rodzice=ROWS))], ids=["text", "CSV", "XLSX"]
)
def test_each_format_gives_the_same_rows(data):
    [table] = read_tables(data)
    assert [(row.number, tuple(row.filled)) for row in table] == list(enumerate(ROWS, 1))


def test_a_single_line_is_one_row():
    assert [row.cells for row in read_tables("Ola, Tymon, Kuba")[0]] == [("Ola", "Tymon", "Kuba")]


def test_the_table_reader_does_not_import_class_lists():
    program = (
        "import sys, classroom.imports.tables.files; sys.exit('classroom.imports.rosters' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
