from datetime import date

import pytest

from classroom.imports.rosters import Cause, Question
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
    assert error.question is Question.COLUMN
    assert [option.names for option in error.options] == [NAMES, ("Ewa",)]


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
    assert refusal(data).row == 3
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
