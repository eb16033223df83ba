"""One game of bots, played on the real engine at the speed assumed for children."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from game import bots
from game.actions import Action, Verb
from game.chance import FairDice
from game.engine import advance, apply, new_game
from game.errors import IllegalActionError
from game.events import Counted, Event, MetGuest, Moved, RiddleAsked, RiddleReopened, StageChanged
from game.lesson.schedule import closing_seconds
from game.phases import Exercising, Riddling
from game.rules import Setup
from game.stages import Led
from game.state import Pawn, State

# Assumed, not measured on children. Tune the lesson rules, never these.
ANSWERING_SECONDS = {Verb.ROLL: 3, Verb.DONE: 2, Verb.ANSWER: 7}
SECOND_TRY_SECONDS = 5  # From the wrong answer, so the wait is part of it.
CHOOSING_SECONDS = 4
STEP_SECONDS = 0.35
HEARING_SECONDS = 4
HANDING_OVER_SECONDS = 2
THINKING_SIGMA = 0.3

TICK_SECONDS = 1  # As often as the product applies the timed rules.


@dataclass(frozen=True)
class Outcome:
    seconds: float  # With the warm-up and the closing.
    waiting: float  # The share of the pawns' time spent watching another's turn, without joining in.
    state: State  # As it was when the bell rang, so it owes nothing to the closing.


def play_game(setup: Setup, pawns: int, generator: Random) -> Outcome:
    return _Simulation(setup, pawns, generator).play()


class _Simulation:
    """A board, its clock, and the tap that each bot is about to make."""

    def __init__(self, setup: Setup, pawns: int, generator: Random) -> None:
        self.state = new_game(setup, [Pawn()] * pawns)
        self.generator = generator
        self.dice = FairDice(generator)
        self.slowness = [generator.lognormvariate(0, THINKING_SIGMA) for _ in range(pawns)]
        self.now = 0.0
        self.taps: list[tuple[float, int, Action]] = []  # A heap, with at most one for each pawn.
        self.thinking: set[int] = set()
        self.delays = [0.0] * pawns  # What each must sit through before it thinks again.
        self.waited = 0.0

    def play(self) -> Outcome:
        pawns = len(self.state.pawns)
        self._think(range(pawns))
        next_tick = TICK_SECONDS
        while not self.state.bell_has_rung:
            if (self.taps[0][0] if self.taps else inf) < next_tick:
                self.now, _, action = heapq.heappop(self.taps)
                self._tap(action)
            else:
                self.now, next_tick = next_tick, next_tick + TICK_SECONDS
                self._tick()
        rules = self.state.setup.rules
        seconds = self.now + (closing_seconds(rules.ceremony_seconds) if rules.shape else 0)
        return Outcome(seconds, self.waited / pawns / seconds, self.state)

    def _tick(self) -> None:
        self.waited += TICK_SECONDS * _onlookers(self.state)
        self.state, events = advance(self.state, self.now)
        if any(isinstance(event, StageChanged) for event in events):
            self._think(range(len(self.state.pawns)))
        self._think(
            event.pawn for event in events if isinstance(event, Counted | RiddleAsked | RiddleReopened)
        )

    def _tap(self, action: Action) -> None:
        before, pawn = self.state, action.pawn
        self.thinking.remove(pawn)
        try:
            self.state, events = apply(before, action, self.dice, self.now)
        except IllegalActionError:  # The herald came between the thought and the tap.
            self._think([pawn])
            return
        following = pawn if self.state.turn is None else self.state.turn
        self.delays[following] += self._delay(before, pawn, events)
        self._think([pawn, following])

    def _delay(self, before: State, pawn: int, events: Sequence[Event]) -> float:
        steps = sum(len(event.path) for event in events if isinstance(event, Moved))
        has_result = self.state.pawns[pawn].visits is not before.pawns[pawn].visits
        has_result = has_result or any(isinstance(event, MetGuest) for event in events)
        handed_over = self.state.turn != before.turn
        thinking = has_result * HEARING_SECONDS + handed_over * HANDING_OVER_SECONDS
        return steps * STEP_SECONDS + thinking * self.slowness[pawn]

    def _think(self, pawns: Iterable[int]) -> None:
        for pawn in pawns:
            if pawn not in self.thinking and (action := bots.choose(self.state, pawn, self.generator)):
                seconds = self._thinking_seconds(action)
                heapq.heappush(self.taps, (self.now + self.delays[pawn] + seconds, pawn, action))
                self.delays[pawn] = 0
                self.thinking.add(pawn)

    def _thinking_seconds(self, action: Action) -> float:
        pawn, slowness = self.state.pawns[action.pawn], self.slowness[action.pawn]
        if isinstance(pawn.phase, Riddling) and pawn.phase.struck_out:
            return max(0, pawn.asked_at + SECOND_TRY_SECONDS * slowness - self.now)
        return ANSWERING_SECONDS.get(action.do, CHOOSING_SECONDS) * slowness


def _onlookers(state: State) -> int:
    if state.turn is None or isinstance(state.stage, Led):
        return 0
    if state.setup.rules.joining_in and isinstance(state.pawns[state.turn].phase, Riddling | Exercising):
        return 0
    return len(state.pawns) - 1
