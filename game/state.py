"""A game at one moment."""

from dataclasses import dataclass, field

from game.board import START
from game.events import Event
from game.items import NOTHING, Bag
from game.phases import Benched, Phase, Waiting
from game.rules import Setup


@dataclass(frozen=True)
class Effort:
    """A pawn's exercises so far. `seconds` are the nominal seconds of the confirmed ones."""

    confirmed: int = 0
    passed: int = 0
    seconds: float = 0


@dataclass(frozen=True)
class Pawn:
    at: str = START
    has: Bag = NOTHING
    phase: Phase = field(default_factory=Waiting)
    prompt: int = 0  # Rises with each new question, so that an answer can name the one it is for.
    asked_at: float = 0
    story: tuple[Event, ...] = ()  # What befell it since its last action.
    effort: Effort = Effort()
    knighted_at: float | None = None

    @property
    def is_seeking(self) -> bool:
        """Whether it is still after the kit: neither a knight nor on the bench."""
        return self.knighted_at is None and not isinstance(self.phase, Benched)


@dataclass(frozen=True)
class State:
    setup: Setup
    pawns: tuple[Pawn, ...]
    turn: int | None = None  # Whose turn it is, in a game in turns.
    knights: tuple[int, ...] = ()
    over: bool = False

    def others_seeking(self, pawn: int) -> list[int]:
        return [index for index, other in enumerate(self.pawns) if index != pawn and other.is_seeking]
