"""What a pawn is being asked. Each pawn has a phase of its own."""

from dataclasses import dataclass

from game.actions import Offer
from game.riddles.riddle import Riddle
from game.tagged import Tagged


@dataclass(frozen=True)
class Waiting(Tagged):
    """Waiting for its turn."""


@dataclass(frozen=True)
class Rolling(Tagged):
    """About to roll the dice to move."""


@dataclass(frozen=True)
class Moving(Tagged):
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Visiting(Tagged):
    """About to roll the place's die."""


@dataclass(frozen=True)
class Choosing(Tagged):
    """A regular, about to pick the die's face."""


@dataclass(frozen=True)
class Exercising(Tagged):
    """A printed task, a quest, or a gate's or guest's exercise. Its count stops at `count_ends`."""

    exercise: str
    reward: str | None
    count_ends: float
    counted: bool
    riddle: Riddle | None = None  # The one just solved, whose answer the count chants.


@dataclass(frozen=True)
class Riddling(Tagged):
    """A riddle, at a gate or before a quest."""

    riddle: Riddle
    struck_out: tuple[int, ...] = ()  # The wrong choices that have been tried.
    closed_until: float | None = None  # The end of the wait after a wrong one, while it lasts.


@dataclass(frozen=True)
class Paying(Tagged):
    price: str
    reward: str


@dataclass(frozen=True)
class Selling(Tagged):
    reward: str


@dataclass(frozen=True)
class Buying(Tagged):
    """Choosing what to buy at the Forge."""


@dataclass(frozen=True)
class Trading(Tagged):
    """At the Market, free to make one offer to another player."""


@dataclass(frozen=True)
class Offering(Tagged):
    offer: Offer


@dataclass(frozen=True)
class Answering(Tagged):
    trader: int
    offer: Offer


@dataclass(frozen=True)
class Giving(Tagged):
    """A knight, about to pick who gets a lift."""

    takers: tuple[int, ...]  # In a random order, which does not tell who is furthest behind.


@dataclass(frozen=True)
class Resting(Tagged):
    """A knight, between quests or with nothing left to do."""

    until: float | None = None


@dataclass(frozen=True)
class Benched(Tagged):
    """Out of play until the teacher brings it back."""


Phase = (
    Waiting
    | Rolling
    | Moving
    | Visiting
    | Choosing
    | Riddling
    | Exercising
    | Paying
    | Selling
    | Buying
    | Trading
    | Offering
    | Answering
    | Giving
    | Resting
    | Benched
)
