"""A game at one moment."""

from dataclasses import dataclass, field

from game.board import START
from game.events import Event
from game.exercises import Use
from game.items import NOTHING, Bag
from game.phases import Benched, Phase, Waiting
from game.rules import Ending, Setup
from game.stages import Ceremony, Leading, Playing, Stage


@dataclass(frozen=True)
class Effort:
    """A pawn's exercises so far, in nominal seconds."""

    confirmed: int = 0
    passed: int = 0
    seconds: float = 0  # Of the confirmed ones.
    led_seconds: float = (
        0  # Along with the class, or with the player whose turn it was. Nobody confirms them.
    )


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
    lift: bool = False
    present_since: float = 0
    recent: tuple[str, ...] = ()  # Its last few exercises.
    visits: Bag = NOTHING  # By place.
    turns: int = 0  # The present or coming one included.
    steps: int = 0
    quests: int = 0
    lifts_given: int = 0

    @property
    def is_benched(self) -> bool:
        return isinstance(self.phase, Benched)

    @property
    def is_seeking(self) -> bool:
        """Whether it is still after the kit: neither a knight nor on the bench."""
        return self.knighted_at is None and not self.is_benched


@dataclass(frozen=True)
class State:
    setup: Setup
    pawns: tuple[Pawn, ...]
    turn: int | None = None  # Whose turn it is, in a game in turns.
    knights: tuple[int, ...] = ()
    stage: Stage = field(default_factory=Playing)
    bell: float | None = None  # When the closing begins.
    bell_is_near: bool = False
    herald_due: float | None = None
    calls: tuple[str, ...] = ()  # The herald's, so far.
    recent: tuple[str, ...] = ()  # The board's last few exercises, where everyone joins in.
    stones: int = 0  # It goes on rising when the castle is finished.
    castle: int = 0  # The stones that finish it.

    @property
    def over(self) -> bool:
        return isinstance(self.stage, Ceremony)

    @property
    def bell_has_rung(self) -> bool:
        """Whether play has stopped for good: the closing is on, or the game is over."""
        if isinstance(self.stage, Leading):
            return self.setup.exercises[self.stage.exercise].use is Use.CLOSING
        return self.over

    @property
    def is_decided(self) -> bool:
        """Whether there are as many knights as the ending asks for."""
        ending = self.setup.rules.ending
        if not self.knights or ending is Ending.FIRST:
            return bool(self.knights)
        has_closing = self.setup.rules.shape
        # Only a lesson's closing does right by a child on the bench, so any other game waits for them.
        left = [pawn for pawn in self.pawns if (pawn.is_seeking if has_closing else pawn.knighted_at is None)]
        return len(left) <= (1 if ending is Ending.ORDER else 0)

    @property
    def present(self) -> list[int]:
        return [index for index, pawn in enumerate(self.pawns) if not pawn.is_benched]

    def others_seeking(self, pawn: int) -> list[int]:
        return [index for index, other in enumerate(self.pawns) if index != pawn and other.is_seeking]

    def recent_for(self, pawn: int) -> tuple[str, ...]:
        return self.recent if self.setup.rules.joining_in else self.pawns[pawn].recent
