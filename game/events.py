"""The events that a step produces. They drive the animation, explain outcomes and feed the summaries."""

from dataclasses import dataclass
from enum import StrEnum

from game.actions import Offer
from game.board import Route
from game.items import Bag
from game.riddles.riddle import Riddle
from game.stages import Stage
from game.tagged import Tagged


@dataclass(frozen=True)
class Rolled(Tagged):
    pawn: int
    dice: tuple[int, ...]
    place: str | None = None  # The place whose die was rolled. None for a roll to move.


@dataclass(frozen=True)
class Chose(Tagged):
    """A regular picked the die's face."""

    pawn: int
    face: int
    place: str


@dataclass(frozen=True)
class Moved(Tagged):
    pawn: int
    path: Route


@dataclass(frozen=True)
class Blocked(Tagged):
    """The roll left no legal route."""

    pawn: int


@dataclass(frozen=True)
class Score:
    dice: tuple[int, ...]
    bonuses: Bag

    @property
    def total(self) -> int:
        return sum(self.dice) + sum(self.bonuses.values())


@dataclass(frozen=True)
class Duelled(Tagged):
    """A duel was fought. The scores are those of its deciding roll."""

    pawn: int
    defender: int
    attack: Score
    defence: Score
    loser: int


@dataclass(frozen=True)
class Exchanged(Tagged):
    """A pawn gained or spent items, other than by trade: a gift, a reward, a payment, a sale or training."""

    pawn: int
    spent: Bag
    gained: Bag


class Reason(StrEnum):
    ALREADY_HELD = "already_held"
    CANNOT_PAY = "cannot_pay"
    NOTHING_TO_SELL = "nothing_to_sell"
    DECLINED = "declined"


@dataclass(frozen=True)
class LeftEmptyHanded(Tagged):
    pawn: int
    reason: Reason
    items: tuple[str, ...] = ()  # What was already held, or what was wanted as payment.


@dataclass(frozen=True)
class BroughtStone(Tagged):
    """A visit gave nothing else, so it brought a stone. The fields are those of `LeftEmptyHanded`."""

    pawn: int
    reason: Reason
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Found(Tagged):
    pawn: int
    square: str


@dataclass(frozen=True)
class MetGuest(Tagged):
    pawn: int


@dataclass(frozen=True)
class GuestMoved(Tagged):
    square: str


@dataclass(frozen=True)
class RoadOpened(Tagged):
    pawn: int  # Who laid the stone that opened it.


@dataclass(frozen=True)
class Voted(Tagged):
    choice: int


@dataclass(frozen=True)
class Passed(Tagged):
    pawn: int
    exercise: str | None = None


@dataclass(frozen=True)
class Confirmed(Tagged):
    pawn: int
    exercise: str
    seconds: float


@dataclass(frozen=True)
class Counted(Tagged):
    """An exercise's count ran out, so Done can now be tapped."""

    pawn: int


@dataclass(frozen=True)
class RiddleAnswered(Tagged):
    """A choice was tapped. It is only for the log, since nobody else may see a wrong one."""

    pawn: int
    riddle: Riddle
    choice: int
    is_first_try: bool


@dataclass(frozen=True)
class RiddleAsked(Tagged):
    """A knight's rest has ended, with the riddle before a quest."""

    pawn: int


@dataclass(frozen=True)
class RiddleReopened(Tagged):
    """The wait after a wrong answer is over."""

    pawn: int


@dataclass(frozen=True)
class Answered(Tagged):
    pawn: int  # Who made the offer.
    offer: Offer
    accepted: bool


@dataclass(frozen=True)
class Knighted(Tagged):
    pawn: int


@dataclass(frozen=True)
class Skipped(Tagged):
    """The teacher skipped the pawn's open question."""

    pawn: int


@dataclass(frozen=True)
class Admitted(Tagged):
    pawn: int


@dataclass(frozen=True)
class SentToBench(Tagged):
    pawn: int


@dataclass(frozen=True)
class BroughtBack(Tagged):
    pawn: int


@dataclass(frozen=True)
class QuestBegan(Tagged):
    pawn: int
    exercise: str


@dataclass(frozen=True)
class LiftGiven(Tagged):
    pawn: int
    taker: int
    was_picked: bool = False


@dataclass(frozen=True)
class Rode(Tagged):
    """A lift was used. A plain `Moved` follows, for everyone to see."""

    pawn: int
    place: str


@dataclass(frozen=True)
class StageChanged(Tagged):
    stage: Stage


@dataclass(frozen=True)
class BellNeared(Tagged):
    """The bell will ring soon."""


@dataclass(frozen=True)
class BellMoved(Tagged):
    bell: float


Event = (
    Rolled
    | Chose
    | Moved
    | Blocked
    | Duelled
    | Exchanged
    | LeftEmptyHanded
    | BroughtStone
    | Found
    | MetGuest
    | GuestMoved
    | RoadOpened
    | Voted
    | Passed
    | Confirmed
    | Counted
    | RiddleAnswered
    | RiddleAsked
    | RiddleReopened
    | Answered
    | Knighted
    | Skipped
    | Admitted
    | SentToBench
    | BroughtBack
    | QuestBegan
    | LiftGiven
    | Rode
    | StageChanged
    | BellNeared
    | BellMoved
)

PRIVATE = (LiftGiven, Rode)  # Shown only through the stories of the pawns that they concern.
