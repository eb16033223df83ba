"""The state of a game at one moment. Times are in seconds of lesson time, and pawns are known by index."""

from dataclasses import dataclass, field

from game.board import START, Board
from game.events import Event
from game.exercises import Use
from game.items import NOTHING, Bag
from game.phases import Benched, Phase, Waiting
from game.riddles.learner import Learner
from game.rules import Ending, Setup
from game.stages import Ceremony, Leading, Playing, Stage

BARRED_FOR_ONE_IN = 3  # The barred road opens at a third of the building's stones.


@dataclass(frozen=True)
class Effort:
    """A pawn's exercises so far, in nominal seconds."""

    confirmed: int = 0  # How many ended with Done.
    passed: int = 0  # How many ended with Pass.
    seconds: float = 0  # The total length of the confirmed ones.
    led_seconds: float = 0  # Done with the class, or with the player whose turn it was. Never confirmed.


@dataclass(frozen=True)
class Tally:
    """A pawn's riddles so far, without those that the whole room answered."""

    tried: int = 0
    right: int = 0  # At the first try.


@dataclass(frozen=True)
class Pawn:
    """One player's or team's part of the state."""

    at: str = START  # The spot where it stands.
    has: Bag = NOTHING  # Its cards and tokens.
    phase: Phase = field(default_factory=Waiting)  # What it is being asked.
    prompt: int = 0  # The number of its open question, so that an answer can name the one it is for.
    asked_at: float = 0  # When that question was asked, or when play resumed after a group exercise.
    story: tuple[Event, ...] = ()  # The events that concerned it since its last action.
    effort: Effort = Effort()
    knighted_at: float | None = None  # When it completed its kit in play. The ceremony does not set it.
    lift: bool = False  # Whether it holds a lift: one ride to any place, in place of a roll.
    present_since: float = 0  # When it joined late or left the bench. Group exercises count from then.
    recent: tuple[str, ...] = ()  # The keys of its last few exercises, to vary the next one.
    visits: Bag = NOTHING  # How often it has been in each place.
    turns: int = 0  # How many turns it has had, with the present or coming one.
    steps: int = 0  # How many steps it has walked. Rides do not count.
    quests: int = 0  # How many quests it has finished as a knight.
    lifts_given: int = 0
    stones: int = 0  # How many of the board's stones it has laid.
    riddles: Tally = Tally()
    learners: tuple[Learner, ...] = ()  # Its child's step in the topic, or that of each member of its team.
    spare_lifts: int = 0  # Those that knights picked it for while it held one already.
    taken: tuple[str, ...] = ()  # The squares of the finds that it has taken since they were laid.
    has_met_wanderer: bool = False  # At the wanderer's present stop.

    def go(self, members: int) -> int:
        """Return which of so many members has the present turn."""
        return (self.turns - 1) % members

    @property
    def is_benched(self) -> bool:
        return isinstance(self.phase, Benched)

    @property
    def is_seeking(self) -> bool:
        """Whether it is still after the kit: neither a knight nor on the bench."""
        return self.knighted_at is None and not self.is_benched


@dataclass(frozen=True)
class State:
    """One board's game. It is immutable: each step returns a new one."""

    setup: Setup
    pawns: tuple[Pawn, ...]
    turn: int | None = None  # Whose turn it is, in a game in turns.
    knights: tuple[int, ...] = ()  # The pawns that are knights, in the order of knighting.
    stage: Stage = field(default_factory=Playing)  # What the whole board is doing.
    bell: float | None = None  # When play stops and the closing begins. None if no time is set.
    bell_is_near: bool = False  # Whether the bell's warning is on. It stops the herald's regular calls.
    herald_due: float | None = None  # When the herald's next regular call is due.
    calls: tuple[str, ...] = ()  # The keys of the exercises that the herald has called so far.
    recent: tuple[str, ...] = ()  # The last few exercises. It replaces `Pawn.recent` if everyone joins in.
    stones: int = 0  # The stones laid so far. It may exceed `castle`.
    castle: int = 0  # The stones needed to finish the castle. 0 if the game has none.
    latest: tuple[Event, ...] = ()  # In a game in turns, the events of the last action or skip.
    room: Learner | None = None  # In a game in turns, the step of all who answer its riddles together.
    room_riddles: int = 0  # How many riddles the whole room has answered, the herald's included.
    calls_done: int = 0  # How many of `calls` the class has done to the end.
    vote_due: float | None = None  # When the vote is due. None once it has been put, or if there is none.
    choice: int | None = None  # The option that won it.
    finds: tuple[str, ...] = ()  # The squares where finds lie.
    found: int = 0  # How many have been taken in all.
    wanderer: str | None = None  # The square where the wanderer stands.
    wanderer_leaves: float | None = None

    @property
    def over(self) -> bool:
        return isinstance(self.stage, Ceremony)

    @property
    def road_opens_at(self) -> int:
        """The number of stones at which the barred road opens."""
        return self.castle // BARRED_FOR_ONE_IN

    @property
    def barred(self) -> tuple[str, ...]:
        """The squares that are closed now."""
        return self.setup.rules.barred if self.stones < self.road_opens_at else ()

    @property
    def board(self) -> Board:
        """The board as it can be walked now."""
        return self.setup.barred_board if self.barred else self.setup.board

    @property
    def bell_has_rung(self) -> bool:
        """Whether play has stopped for good: the closing is on, or the game is over."""
        if isinstance(self.stage, Leading):
            return self.setup.exercises[self.stage.exercise].use is Use.CLOSING
        return self.over

    @property
    def is_building(self) -> bool:
        """Whether a chapter goes on even if all are knights: until it is built, and its time is up."""
        rules = self.setup.rules
        has_time = self.bell is not None and (rules.builds_until_bell or not self.bell_is_near)
        return rules.true_stones and self.setup.has_quests and (self.stones < self.castle or has_time)

    @property
    def is_decided(self) -> bool:
        """Whether there are as many knights as the ending asks for, and they need not go on building."""
        if self.is_building:
            return False
        ending = self.setup.rules.ending
        if not self.knights or ending is Ending.FIRST:
            return bool(self.knights)
        has_closing = self.setup.rules.shape
        # A closing completes a benched child's kit too. A game without one waits for that child.
        left = [pawn for pawn in self.pawns if (pawn.is_seeking if has_closing else pawn.knighted_at is None)]
        return len(left) <= (1 if ending is Ending.ORDER else 0)

    @property
    def present(self) -> list[int]:
        """The indexes of the pawns that are not on the bench."""
        return [index for index, pawn in enumerate(self.pawns) if not pawn.is_benched]

    def others_seeking(self, pawn: int) -> list[int]:
        return [index for index, other in enumerate(self.pawns) if index != pawn and other.is_seeking]

    def finds_for(self, pawn: int) -> tuple[str, ...]:
        """Return the squares of the finds that a pawn can still take."""
        return tuple(square for square in self.finds if square not in self.pawns[pawn].taken)

    def wanderer_for(self, pawn: int) -> str | None:
        """Return the wanderer's square, unless the pawn has met them there."""
        return None if self.pawns[pawn].has_met_wanderer else self.wanderer

    def recent_for(self, pawn: int) -> tuple[str, ...]:
        """Return a pawn's last few exercises, which are the board's if everyone joins in."""
        return self.recent if self.setup.rules.joining_in else self.pawns[pawn].recent
