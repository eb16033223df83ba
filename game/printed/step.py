"""`Step`, a new state with its events, and `StepBuilder`, with which the rules build one."""

from typing import Any, TypeVar

from game.chance import Chance
from game.events import Event, Exchanged
from game.items import NOTHING, Bag
from game.phases import Phase
from game.rules import Pace
from game.stages import Fanfare, Leading, Posing, Story, Voting
from game.state import Pawn, State

Step = tuple[State, tuple[Event, ...]]
_Record = TypeVar("_Record", Pawn, State)


class StepBuilder:
    """A builder that collects one step's changes and events. No state is ever changed in place."""

    def __init__(self, state: State, chance: Chance, now: float) -> None:
        self.state = state
        self.setup = state.setup
        self.rules = state.setup.rules
        self.chance = chance
        self.now = now
        self.changed: set[int] = set()
        self._events: list[Event] = []

    def __getitem__(self, pawn: int) -> Pawn:
        return self.state.pawns[pawn]

    @property
    def free_from(self) -> float:
        """When a pawn's own count or rest can begin: now, or after what the class is about to do together."""
        match self.state.stage:
            case Fanfare(call=Leading(ends=ends)) | Posing(call=Leading(ends=ends)) | Leading(ends=ends):
                return max(self.now, ends)
            case Story(ends=ends) | Voting(ends=ends):
                return max(self.now, ends)
        return self.now

    def result(self) -> Step:
        return self.state, tuple(self._events)

    def keep_as_latest(self) -> None:
        """Store this step's events for a screen that players share, which tells what happened last."""
        if self.rules.pace is Pace.IN_TURNS:
            self.update_state(latest=tuple(self._events))

    def update_state(self, **changes: Any) -> None:
        self.state = _altered(self.state, changes)

    def update_pawn(self, pawn: int, **changes: Any) -> None:
        pawns = list(self.state.pawns)
        pawns[pawn] = _altered(pawns[pawn], changes)
        self.state = _altered(self.state, {"pawns": tuple(pawns)})
        self.changed.add(pawn)

    def ask(self, pawn: int, phase: Phase) -> None:
        """Put a pawn in a phase, as a new question with the next prompt number."""
        self.update_pawn(pawn, phase=phase, prompt=self[pawn].prompt + 1, asked_at=self.now)

    def emit(self, event: Event, *concerned: int) -> None:
        """Record an event, and add it to the story of each pawn that it concerns."""
        self._events.append(event)
        for pawn in concerned:
            self.update_pawn(pawn, story=(*self[pawn].story, event))

    def exchange(self, pawn: int, *, spent: Bag = NOTHING, gained: Bag) -> None:
        """Change what a pawn holds. With one kit, all hold the same."""
        has = self[pawn].has - spent + gained
        for holder in range(len(self.state.pawns)) if self.rules.one_kit else [pawn]:
            self.update_pawn(holder, has=has)
        self.emit(Exchanged(pawn, spent, gained), pawn)


def _altered(record: _Record, changes: dict[str, Any]) -> _Record:
    """Copy a record with changes. `dataclasses.replace` calls `__init__`, which would dominate a step."""
    altered = object.__new__(type(record))
    vars(altered).update(vars(record), **changes)
    assert len(vars(altered)) == len(vars(record)), f"unknown field among {list(changes)}"
    return altered
