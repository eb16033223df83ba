"""Where a guess might keep a surname, the teacher is asked."""

import pytest

from classroom.imports.rosters import Cause, Option
from tests.classroom.imports.lists import NAMES, SURNAMES, asked, lines, names


@pytest.mark.parametrize("between", [";", "\t", ", "])
def test_unknown_names_leave_the_column_open(between):
    assert asked(f"Ziemko{between}Jeż\nDobrawa{between}Łoś").options == (
        Option({"column": 0}, ("Ziemko", "Dobrawa")),
        Option({"column": 1}, ("Jeż", "Łoś")),
        Option({"column": "all"}, ("Ziemko", "Jeż", "Dobrawa", "Łoś")),
    )


def test_unknown_names_leave_the_order_open():
    error = asked("Ziemko Jeż\nDobrawa Łoś")
    assert error.code is Cause.WHICH_ORDER
    assert error.options == (
        Option({"surname_first": False}, ("Ziemko", "Dobrawa")),
        Option({"surname_first": True}, ("Jeż", "Łoś")),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Marek Ziemko",
        "Marek Ola\nWojciech Tymon",
        "Ola Lipska\nJeż Tymon",
        "Imię i nazwisko\nOla Lipska\nJeż Tymon",
        "Imię i nazwisko\nJeż Tymon",
    ],
)
def test_weak_or_divided_evidence_is_not_enough(text):
    assert asked(text).code is Cause.WHICH_ORDER


def test_a_heading_settles_the_order_of_unknown_names():
    assert names("Nazwisko i imię\nJeż Ziemko") == names("Name and surname\nZiemko Jeż") == ("Ziemko",)


def test_the_teacher_has_the_last_word():
    assert names("Imię i nazwisko\nMarek Ziemko", surname_first=True) == ("Ziemko",)


@pytest.mark.parametrize(
    "text",
    [
        lines("{first} {last};Ewa Lipska"),
        lines("{last};{first};Ewa"),
        "Imię;Nazwisko;Imię;Nazwisko\n" + lines("{first};{last};Ewa;Lipska"),
        "Imię;Nazwisko\n" + lines("{last};{first}"),
        "Rodzic;;Uczeń;\nImię;Nazwisko;Imię;Nazwisko\n" + lines("Ewa;Lis;{first};{last}"),
    ],
)
def test_two_columns_of_first_names_leave_the_column_open(text):
    error = asked(text)
    assert error.code is Cause.WHICH_COLUMN
    assert NAMES in [option.names for option in error.options]


@pytest.mark.parametrize(
    "data",
    [
        lines("{last}"),
        lines("{last} A."),
        lines("A. {last}"),
        lines("{first} {last}") + "Łoś",
        "Imię\n" + lines("{last}"),
        "Imię;Nazwisko\n" + lines("{first};{last}") + "Łoś;Tymon",
        ", ".join(SURNAMES),
        "Jeż\nŁoś".encode(),
    ],
)
def test_words_that_may_be_surnames_need_a_yes(data):
    assert asked(data).code is Cause.MAYBE_SURNAMES
