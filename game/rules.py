"""What a game is played by. Each game keeps its own copy, so a later release cannot change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.board import VALLEY, Board
from game.exercises import EXERCISES, Exercise
from game.places import DICE, SMITHY, Face, Smithy


class Ending(StrEnum):
    FIRST = "first"
    ORDER = "order"
    ALL = "all"


class Pace(StrEnum):
    IN_TURNS = "in_turns"
    TOGETHER = "together"


@dataclass(frozen=True)
class Rules:
    """The switches. The defaults are the printed game."""

    ending: Ending = Ending.FIRST
    duels: bool = False
    horse: bool = False
    trade: bool = False
    pace: Pace = Pace.IN_TURNS
    counting: bool = False  # Done wakes only when the exercise has been counted out.

    def __post_init__(self) -> None:
        if self.pace is Pace.TOGETHER and (self.duels or self.trade):
            raise ValueError("duels and trade need a game in turns")


@dataclass(frozen=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    board: Board = VALLEY
    dice: Mapping[str, tuple[Face, ...]] = field(default_factory=lambda: DICE)
    smithy: Smithy = SMITHY
    exercises: Mapping[str, Exercise] = field(default_factory=lambda: EXERCISES)
