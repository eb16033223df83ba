"""Splits a pupil's cell into the parts of the name, without deciding which is the first name."""

import re
from dataclasses import dataclass
from itertools import groupby, takewhile

from classroom.imports.rosters import vocabulary
from classroom.imports.rosters.vocabulary import LETTER

NUMBERING = re.compile(r"^(?:(\d{1,3})(?:\.0)?(?:[.)]+\s*|\s+|$))?(?:[-*•·▪●]\s+|[•·▪●])?")
ASIDES = re.compile(
    r"""
    (?<!\w)\([^()]*\) | \[[^][]*\] | (?<=[ ])["„“][^"”]*["”]  # Remarks and nicknames.
    | (?<!\S)[^\s@]+@\S+ | \b\w+://\S+ | \d{5,}  # Addresses, PESEL and phone numbers.
    | ^\#\S+[!?A]$  # A spreadsheet's errors.
    """,
    re.VERBOSE,
)
JOINTS = re.compile(rf"(?<={LETTER})[_/.;|](?={LETTER})|\s-\s")
NUMBER = re.compile(r"[-+]?\d.*|[\W_]*")
MARKED = re.compile(rf"(.+?) ((?:{LETTER}+\.|{LETTER})(?: \d{{1,3}})?|\d{{1,3}})")
MOST_WORDS = 5


@dataclass(frozen=True, repr=False)
class Entry:
    words: tuple[str, ...]  # The first name alone, or the words of a full name in an order yet to be decided.
    surname: str = ""
    mark: str = ""  # The "K." or "2" that the list already has after a first name. It is kept.


def name_words(cell: str) -> list[str]:
    """Return the words of the name in a cell, without numbering and remarks. A sentence gives none."""
    text = JOINTS.sub(" ", ASIDES.sub(" ", NUMBERING.sub("", cell)))
    tokens = (token.strip(".,;") for token in text.replace(",", ", ").split())
    found = list(takewhile(lambda token: not NUMBER.fullmatch(token), tokens))
    capitals = list(takewhile(lambda word: not _is_common(word), found))
    if sum(word[0].isupper() for word in capitals) > 1:
        found = capitals
    unknown = sum(not vocabulary.likeness(word) for word in found)
    if any(map(_is_common, found)) and unknown > 1 and not (len(found) == 2 and found[0].islower()):
        return []
    # "Minh Anh" is one name, and an initial is none.
    spelled = (word for word in found if len(word) > 1 or not word.isalpha())
    runs = groupby(spelled, lambda word: vocabulary.fold(word) in vocabulary.SYLLABLES)
    name = [word for is_one, run in runs for word in ([" ".join(run)] if is_one else run)]
    return name if len(found) <= MOST_WORDS else []


def entry_in(cell: str, column: list[str], surname: str) -> Entry | None:
    """Parse a pupil's cell. Beside a cell with the surname it is kept whole. `column` shows the namesakes."""
    before, _comma, after = cell.partition(",")
    words, family = name_words(before), name_words(surname)
    if len(words) == 1 or not any(map(vocabulary.is_first_name, words)):  # Or else a remark follows.
        words += name_words(after)[:1]
    if words and family and not any(map(vocabulary.is_surname, words)):
        return Entry((" ".join([word for word in words if word not in family] or words),), surname)
    marked = MARKED.fullmatch(NUMBERING.sub("", cell))
    if marked and _is_mark(marked, column) and (given := name_words(marked[1])):
        is_given = len(given) == 1 or all(map(vocabulary.is_first_name, given))
        return Entry((" ".join(given),), mark=marked[2]) if is_given else Entry(tuple(given))
    if len(words) > 2 and vocabulary.fold(words[-1]).endswith(vocabulary.PATRONYMIC_ENDINGS):
        words.pop()
    return Entry((*words, *family), surname) if words else None


def is_numbered(cell: str) -> bool:
    return bool(NUMBERING.findall(cell)[0])


def _is_mark(marked: re.Match[str], column: list[str]) -> bool:
    """Whether an abbreviation follows a first name. Over two letters, it takes a namesake that needs them."""
    letters = marked[2].rstrip(". 0123456789")
    namesake = re.compile(rf"{re.escape(marked[1])}( {letters[:2]}|( \d+)?$)", re.IGNORECASE)
    is_needed = sum(bool(namesake.search(cell)) for cell in column) > 1
    return len(letters) <= 2 or (is_needed and not vocabulary.is_surname(letters))


def _is_common(word: str) -> bool:
    return word.islower() and vocabulary.is_word(word) and vocabulary.fold(word) not in vocabulary.PARTICLES
