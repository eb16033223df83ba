"""A file's encoding is detected or chosen, and a name that a wrong one damages is refused."""
# ruff: noqa: RUF001 - The odd characters are what is tested.

import pytest

from classroom.imports.rosters import Cause, other_spellings
from tests.classroom.imports.lists import NAMES, lines, names, refusal, saved, workbook

TABLE = "Imię;Nazwisko\n" + lines("{first};{last}")


def offered(data, **answer):
    return {spelling.encoding: spelling.names for spelling in other_spellings(data, **answer)}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
def test_a_common_encoding_is_detected(encoding):
    assert names(TABLE.encode(encoding)) == NAMES


def test_western_and_ukrainian_code_pages_are_detected():
    assert names("First name;Surname\nJürgen;Müller\n".encode("cp1252")) == ("Jürgen",)
    assert names("Ім'я;Прізвище\nЄва;Явір\n".encode("cp1251")) == ("Єва",)


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (TABLE.encode("iso8859-2"), "iso8859-2"),
        (TABLE.encode("cp852"), "cp852"),
        (lines("{first} {last}\0").encode(), "utf-8"),
        (TABLE.encode("utf-8-sig") + b"Razem;\xb3\n", "utf-8"),
    ],
    ids=["ISO-8859-2", "DOS", "UTF-8 with nulls", "UTF-8 with a stray byte"],
)
def test_an_encoding_that_is_not_detected_is_refused_and_offered(data, encoding):
    assert refusal(data).code is Cause.GARBLED
    assert offered(data)[encoding] == names(data, encoding=encoding) == NAMES


@pytest.mark.parametrize("name", ["Dąbrówka", "ĄLA", "Maśka", "Staś", "Ścibor", "Kuźma", "Źdźbło", "Ola Ś."])
def test_each_letter_that_differs_in_iso_8859_2_is_noticed(name):
    data = f"Imię\nMichał\n{name}\n".encode("iso8859-2")
    assert (refusal(data).code, refusal(data).row) == (Cause.GARBLED, 3)
    assert offered(data)["iso8859-2"] == ("Michał", name.title())


@pytest.mark.parametrize("name", ["Kaśka", "Żaneta"])
def test_a_short_list_that_is_taken_for_western_is_not_misread(name):
    data = f"Norbert\r\nKarol\r\n{name}\r\n".encode("cp1250")
    assert refusal(data).code is Cause.GARBLED
    assert offered(data)["cp1250"] == ("Norbert", "Karol", name)


@pytest.mark.parametrize(
    "name",
    ["Ma¶ka", "Ania±", "±Ania", "Ma\ufffdka", "Micha³", "¯aneta", "Ja\x9c", "Micha?", "?????", "Ania★"],
)
@pytest.mark.parametrize("pattern", ["Ola\nJan\n{}", "Ola, Jan, {}", "Imię;Nazwisko\nOla;Jeż\n{};Lis"])
def test_a_sign_in_a_name_is_refused_with_its_row(pattern, name):
    text = pattern.format(name)
    for data in (text, text.encode()):
        error = refusal(data)
        assert (error.code, error.row) == (Cause.GARBLED, 3)
        assert "row 3" in error.message
        assert name not in f"{error} {error!r} {vars(error)}"
        assert offered(data) == {}


@pytest.mark.parametrize(
    "last", ["Hanna ¦lązak", "Hanna £.", "Ola Mr¢z", "Ola Mr\ufffdz", "\nMa¶ka Jeż", "3. ?????"]
)
def test_a_garbled_surname_initial_or_last_row_is_not_dropped(last):
    assert refusal(f"Hanna Lipska\nJan Kot\n{last}").code is Cause.GARBLED


@pytest.mark.parametrize("name", ["JĘDRZEJ", "Kopeć", "Kamiński"])
def test_polish_letters_that_become_western_ones_are_noticed(name):
    data = f"Ola\nJan\n{name}\n".encode("cp1250")
    assert (refusal(data).code, refusal(data).row) == (Cause.GARBLED, 3)
    assert "cp1250" in offered(data)


def test_a_sign_in_a_workbook_is_refused_with_no_encoding_to_offer():
    data = saved(workbook(A=[["Imię"], ["Ola"], ["Ma¶ka"]]))
    assert (refusal(data).row, offered(data)) == (3, {})


@pytest.mark.parametrize(
    "text",
    [
        "„Wesołe Biedronki”\n\nOla Lipska\nJan Kot",
        "· Ola Lipska ✓\n· Jan Kot (?)",
        "Ola Lipska £5\nJan Kot - czy zostaje?",
        "Imię;Nazwisko;Uwagi\nOla;Lipska;±2\nJan;Kot;\ufffd",
    ],
)
def test_signs_outside_the_names_do_not_matter(text):
    assert names(text) == ("Ola", "Jan")


def test_rare_letters_are_doubted_only_in_a_guessed_code_page():
    text = "First name\nLœtitia\nO´Neil\n"
    assert refusal(text.encode("cp1252")).code is Cause.GARBLED
    assert names(text.encode("cp1252"), encoding="cp1252") == ("Lœtitia", "O'Neil")
    assert names(text.encode()) == names(text) == ("Lœtitia", "O'Neil")


def test_a_wrong_guess_that_gives_only_letters_can_be_changed_and_changed_back():
    data = "First name\nSøren\n".encode("cp1252")
    assert offered(data, encoding="cp1250")["cp1252"] == ("Søren",)
    assert offered(data, encoding="cp1252")["cp1250"] == ("Sřren",)


@pytest.mark.parametrize("data", [TABLE, TABLE.encode(), TABLE.encode("utf-16"), b"Ola\nJan\n", b"%PDF-\xb3"])
def test_nothing_is_offered_where_the_encoding_cannot_be_wrong(data):
    assert offered(data) == {}
