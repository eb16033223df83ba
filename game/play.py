"""The scratch pad on which the rules work out one step."""

from dataclasses import replace
from typing import Any

from game.chance import Chance
from game.events import Event, Exchanged
from game.items import NOTHING, Bag
from game.phases import Phase
from game.state import Pawn, State

Step = tuple[State, tuple[Event, ...]]


class Play:
    """Gathers a step's successive states and its events. No state is ever changed in place."""

    def __init__(self, state: State, chance: Chance, now: float) -> None:
        self.state = state
        self.setup = state.setup
        self.rules = state.setup.rules
        self.chance = chance
        self.now = now
        self._events: list[Event] = []

    def __getitem__(self, pawn: int) -> Pawn:
        return self.state.pawns[pawn]

    def result(self) -> Step:
        return self.state, tuple(self._events)

    def change_game(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change(self, pawn: int, **changes: Any) -> None:
        pawns = list(self.state.pawns)
        pawns[pawn] = replace(pawns[pawn], **changes)
        self.change_game(pawns=tuple(pawns))

    def ask(self, pawn: int, phase: Phase) -> None:
        self.change(pawn, phase=phase, prompt=self[pawn].prompt + 1, asked_at=self.now)

    def tell(self, event: Event, *concerned: int) -> None:
        """Record an event, and add it to the story of each pawn that it concerns."""
        self._events.append(event)
        for pawn in concerned:
            self.change(pawn, story=(*self[pawn].story, event))

    def exchange(self, pawn: int, *, spent: Bag = NOTHING, gained: Bag) -> None:
        self.change(pawn, has=self[pawn].has - spent + gained)
        self.tell(Exchanged(pawn, spent, gained), pawn)
