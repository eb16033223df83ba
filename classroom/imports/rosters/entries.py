"""Splits a pupil's cell into the parts of the name, without deciding which is the first name."""

import re
from dataclasses import dataclass
from itertools import takewhile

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
MARKED = re.compile(rf"(\S+) ((?:{vocabulary.WORD.pattern}\.|{LETTER})(?: \d{{1,3}})?|\d{{1,3}})")
MOST_WORDS = 5
LONGEST_PLAIN_MARK = 2


@dataclass(frozen=True, repr=False)
class Entry:
    parts: tuple[str, ...]  # Single words, unless a comma or the edge of a cell has divided them.
    mark: str = ""  # The "K." or "2" that the list already has after a first name.
    has_comma: bool = False

    @property
    def is_full(self) -> bool:
        return len(self.parts) > 1


def name_words(cell: str) -> list[str]:
    """Return the words of the name in a cell, without numbering and remarks. A sentence gives none."""
    text = JOINTS.sub(" ", ASIDES.sub(" ", NUMBERING.sub("", cell)))
    tokens = (token.strip(".,;") for token in text.replace(",", ", ").split())
    found = list(takewhile(lambda token: not NUMBER.fullmatch(token), tokens))
    capitals = list(takewhile(lambda word: not _is_common(word), found))
    if sum(word[0].isupper() for word in capitals) > 1:
        found = capitals
    if any(map(_is_common, found)) and len(found) > 1 and not _is_casually_typed(found):
        return []
    return [word for word in found if not _is_initial(word)] if len(found) <= MOST_WORDS else []


def entry_in(cell: str, column: list[str]) -> Entry | None:
    """Parse a cell that has the whole name. `column` is all the column's cells, to find namesakes."""
    marked = MARKED.fullmatch(NUMBERING.sub("", cell))
    if marked and _is_mark(marked, column) and len(name := name_words(marked[1])) == 1:
        return Entry((name[0],), mark=marked[2])
    left, _, right = cell.partition(",")
    before, after = name_words(left), name_words(right)
    if len(before) > 1 and any(map(vocabulary.is_first_name, before)):  # The rest is a remark.
        return _whole(before)
    if before and after:
        return Entry((" ".join(before), " ".join(after)), has_comma=True)
    return _whole(before)


def entry_across(left: str, right: str) -> Entry | None:
    """Parse two cells that have the first name and the surname, in either order."""
    parts = [name_words(cell) or re.findall(rf"^{LETTER}(?=\.?$)", cell) for cell in (left, right)]
    if all(parts):
        return Entry(tuple(" ".join(part) for part in parts))
    alone = parts[0] or parts[1]
    return _whole(alone) if any(map(vocabulary.is_first_name, alone)) else None


def _whole(name: list[str]) -> Entry | None:
    if len(name) > 2 and vocabulary.is_patronymic(name[-1]):
        name = name[:-1]
    return Entry(tuple(name)) if name else None


def _is_mark(marked: re.Match[str], column: list[str]) -> bool:
    """Whether the text after a first name is an abbreviation or a number, and not a whole surname.

    More than two letters count as an abbreviation only if a namesake shares all but the last.
    """
    letters = vocabulary.WORD.match(marked[2])
    if not letters or len(re.findall(LETTER, letters[0])) <= LONGEST_PLAIN_MARK:
        return True
    shared = f"{marked[1]} {letters[0][:-1]}".rstrip("-'").casefold()
    return sum(shared in cell.casefold() for cell in column) > 1


def _is_common(word: str) -> bool:
    return word.islower() and vocabulary.is_word(word) and not vocabulary.is_particle(word)


def _is_casually_typed(name: list[str]) -> bool:
    """Whether these are names with capitals left out, and not a sentence."""
    known = sum(vocabulary.likeness(word) != 0 for word in name)
    return known >= len(name) - 1 or (len(name) == 2 and name[0].islower())


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.lower() != word.upper()
