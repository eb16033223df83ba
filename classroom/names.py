"""Tidying and comparing children's first names."""

import re
import unicodedata
from collections.abc import Iterable

from classroom.models import LONGEST_NAME
from classroom.refusals import RefusalCode, require

SAME_SIGNS = str.maketrans("\u2018\u2019\u02bc\u00b4`\u2010\u2011\u2013\u2014", "'''''----")
SAME_LETTERS = str.maketrans("\u0456", "i")  # A keyboard without Ukrainian has only the Latin one.


def tidy(name: str) -> str:
    """Return the name with single spaces and no invisible characters, perhaps empty. Refuse a long one."""
    visible = (c for c in name if c.isspace() or not unicodedata.category(c).startswith("C"))
    name = unicodedata.normalize("NFC", " ".join("".join(visible).split()))
    require(len(name) <= LONGEST_NAME, RefusalCode.NAME_TOO_LONG)
    return name


def key(name: str) -> str:
    """Return what is the same in a name however it is typed: in any case, with any apostrophe or dash."""
    return (
        unicodedata.normalize("NFKC", name.translate(SAME_SIGNS))
        .casefold()
        .translate(SAME_LETTERS)
        .rstrip(".")
    )


def plain_key(name: str) -> str:
    """Return `key` without accents, as a keyboard that lacks them would type the name."""
    letters = unicodedata.normalize("NFD", key(name)).replace("ł", "l")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def is_among(name: str, names: Iterable[str]) -> bool:
    return key(name) in map(key, names)


def split(typed: str) -> list[str]:
    """Return the different names in a team's list, such as "Jan, Staś"."""
    return unique(re.split(r"[,;]", typed))


def unique(typed: Iterable[str]) -> list[str]:
    """Tidy names, and leave out the empty ones and any repeats."""
    found: dict[str, str] = {}
    for name in filter(None, map(tidy, typed)):
        found.setdefault(key(name), name)
    return list(found.values())
