"""Tidying and comparing children's first names."""

import unicodedata

from classroom.models import LONGEST_NAME
from classroom.refusals import RefusalCode, require


def tidy(name: str) -> str:
    """Return the name with single spaces and no invisible characters, perhaps empty. Refuse a long one."""
    visible = (c for c in name if c.isspace() or not unicodedata.category(c).startswith("C"))
    name = unicodedata.normalize("NFC", " ".join("".join(visible).split()))
    require(len(name) <= LONGEST_NAME, RefusalCode.NAME_TOO_LONG)
    return name


def is_among(name: str, names: list[str]) -> bool:
    """Return whether the name is in the list, ignoring case."""
    return name.casefold() in (other.casefold() for other in names)
