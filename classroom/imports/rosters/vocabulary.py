"""Classifies single words as first names, surnames and so on, by the lists in vocabulary.toml."""

import re
import tomllib
import unicodedata
from importlib.resources import files

LETTER = r"[^\W\d_]"
WORD = re.compile(rf"{LETTER}+(?:[-']{LETTER}+)*")
UNWRITTEN = re.compile(r"[\u0300-\u036f']")
# The signs that a wrong encoding gives do not end a term, or a garbled "Mróz" would be read as "Mr".
TERM = re.compile(r"(?:[^\W_]|[¢£¥¦©¬¯±¶\u02d8-\u02dd\ufffd])+")
SHORTEST_STEM = 2


def fold(text: str) -> str:
    """Remove case, accents and apostrophes for comparison, since people type them inconsistently."""
    return UNWRITTEN.sub("", unicodedata.normalize("NFD", text.casefold())).replace("ł", "l")


_LISTS = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))


def listed(name: str) -> frozenset[str]:
    return frozenset(fold(_LISTS[name]).split())


SYLLABLES = listed("syllables")
FIRST_NAMES = listed("first_names") | SYLLABLES
SURNAMES = listed("surnames")
SURNAME_ENDINGS = tuple(listed("surname_endings"))
PATRONYMIC_ENDINGS = tuple(listed("patronymic_endings"))
PARTICLES = listed("particles")
STAFF = listed("staff")
ADULTS = STAFF | listed("family")
ROLE_HEADINGS = listed("role_headings")
PUPIL_ROLES = listed("pupil_roles")


def terms(text: str) -> list[str]:
    return TERM.findall(fold(text))


def is_word(text: str) -> bool:
    return WORD.fullmatch(text) is not None


def is_first_name(word: str) -> bool:
    return all(part in FIRST_NAMES for part in re.split("[- ]", fold(word)))


def is_surname(word: str) -> bool:
    return any(
        part in SURNAMES or part[SHORTEST_STEM:].endswith(SURNAME_ENDINGS)
        for part in fold(word).split("-")
        if part not in FIRST_NAMES
    )


def likeness(word: str) -> int:
    """Return 1 for a first name, -1 for a surname, and 0 for an unknown word."""
    return is_first_name(word) - is_surname(word)


def mentions_adult(text: str) -> bool:
    return not ADULTS.isdisjoint(terms(text))
