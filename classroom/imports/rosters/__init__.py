"""Reads a class list as teachers really have it, and keeps nothing but the first names."""

from classroom.imports.errors import AmbiguousRosterError, Cause, Option, Question, RosterError
from classroom.imports.limits import LARGEST_FILE, MOST_PUPILS
from classroom.imports.rosters.reader import Roster, read_roster

__all__ = [
    "LARGEST_FILE",
    "MOST_PUPILS",
    "AmbiguousRosterError",
    "Cause",
    "Option",
    "Question",
    "Roster",
    "RosterError",
    "read_roster",
]
