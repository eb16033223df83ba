"""What the whole board is doing. Each pawn's own question is its phase."""

from dataclasses import dataclass

from game.riddles.riddle import Riddle
from game.tagged import Tagged


@dataclass(frozen=True)
class Playing(Tagged):
    """Each pawn answers its own questions."""


@dataclass(frozen=True)
class Leading(Tagged):
    """Everyone exercises together, led from the classroom screen, and no pawn can act.

    The exercise's `use` tells the warm-up, a herald's call and the closing apart.
    The time before `starts` is for the space check, or for gathering.
    """

    exercise: str
    starts: float
    ends: float
    riddle: Riddle | None = None  # The herald's. Its answer is shown before `starts`, and then chanted.


@dataclass(frozen=True)
class Fanfare(Tagged):
    """The herald's warning. Play goes on, and running exercises finish before it ends."""

    ends: float
    call: Leading


@dataclass(frozen=True)
class Posing(Tagged):
    """The room answers the riddle of a herald's call by taking poses, and no pawn can act."""

    ends: float
    call: Leading


@dataclass(frozen=True)
class Story(Tagged):
    """The chapter's story is told, and no pawn can act."""

    starts: float
    ends: float


@dataclass(frozen=True)
class Voting(Tagged):
    """The room chooses how to finish its building by taking poses, and no pawn can act."""

    starts: float
    ends: float


@dataclass(frozen=True)
class Ceremony(Tagged):
    """The game is over."""


Stage = Playing | Fanfare | Posing | Leading | Story | Voting | Ceremony
Led = Story | Posing | Voting | Leading  # The stages in which the whole room attends to the classroom screen.
