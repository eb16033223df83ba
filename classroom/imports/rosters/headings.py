"""Recognises column headings, titles and footers, so that they are not taken for pupils."""

import re
from enum import Enum, auto

from classroom.imports.rosters import vocabulary


class Heading(Enum):
    FIRST_NAME = auto()
    SURNAME = auto()
    FIRST_NAME_AND_SURNAME = auto()
    SURNAME_AND_FIRST_NAME = auto()
    NAME = auto()  # "Name" or "Pupil", which may mean any of the above.


FIRST_NAME = vocabulary.listed("first_name_headings")
SURNAME = vocabulary.listed("surname_headings")
BOTH = vocabulary.listed("surname_and_first_name_headings")
NAME = vocabulary.listed("name_headings")
# The words that a heading of pupils' names may have. This rules out "Mother's name" and "School name".
ALLOWED = FIRST_NAME | SURNAME | BOTH | NAME | vocabulary.listed("heading_fillers")
NOTES = vocabulary.listed("notes") | vocabulary.ADULTS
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


def is_note(text: str) -> bool:
    """Whether the text is a title, a total, a signature or the like, and not a pupil."""
    terms = vocabulary.terms(re.sub(r" \S+\.( \d+)?$", "", text))  # Skip a mark, as in "Jan Rok.".
    if not vocabulary.STAFF.isdisjoint(terms):
        return True
    if text.startswith(FORMULA_OR_TAG):  # Kept as a name, whatever words it has.
        return False
    label, colon, _ = text.partition(":")
    spelled = [term for term in vocabulary.terms(label) if term.isalpha()]
    if any(map(vocabulary.is_first_name, spelled[:2])):  # A child may well be called Anna Page.
        return len(spelled) > 2 and spelled[0] in NOTES
    return bool(colon) or text.startswith(("# ", "// ")) or not NOTES.isdisjoint(terms[:2])


def opens_adults(text: str) -> bool:
    """Whether the line, such as "Parents:", starts a section that lists adults."""
    terms = vocabulary.terms(text)
    return vocabulary.mentions_adult(text) and NOTES.issuperset(terms)
