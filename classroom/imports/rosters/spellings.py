"""Reads a file in other encodings, so that the teacher can choose by how the names are spelled."""

import re
from dataclasses import dataclass, field
from typing import Any

from classroom.imports.errors import AmbiguousRosterError, RosterError
from classroom.imports.rosters.reader import read_roster
from classroom.imports.tables.files import possible_encodings

# Spellings not worth offering: Cyrillic inside a Latin word, or the Chinese that a wrong UTF-16 gives.
IMPLAUSIBLE = re.compile(r"[A-Za-z]{2}[\u0400-\u04ff]|[\u0400-\u04ff][A-Za-z]{2}|[\u2e80-\uffff]")
SAMPLE_NAMES = 8


@dataclass(frozen=True)
class Spelling:
    """The names that a file gives in one encoding."""

    encoding: str
    names: tuple[str, ...] = field(repr=False)

    @property
    def sample(self) -> list[str]:
        """A few names to show, preferring those whose letters depend on the encoding."""
        return ([name for name in self.names if not name.isascii()] or list(self.names))[:SAMPLE_NAMES]


def other_spellings(data: bytes | str, *, encoding: str | None = None, **answers: Any) -> list[Spelling]:
    """Return each usable spelling that differs from what `read_roster` gives for the same arguments."""

    def names_in(encoding: str | None) -> tuple[str, ...]:
        try:
            return read_roster(data, encoding=encoding, **answers).names
        except AmbiguousRosterError as doubt:
            return tuple(name for option in doubt.options for name in option.names)
        except RosterError:
            return ()

    candidates = possible_encodings(data)
    if not candidates:
        return []
    seen, spellings = {names_in(encoding)}, []
    for candidate in candidates:
        names = names_in(candidate)
        if names and names not in seen and not any(map(IMPLAUSIBLE.search, names)):
            seen.add(names)
            spellings.append(Spelling(candidate, names))
    return spellings
