import subprocess
import sys
from itertools import islice, product

import pytest

from classroom.imports import limits
from classroom.imports.rosters import LARGEST_FILE, MOST_PUPILS, Cause, RosterError
from tests.classroom.imports.lists import SURNAMES, lines, names, refusal, zipped

PROSE = """Drodzy Rodzice,
w środę jedziemy do teatru. Ola i Tymon przyniosą bilety, a reszta klasy drugie śniadanie.
Zbiórka jest o ósmej przed wejściem.
Pozdrawiam serdecznie
"""

FILES = {
    "nothing": (b"", Cause.EMPTY),
    "separators": (b"\xef\xbb\xbf;;\r\n \r\n", Cause.EMPTY),
    "header alone": (b"First name;Surname\n", Cause.EMPTY),
    "PDF": (b"%PDF-1.7\nOla\nTymon", Cause.PDF),
    "PNG": (b"\x89PNG\r\n\x1a\n", Cause.PICTURE),
    "JPEG": (b"\xff\xd8\xff\xe0", Cause.PICTURE),
    "HEIC": (b"\0\0\0\x18ftypheic", Cause.PICTURE),
    "XLS": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Cause.OLD_OFFICE),
    "DOCX": (zipped({"word/document.xml": ""}), Cause.DOCUMENT),
    "RTF": (rb"{\rtf1 Ola\par}", Cause.DOCUMENT),
    "HTML": (b"<!DOCTYPE html>\n<p>Ola", Cause.DOCUMENT),
    "ODS": (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), Cause.OTHER_SPREADSHEET),
    "ZIP": (zipped({"class.csv": "Ola"}), Cause.NOT_A_LIST),
    "JSON": (b'[{"name": "Ola"}]', Cause.NOT_A_LIST),
    "binary": (bytes(range(256)), Cause.NOT_A_LIST),
    "prose": (PROSE.encode(), Cause.NOT_A_LIST),
    "numbers": (b"1;2,5\n2;00000000000\n3;2018-02-01", Cause.NOT_A_LIST),
    "addresses": (b"ola.lipska@example.org\ntymon@example.org", Cause.NOT_A_LIST),
    "surnames": (("Lp;Nazwisko\n" + lines("{n};{last}")).encode(), Cause.ONLY_SURNAMES),
    "two lists": ("Imię;Nazwisko\nOla;Jeż\nNazwisko;Imię\nŁoś;Ziemko".encode(), Cause.TWO_LISTS),
    "large": (b"Ola" + b" " * LARGEST_FILE, Cause.TOO_BIG),
    "large unpacked": (zipped({"a": bytes(limits.LARGEST_UNPACKED + 1)}), Cause.TOO_BIG_UNPACKED),
    "many tags": (zipped({"[Content_Types].xml": "<a/>" * (limits.MOST_TAGS + 1)}), Cause.TOO_BIG_UNPACKED),
}


@pytest.mark.parametrize(("data", "cause"), FILES.values(), ids=FILES)
def test_a_file_that_is_no_list_is_refused_with_the_cause(data, cause):
    assert refusal(data).code is cause


@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_class_may_have_200_pupils_and_no_more(between):
    pupils = [
        "Ola " + "".join(letters).title() + "ska" for letters in islice(product("kolan", repeat=5), 2000)
    ]
    assert len(names(between.join(pupils[:MOST_PUPILS]))) == MOST_PUPILS
    assert refusal(between.join(pupils[: MOST_PUPILS + 1])).code is Cause.TOO_MANY
    assert refusal(between.join(pupils)).code is Cause.TOO_MANY


@pytest.mark.parametrize("column", [-1, 7, 1000])
def test_a_column_that_is_not_there_has_no_pupils(column):
    assert refusal(lines("{first};{last}"), column=column).code is Cause.EMPTY


def test_a_question_can_be_logged():
    error = refusal(lines("{last}"))
    assert not any(surname in f"{error} {error!r} {vars(error)}" for surname in SURNAMES)


def test_messages_print_with_no_project_loaded():
    program = """
from classroom.imports.rosters import Cause, RosterError
from django.conf import settings
settings.configure()
print(RosterError(Cause.EMPTY).message)
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert printed.stdout.strip() == RosterError(Cause.EMPTY).message
