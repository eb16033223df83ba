"""Reads a class list in any common layout, and returns only the first names."""

from classroom.imports.errors import AmbiguousRosterError, Cause, Option, RosterError
from classroom.imports.limits import LARGEST_FILE, MOST_PUPILS
from classroom.imports.rosters.reader import Roster, read_roster
from classroom.imports.rosters.spellings import other_spellings
from classroom.imports.tables.files import ENCODINGS

__all__ = [
    "ENCODINGS",
    "LARGEST_FILE",
    "MOST_PUPILS",
    "AmbiguousRosterError",
    "Cause",
    "Option",
    "Roster",
    "RosterError",
    "other_spellings",
    "read_roster",
]
