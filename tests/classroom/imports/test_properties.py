"""What must hold for any list, and for any bytes at all."""

import csv
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.imports.limits import LONGEST_NAME
from classroom.imports.rosters import AmbiguousRosterError, Cause, RosterError, other_spellings
from tests.classroom.imports.lists import PUPILS, as_csv, names, saved, workbook
from tests.support.properties import seeded

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
WORKBOOK = saved(workbook(A=PUPILS))
PIECES = ["Ola", "Lipska", "Jeż", "K.", "Imię", "Nazwisko", "Uczeń", "sep=", *"\n\n\n;,\t \"1.:-'(=\0ß"]


def classes(first_names, letters, ending):
    surnames = st.text(letters, min_size=2, max_size=9).map(lambda stem: stem.capitalize() + ending)
    return st.lists(st.tuples(st.sampled_from(first_names), surnames), min_size=1, max_size=12)


polish = classes(["Ola", "Łucja", "Staś", "Błażej", "Maksymilian", "Anna-Róża"], "aąkśźż", "cka")
ukrainian = classes(["Олена", "Любов", "Ілля", "Єва"], "длїяж", "енко")
saved_classes = st.one_of(
    st.tuples(st.just(("Imię", "Nazwisko")), polish, st.sampled_from([*UNICODE, "cp1250", "iso8859-2"])),
    st.tuples(st.just(("Ім'я", "Прізвище")), ukrainian, st.sampled_from([*UNICODE, "cp1251"])),
)
anything = st.one_of(
    st.binary(),
    st.text(),
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.integers(0, len(WORKBOOK)).map(lambda at: WORKBOOK[:at] + b"?" + WORKBOOK[at + 1 :]),
)


def assert_usable(found):
    assert found
    assert all(0 < len(name) <= LONGEST_NAME for name in found)
    assert len({name.casefold() for name in found}) == len(found)


@settings(seeded, max_examples=400)
@given(anything)
def test_anything_gives_names_or_a_refusal(data):
    with suppress(RosterError):
        assert_usable(names(data))


@settings(seeded, max_examples=200)
@given(anything)
def test_every_option_gives_what_it_promises(data):
    options = ()
    with suppress(RosterError):
        try:
            names(data)
        except AmbiguousRosterError as error:
            options = error.options
    for option in options:
        assert names(data, **option.arguments) == option.names


@seeded
@given(
    saved_classes,
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.booleans(),
)
def test_how_a_list_is_saved_does_not_matter(saved_class, separator, line_end, quoting, has_header):
    header, pupils, encoding = saved_class
    text = as_csv([header, *pupils] if has_header else pupils, separator, line_end, quoting)
    data, expected = text.encode(encoding), names("\n".join(map(" ".join, pupils)))
    assert names(data, encoding=encoding) == expected
    try:
        outcome = names(data)
    except RosterError as error:
        outcome = error.code
    if outcome is Cause.GARBLED and encoding in ("cp1250", "iso8859-2"):
        assert expected in [spelling.names for spelling in other_spellings(data)]
    else:
        assert outcome == expected


@seeded
@given(polish | ukrainian, st.sampled_from(["\n", ", "]))
def test_the_names_come_out_unchanged_when_pasted_again(pupils, between):
    found = names("\n".join(map(" ".join, pupils)))
    assert_usable(found)
    assert [name.split()[0] for name in found] == [first for first, _ in pupils]
    assert names(between.join(found)) == found


@seeded
@given(st.lists(st.text("lis", min_size=2, max_size=5).map(str.title), min_size=2, max_size=6))
def test_no_whole_surname_tells_namesakes_apart(surnames):
    found = names("Imię;Nazwisko\n" + "".join(f"Jan;{surname}\n" for surname in surnames))
    assert_usable(found)
    assert not any(surname in name for surname in surnames for name in found)
