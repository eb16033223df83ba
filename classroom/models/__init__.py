"""The models. A session has games, a pawn stands for pupils, and a device controls pawns.

Only `classroom.commands` writes to a session and what belongs to it.
"""

from classroom.models.classes import LONGEST_NAME, ListedPupil, SchoolClass
from classroom.models.damage import DAMAGE
from classroom.models.games import Game, LogEntry
from classroom.models.housekeeping import ClockReading, PendingScrub
from classroom.models.questions import LessonQuestions, QuestionSet
from classroom.models.results import Castle, Result
from classroom.models.seats import ClaimState, Device, Pawn, Pupil
from classroom.models.sessions import LARGEST_TABLE, MOST_PAWNS, Session, Status, new_token
from classroom.models.teachers import AccountLink, Retention, Teacher

__all__ = [
    "DAMAGE",
    "LARGEST_TABLE",
    "LONGEST_NAME",
    "MOST_PAWNS",
    "AccountLink",
    "Castle",
    "ClaimState",
    "ClockReading",
    "Device",
    "Game",
    "LessonQuestions",
    "ListedPupil",
    "LogEntry",
    "Pawn",
    "PendingScrub",
    "Pupil",
    "QuestionSet",
    "Result",
    "Retention",
    "SchoolClass",
    "Session",
    "Status",
    "Teacher",
    "new_token",
]
