"""Reads a class list as teachers really have it, and keeps nothing but the first names."""

from classroom.rosters.errors import AmbiguousRosterError, Cause, Option, Question, RosterError
from classroom.rosters.limits import LARGEST_FILE, MOST_PUPILS
from classroom.rosters.reader import Roster, read_roster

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
