"""A list as teachers have it gives the same names as a clean one."""
# ruff: noqa: RUF001 - Ukrainian is not a misspelling of Latin.

import unicodedata

import pytest

from classroom.imports.rosters import Roster, read_roster
from tests.classroom.imports.lists import NAMES, lines, names

TABLE = "Nazwisko;Imię\n" + lines("{last};{first}")

LAYOUTS = {
    "English header": "First name,Last name\n" + lines("{first},{last}"),
    "name and surname": "Surname|Name\n" + lines("{last}|{first}"),
    "header as in a program": "last_name,FirstName\n" + lines("{last},{first}"),
    "Ukrainian header": "№;Прізвище;Ім’я;По батькові\n" + lines("{n};{last};{first};Іванівна"),
    "header with remarks": "Nazwisko ucznia:;Imię (imiona)\n" + lines("{last};{first}"),
    "unknown heading": "Nazwisko;Jak się zwracać\n" + lines("{last};{first}"),
    "separator line": "sep=^\nImię^Nazwisko\n" + lines("{first}^{last}"),
    "titles": "Szkoła Podstawowa nr 9, Lipki\nWychowawca:;Ewa Lipska\nUczeń\n;\n" + TABLE,
    "footers": TABLE + "Razem;5\n\nWychowawca;Ewa Lipska\nStrona 1 z 1\n",
    "statistics": "Last name,First name,Test\nPoints,,10\nAverage,,7\n" + lines("{last},{first},7"),
    "header on every page": TABLE.replace("Jeż", "Nazwisko;Imię\nJeż"),
    "empty rows and columns": "\n\n;Imię;;Nazwisko;\n" + lines(";{first};;{last};\n;;;;"),
    "unused numbers": "Lp;Imię;Nazwisko\n" + lines("{n};{first};{last}") + "6;;\n7;;\n",
    "capitals": TABLE.upper(),
    "no capitals": TABLE.lower(),
    "one column with no capitals": lines("{first} {last}").lower(),
    "loose accents": unicodedata.normalize("NFD", TABLE),
    "invisible characters": lines("\u200b{first}\u00a0{last}\u00ad"),
    "second given names": "Nazwisko;Imię;Drugie imię\n" + lines("{last};{first};Maria"),
    "parents": "Imię matki;Nazwisko matki;Imię;Nazwisko\n" + lines("Ewa;Lipska;{first};{last}"),
    "teacher": "Teacher name,Student name\n" + lines("Ewa Lipska,{first} {last}"),
    "parents below": lines("{first} {last}") + "\nRodzice:\nEwa Lipska\n",
    "remarks over lines": "Imię,Nazwisko,Uwagi\n" + lines('{first},{last},"okulary;\nławka, pierwsza"'),
    "stray quote": "Imię;Nazwisko;Uwagi\n" + lines('{first};{last};"okulary'),
    "one column": lines("{first} {last}"),
    "surname first": lines("{n}. {last} {first}"),
    "bullets": lines("• {first} {last}"),
    "numbers with no space": lines("{n}){first} {last}"),
    "second names, surname last": lines("{first} Maria {last}"),
    "second names, surname first": lines("{last} {first} Maria").replace("Ziemko Maria", "Ziemko"),
    "surname, first": lines("{last}, {first}"),
    "surname, first in a cell": "Lp;Uczeń\n" + lines("{n};{last}, {first} Maria"),
    "surname, first under one heading": "Uczeń\n" + lines("{last}, {first}"),
    "surname, first in quotes": "Name,Id\n" + lines('"{last}, {first}",{n}'),
    "heading in the wrong order": "Imię i nazwisko\n" + lines("{last} {first}"),
    "whole names as surnames": "Nazwisko\n" + lines("{last} {first}"),
    "whole names as first names": "Imię\n" + lines("{last} {first}"),
    "details along the line": lines("{n} {last} {first} 00000000000 ur. 01.02.2018"),
    "remarks along the line": lines("{first} {last} (Mała) - od września"),
    "dashes": lines("{first} – {last}"),
    "addresses": lines("{first} {last} <p{n}@example.org>"),
    "no header": lines("{n}\t{last}\t{first}\t2018-02-01\tK\tLipki"),
    "title and no header": "Wesołe Biedronki\n\n" + lines("{first} {last}") + "\nMiłego Dnia",
    "teacher above the numbers": "Ewa Lipska\n" + lines("{n}. {first} {last}"),
    "one line": lines("{first} {last}").replace("\n", ", "),
    "one line with a label": "Klasa 1a: " + lines("{last}, {first}").replace("\n", "; "),
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_gives_the_same_names_uploaded_or_pasted(text):
    assert names(text) == names(text.encode()) == NAMES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ola, Tymon, Ziemko", ("Ola", "Tymon", "Ziemko")),
        ("Ola, Tymon i Kuba", ("Ola", "Tymon", "Kuba")),
        ("Imię;Nazwisko\nZiemko;Klasa", ("Ziemko",)),
        ("Lista Ewa Lipska 1a\nOla Jodłowska", ("Ola",)),
        ("Ola, Tymon", ("Ola", "Tymon")),
        ("Ola Tymon Kuba", ("Ola", "Tymon", "Kuba")),
        ("Ola, Tymon, Kuba,\nHela, Ewa", ("Ola", "Tymon", "Kuba", "Hela", "Ewa")),
        ("Ola\nAnna Maria\nKuba", ("Ola", "Anna Maria", "Kuba")),
        ("Lipska, Ola", ("Ola",)),
        ("1;Lipska;Ola", ("Ola",)),
        ("Ola Lipska\nJodłowski Tymon", ("Ola", "Tymon")),
        ("Lipska Jeż Ola\nvan der Linde Tymon", ("Ola", "Tymon")),
        ("Ola Lipska\nAnna Page\nTymon Klasa", ("Ola", "Anna", "Tymon")),
        ("Ola.Lipska\nTymon_Jodłowski", ("Ola", "Tymon")),
        ("Imię;Nazwisko\nOla;Lipska\nJodłowski;Tymon\nEwa;", ("Ola", "Tymon", "Ewa")),
        ("ПІБ\nВЕРБЕНКО ДАР’Я ІВАНІВНА\nЯвір Остап Ілліч", ("Дар'я", "Остап")),
        ("Дарина Іванівна Вербенко\nДарина Іванівна Явір", ("Дарина В.", "Дарина Я.")),
    ],
)
def test_other_ways_to_write_a_list(text, expected):
    assert names(text) == expected


def test_nulls_are_dropped():
    text = lines("{first} {last}\0")
    assert names(text) == names(text.encode(), encoding="utf-8") == NAMES


def test_the_order_is_reported_only_where_it_mattered():
    assert read_roster(lines("{last} {first}")) == Roster(NAMES, surname_first=True)
    assert read_roster(lines("{first} {last}")) == Roster(NAMES, surname_first=False)
    assert read_roster(TABLE, surname_first=False) == Roster(NAMES, surname_first=None)
    assert read_roster("\n".join(NAMES), surname_first=True) == Roster(NAMES, surname_first=None)
