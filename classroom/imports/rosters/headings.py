"""Recognises column headings, titles and footers, so that they are not taken for pupils."""

import re
from enum import IntEnum, auto

from classroom.imports.rosters import vocabulary


class Heading(IntEnum):
    """What a heading says. The higher it is, the surer a way to the first names."""

    SURNAME = auto()
    NAME = auto()  # "Name" or "Pupil", which may mean any of the others.
    SURNAME_AND_FIRST_NAME = auto()
    FIRST_NAME_AND_SURNAME = auto()
    FIRST_NAME = auto()


FIRST_NAME = vocabulary.listed("first_name_headings")
SURNAME = vocabulary.listed("surname_headings")
BOTH = vocabulary.listed("surname_and_first_name_headings")
NAME = vocabulary.listed("name_headings")
# The words that a heading of pupils' names may have. This rules out "Mother's name" and "School name".
ALLOWED = FIRST_NAME | SURNAME | BOTH | NAME | vocabulary.listed("heading_fillers")
NOTES = vocabulary.listed("notes") | vocabulary.ADULTS
NOTES_OR_NAMES = vocabulary.listed("notes_or_names")
FORMULA_OR_TAG = ("=", "+", "@", "<")


def heading_of(cell: str) -> Heading | None:
    terms = vocabulary.terms(re.sub(r"\(.*?\)", " ", cell))
    if not ALLOWED.issuperset(terms) or vocabulary.mentions_adult(cell):
        return None
    if not BOTH.isdisjoint(terms):
        return Heading.SURNAME_AND_FIRST_NAME
    if "surname" in terms and "first" not in terms:  # "Name and surname"
        terms = ["forename" if term == "name" else term for term in terms]
    first = next((at for at, term in enumerate(terms) if term in FIRST_NAME), None)
    surname = next((at for at, term in enumerate(terms) if term in SURNAME), None)
    if first is not None and surname is not None:
        return Heading.FIRST_NAME_AND_SURNAME if first < surname else Heading.SURNAME_AND_FIRST_NAME
    if first is not None:
        return Heading.FIRST_NAME
    if surname is not None:
        return Heading.SURNAME
    return None if NAME.isdisjoint(terms) else Heading.NAME


def is_note(text: str, *, lacks_first_name: bool = False) -> bool:
    """Whether the text is a title, a total, a signature or the like."""
    terms = vocabulary.terms(re.sub(r" \S+\.( \d+)?$", "", text))  # Skip a mark, as in "Jan Rok.".
    if not vocabulary.STAFF.isdisjoint(terms) or text.startswith("p. "):
        return True
    if text.startswith(FORMULA_OR_TAG):  # Kept as a name, whatever words it has.
        return False
    label, colon, _ = text.partition(":")
    spelled = [term for term in vocabulary.terms(label) if term.isalpha()]
    if any(map(vocabulary.is_first_name, spelled[:2])):  # A child may well be called Anna Klasa.
        return len(spelled) > 2 and spelled[0] in NOTES
    if not NOTES_OR_NAMES.isdisjoint(terms[:1]) and (
        lacks_first_name or re.match(r"\w+ \d|[A-Z]\w+ [a-z]+\b(?! [A-Z])", text)
    ):
        return True  # "Page 1" and "Stan na dziś", but not "Stan" or "Page Smith".
    return bool(colon) or text.startswith(("# ", "// ")) or not NOTES.isdisjoint(terms[:2])
