import pytest

from classroom import models
from classroom.imports import limits
from tests.classroom.imports.lists import names


@pytest.mark.parametrize(
    ("pupils", "expected"),
    [
        ("Ola;Lipska OLA;Jeż", ("Ola L.", "Ola J.")),
        ("Ola;Lipska Ola;Lewicka Ola;Jeż", ("Ola Li.", "Ola Le.", "Ola J.")),
        ("Ola;Lipska Ola;Łoś", ("Ola L.", "Ola Ł.")),
        ("Ola;Jeż Ola;Jeżewska", ("Ola", "Ola 2")),
        ("Jan;Lis Jan;Lisek Jan;Kot", ("Jan", "Jan 2", "Jan K.")),
        ("Jan;Lis Jan;Lipski", ("Jan", "Jan Lip.")),
        ("Jan;Kowalski Jan;Kowalczyk", ("Jan Kowals.", "Jan Kowalc.")),
        ("Ola;Jeż-Lipska Ola;Jeż-Nowicka", ("Ola", "Ola 2")),
        ("Ola;Lipska Ola;", ("Ola L.", "Ola")),
        ("Ola; Ola; Ola;", ("Ola", "Ola 2", "Ola 3")),
        ("Ola;Lipska Ola;Lipska", ("Ola", "Ola 2")),
        ("Ola;Lipska Ola;Lipska Ola;Jeż", ("Ola L.", "Ola L. 2", "Ola J.")),
        ("Aleksandra;Trzcinowiecka Aleksandra;Trzcinowicka", ("Aleksandra", "Aleksandra 2")),
        ("ANNA-MARIA;Jeż DeShawn;Jeż", ("Anna-Maria", "DeShawn")),
        ("Konstantyna-Bogumiła-Ewa;Jeż " * 2, ("Konstantyna-Bogumiła", "Konstantyna-Bogumi 2")),
    ],
)
def test_namesakes_are_told_apart_and_stay_so(pupils, expected):
    assert names("Imię;Nazwisko\n" + pupils.replace(" ", "\n")) == expected
    assert names("\n".join(expected)) == expected


def test_a_pupil_can_be_added_to_a_finished_list():
    assert names("Ola L.\nOla J.\nTymon\nOla Lewicka") == ("Ola L.", "Ola J.", "Tymon", "Ola Le.")


def test_a_full_stop_does_not_make_a_surname_an_abbreviation():
    assert names("Ola Lipska.\nOla Nowicka.") == ("Ola L.", "Ola N.")


@pytest.mark.parametrize("name", ["=1+1", "<b>", "<b>Ola</b>", "@SUM(A1)", "R2D2"])
def test_odd_names_stay_text(name):
    assert names(name) == (name,)
    assert names(f"Ola Lipska\n{name}") == names(f"Ola, {name}") == ("Ola", name)
    assert names(f"Imię;Nazwisko\n{name};Jeż".encode()) == (name,)


def test_the_longest_name_fits_the_database():
    assert models.ListedPupil._meta.get_field("name").max_length == limits.LONGEST_NAME == 20
