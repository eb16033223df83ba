"""No child is lost and no adult gained in silence: a row is kept, or it is left out and reported."""

import pytest

from classroom.imports.rosters import Cause, read_roster
from tests.classroom.imports.lists import NAMES, asked, lines, names, saved, workbook

NUMBERED = lines("{n}. {last} {first}")
TABLE = "Lp;Nazwisko;Imię\n" + lines("{n};{last};{first}")
SIX = ("Ola", "Tymon", "Kuba", "Hela", "Ewa", "Iga")


def left_out(data):
    return {row.row: row.is_unsure for row in read_roster(data).left_out}


@pytest.mark.parametrize(
    "text",
    [
        NUMBERED + "\nLipska Ola",
        NUMBERED + "\n\nRazem: 5\n\nLipska Ola",
        NUMBERED + "\nDopisani później:\nOla",
        TABLE + ";;\n;Lipska;Ola",
        TABLE + "\n;Lipska Ola;",
        TABLE + "\nLipska Ola",
        TABLE + "Razem;5\n\n6;Lipska;Ola",
        lines("{first}").replace("Hanna", "Hanna Ś.", 1).replace("Hanna\n", "Hanna T.\n") + "\n\nOla",
    ],
)
def test_a_child_added_below_a_gap_is_kept_or_doubted(text):
    roster = read_roster(text)
    assert [*roster.names, *(row.name for row in roster.left_out if row.is_unsure)] == [*NAMES, "Ola"]
    assert names(text, keep_unsure=True) == (*NAMES, "Ola")


@pytest.mark.parametrize("name", ["Stan", "Page", "Rok", "Suma", "Data", "Mark"])
@pytest.mark.parametrize(
    "pattern",
    ["Ola\nJan\n{}", "Ola\nJan\n\n{}", "Ola Lis\nJan Kot\n{} Nowak", "Imię;Wiek\nOla;8\nJan;8\n{};7"],
)
def test_a_name_that_begins_footers_is_a_name(pattern, name):
    assert read_roster(pattern.format(name).encode()).names == ("Ola", "Jan", name)


@pytest.mark.parametrize(
    "footer", ["Stan na 1.09.2025", "Page 1 of 2", "Rok szkolny 2025/26", "Suma: 2", "Data wydruku"]
)
def test_a_footer_is_left_out_and_reported(footer):
    assert (names(f"Ola\nJan\n{footer}"), left_out(f"Ola\nJan\n{footer}")) == (("Ola", "Jan"), {3: False})


def test_a_surname_may_be_a_heading():
    assert names("Ola;Lipska\nEmma;Child\nJan;Last\nEwa;Nowak") == ("Ola", "Emma", "Jan", "Ewa")


@pytest.mark.parametrize(
    "text",
    [
        "Ola, Tymon, Kuba\nHela, Ewa, Iga",
        "Ola\tTymon\tKuba\nHela\tEwa\tIga",
        "Ola Tymon Kuba\nHela Ewa Iga",
        "Ola Tymon Kuba Hela Ewa Iga",
        "Imiona\nOla, Tymon, Kuba\nHela, Ewa, Iga",
        "Ola\nTymon, Kuba\nHela\nEwa\nIga",
        "Ola i Tymon\nKuba i Hela\nEwa i Iga",
        "Grupa 1: Ola, Tymon\nGrupa 2: Kuba, Hela\nGrupa 3: Ewa, Iga",
        "1. Ola 2. Tymon 3. Kuba\n4. Hela 5. Ewa 6. Iga",
        "Ola Lis\nTymon Kot, Kuba Nowak\nHela Wilk\nEwa Sowa\nIga Kruk",
    ],
)
def test_several_names_to_a_line_are_all_kept(text):
    assert names(text) == names(text.encode()) == SIX


@pytest.mark.parametrize(
    "data",
    [
        "Ola, Tymon\nKuba, Hela\nEwa, Iga",
        "Ola Lis, Tymon Kot, Kuba Nowak\nHela Wilk, Ewa Sowa, Iga Kruk",
        "Imię;Nazwisko;Imię;Nazwisko\nOla;Lis;Tymon;Kot\nKuba;Nowak;Hela;Wilk\nEwa;Sowa;Iga;Kruk",
        saved(workbook(A=[SIX[:4], SIX[4:]])),
        saved(workbook(A=[[name] for name in SIX[:3]], B=[[name] for name in SIX[3:]])),
    ],
    ids=["pairs", "full names", "side by side", "cells", "sheets"],
)
def test_columns_that_may_all_be_children_can_all_be_chosen(data):
    assert asked(data).code is Cause.WHICH_COLUMN
    assert names(data, column="all") == SIX


def test_names_between_spaces_need_not_all_be_known():
    assert names("Ola Tymon Kuba\nHela Ewa Ziemko\nIga Jan") == (
        "Ola",
        "Tymon",
        "Kuba",
        "Hela",
        "Ewa",
        "Ziemko",
        "Iga",
        "Jan",
    )


def test_adults_may_outnumber_the_pupils():
    assert names("Imię;Nazwisko;Kto\nOla;Lis;uczeń\nEwa;Lis;mama\nJan;Lis;tata") == ("Ola",)


def test_an_unknown_name_that_is_doubted_is_offered_in_the_lists_order():
    assert [row.name for row in read_roster(NUMBERED + "\nDąb Dobrawa").left_out] == ["Dobrawa"]


def test_two_children_in_one_cell_are_doubted():
    assert left_out("Lp;Uczeń\n1;Ewa Sowa\n2;Ola Lis Jan Kot\n3;Iga Kruk") == {3: True}


@pytest.mark.parametrize(
    ("heading", "pupil", "adult", "is_unsure"),
    [
        ("role", "student", "teacher", False),
        ("role", "student", "guardian", False),
        ("Kto", "Uczeń", "Rodzic", False),
        ("Kto", "uczennica", "bibliotekarka", True),
        ("Роль", "учень", "вчитель", False),
        ("Funkcja", "", "wychowawca", False),
        ("Typ", "U", "N", True),
        ("Uwagi", "", "nauczyciel wspomagający", True),
        (None, "student", "parent", False),
    ],
)
def test_a_column_of_roles_leaves_the_adults_out(heading, pupil, adult, is_unsure):
    text = (f"Imię;Nazwisko;{heading}\n" if heading else "\n") + f"Ewa;Lipska;{adult}\n"
    text += lines("{first};{last};" + pupil)
    assert (names(text), left_out(text)) == (NAMES, {2: is_unsure})


@pytest.mark.parametrize(
    "adult", ["Ewa Lipska (nauczyciel)", "Ewa Lipska - mama Róży", "Ewa Lipska, rodzic", "p. Ewa Lipska"]
)
def test_a_role_beside_a_name_leaves_the_adult_out(adult):
    text = lines("{first} {last}") + adult
    assert (names(text), list(left_out(text))) == (NAMES, [6])


def test_who_collects_a_child_is_no_role():
    assert names("Imię;Nazwisko;Odbiera\n" + lines("{first};{last};mama")) == NAMES


def test_a_label_for_one_adult_takes_one_row():
    text = "Wychowawca:\nEwa Lipska\n" + lines("{first} {last}")
    assert (names(text), left_out(text)) == (NAMES, {1: False, 2: True})


def test_adults_under_a_label_are_doubted_until_the_next_label():
    text = "Rodzice:\nEwa Lipska\nUczniowie:\n" + lines("{first} {last}")
    assert (names(text), left_out(text)) == (NAMES, {1: False, 2: True, 3: False})


@pytest.mark.parametrize("rows", ["Lipska;\nJeż;Ola", "Łoś;#REF!;1\nJeż;Ola"])
def test_a_pupil_with_no_first_name_is_not_dropped_in_silence(rows):
    text = "Nazwisko;Imię\nJodłowski;Tymon\n\n" + rows
    assert (names(text), left_out(text)) == (("Tymon", "Ola"), {4: True})
    assert [row.row for row in read_roster(text, keep_unsure=True).left_out] == [4]


def test_a_row_that_is_left_out_shows_no_surname_and_no_other_cell():
    text = "Imię;Nazwisko;PESEL;Rola\nOla;Jeż;1;uczeń\nEwa;Lipska;80010112345;rodzic\nWychowawca: Jan Dąb"
    roster = read_roster(text)
    assert [(row.name, row.excerpt) for row in roster.left_out] == [
        ("Ewa", "Ewa L."),
        ("Jan", "Wychowawca Jan D."),
    ]
    assert "Ewa" not in repr(roster.left_out)


@pytest.mark.parametrize(
    "text",
    [
        "Imię;Nazwisko\nOla;Jeż\nMinh Anh;Trần\nSai Kiran;Rao\nJan;Kot",
        "Nazwisko;Imiona\nJEŻ;OLA\nTRẦN;MINH ANH\nRAO;SAI KIRAN\nKOT;JAN",
        "Imię\nOla\nMinh Anh\nSai Kiran\nJan",
        "Lis;Ola\nTrần;Minh Anh\nRao;Sai Kiran\nKot;Jan",
    ],
)
def test_a_column_of_first_names_is_kept_whole(text):
    assert names(text) == ("Ola", "Minh Anh", "Sai Kiran", "Jan")


def test_two_words_in_a_list_with_no_heading_are_kept_if_known_and_else_asked_about():
    assert names("Ola\nMinh Anh\nMinh Khang") == names("Lis Ola\nTran Minh Anh\nLê Minh Khang")
    assert names("Ola\nMinh Anh\nMinh Khang") == ("Ola", "Minh Anh", "Minh Khang")
    assert [option.names[1] for option in asked("Ola\nSai Kiran\nJan").options] == [
        "Sai",
        "Kiran",
        "Sai Kiran",
    ]


def test_a_surname_repeated_among_the_first_names_is_not_kept():
    assert names("Imię;Nazwisko\nOla Jeż;Jeż\nJan Nowak;") == ("Ola", "Jan")
