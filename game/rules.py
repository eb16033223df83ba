"""A game's rule switches and setup. Each game keeps its own copy, so a later release cannot change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from game.board import VALLEY, Board
from game.exercises import EXERCISES, Exercise, Use
from game.items import NOTHING, Bag
from game.places import DICE, SMITHY, Face, Smithy
from game.riddles.practice import Practice


class Ending(StrEnum):
    FIRST = "first"
    ORDER = "order"
    ALL = "all"


class Pace(StrEnum):
    IN_TURNS = "in_turns"
    TOGETHER = "together"


@dataclass(frozen=True)
class Rules:
    """The switches for optional rules. The defaults are the printed game."""

    ending: Ending = Ending.FIRST
    duels: bool = False
    horse: bool = False
    trade: bool = False
    pace: Pace = Pace.IN_TURNS
    counting: bool = False  # Done is enabled only when the exercise's count has run out.

    gates: bool = False
    joining_in: bool = False  # Everyone does each exercise along with the player whose turn it is.
    regular_after: int | None = None  # The visits to a place that make a pawn a regular there.
    quests: bool = False
    rest: float = 15  # Seconds between a knight's quests.
    herald_every: float | None = None  # Seconds of play between calls. The teacher can call in any game.
    fanfare: float = 10  # The fanfare's least length, in seconds.
    head_start: Bag = NOTHING
    stones_each: int = 0  # The size of the class's castle, for each kit that is being filled.
    shape: bool = False  # Whether the lesson has a schedule: a warm-up and a closing.
    minutes: int | None = None  # The whole lesson's length, which sets the bell. None for no bell.
    closes_early: bool = True  # The bell rings as soon as the game is decided.
    ceremony_seconds: float = 40  # Kept free at the end of `minutes`.

    # A chapter's.
    story: bool = False  # Its story comes before the warm-up.
    vote_after: float | None = None  # Seconds into the lesson from which the class's vote is due.
    true_stones: bool = False  # The closing lays none, so knights go on building.
    builds_until_bell: bool = False  # Without it, they stop at the bell's warning if the building is done.
    no_empty_visits: bool = False  # A visit that gives nothing else brings a stone.
    finds: int = 0  # How many lie on the squares at a time.
    wanderer: bool = False
    barred: tuple[str, ...] = ()  # The squares that are closed until the class has laid enough stones.
    lifts_by_choice: bool = False  # A knight picks who gets a lift.
    one_kit: bool = False  # The pawns fill one kit together.

    def __post_init__(self) -> None:
        if self.pace is Pace.TOGETHER and (self.duels or self.trade):
            raise ValueError("duels and trade need a game in turns")
        if self.pace is Pace.TOGETHER and self.joining_in:
            raise ValueError("joining in needs a game in turns")
        if self.pace is Pace.TOGETHER and self.one_kit:
            raise ValueError("one kit needs a game in turns")
        if self.pace is Pace.IN_TURNS and self.quests and not self.one_kit:
            raise ValueError("quests need a game played together, or one kit")
        if self.minutes is not None and not self.shape:
            raise ValueError("a bell needs the lesson's shape")


@dataclass(frozen=True)
class Setup:
    """All that a game is played with: its rules, board, dice and exercises."""

    rules: Rules = field(default_factory=Rules)
    board: Board = VALLEY
    dice: Mapping[str, tuple[Face, ...]] = field(default_factory=lambda: DICE)
    smithy: Smithy = SMITHY
    exercises: Mapping[str, Exercise] = field(default_factory=lambda: EXERCISES)
    switched_off: tuple[str, ...] = ()  # They stay in `exercises`, since a pawn may be in the middle of one.
    variety: int = 0  # Any number. It decides the order in which exercises come.
    practice: Practice | None = None  # The switch for riddles: at gates, before quests and from the herald.
    chapter: str | None = None  # Its key, for the screens. What it changes in play is in the other fields.
    first_calls: tuple[str, ...] = ()  # The herald's calls that come before the others.

    def __hash__(self) -> int:
        """Hash two fields only, since the mappings are unhashable. `advice` caches by setup."""
        return hash((self.variety, self.switched_off))

    @cached_property
    def barred_board(self) -> Board:
        """The board while its barred road is closed."""
        return self.board.without(self.rules.barred)

    @cached_property
    def exercises_for(self) -> Mapping[Use, tuple[str, ...]]:
        """The keys of the exercises that are on, by use. Sorted, since a database may reorder a mapping."""
        keys = sorted(self.exercises.keys() - self.switched_off)
        return {use: tuple(key for key in keys if self.exercises[key].use is use) for use in Use}

    @property
    def has_quests(self) -> bool:
        """Whether knights go on quests: the rule is on, and not every quest is switched off."""
        return self.rules.quests and bool(self.exercises_for[Use.QUEST])
