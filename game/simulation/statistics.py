"""What many simulated games come to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from game.presets import Preset, setup_for
from game.riddles.practice import Practice
from game.rules import Pace, Rules
from game.simulation.simulator import Outcome, play_game

ANY_TOPIC = "bonds"  # Any will do, since bots take as long over every riddle.


@dataclass(frozen=True)
class Spread:
    p5: float
    p50: float
    p95: float

    @classmethod
    def of(cls, values: Iterable[float]) -> "Spread":
        ordered = sorted(values)
        return cls(*(round(ordered[round(share * (len(ordered) - 1))], 2) for share in (0.05, 0.5, 0.95)))


@dataclass(frozen=True)
class Statistics:
    knighted: float  # The share of pawns that are knights before the closing.
    minutes: Spread  # Over games.
    moved_minutes: Spread  # Over pawns, without getting ready or the closing.
    waiting: float
    castles: float | None  # The share of castles finished before the closing, where there are any.
    riddles: Spread | None = None  # Over pawns, with the room's, where there is a topic.
    # The most kit cards that a game began with, where there is a chapter.
    head_start_cards: int | None = None

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Statistics":
        states = [outcome.state for outcome in outcomes]
        pawns = [pawn for state in states for pawn in state.pawns]
        finished = [state.stones >= state.castle for state in states if state.castle]
        riddles = [pawn.riddles.tried + state.room_riddles for state in states for pawn in state.pawns]
        cards = [state.setup.rules.head_start.kit_cards for state in states]
        return cls(
            knighted=round(fmean(pawn.knighted_at is not None for pawn in pawns), 3),
            minutes=Spread.of(outcome.seconds / 60 for outcome in outcomes),
            moved_minutes=Spread.of((pawn.effort.seconds + pawn.effort.led_seconds) / 60 for pawn in pawns),
            waiting=round(fmean(outcome.waiting for outcome in outcomes), 3),
            castles=round(fmean(finished), 3) if finished else None,
            riddles=Spread.of(riddles) if states[0].setup.practice else None,
            head_start_cards=max(cards) if states[0].setup.chapter else None,
        )


def simulate(
    preset: Preset,
    pawns: int,
    minutes: int | None,
    *,
    games: int,
    seed: int,
    printed: bool = False,
    variety: int | None = None,
    topic: str | None = None,
    chapter: str | None = None,
) -> Statistics:
    """Play under the product's defaults. Unless `variety` is given, each game takes the next one."""
    rules = Rules(pace=preset.pace, horse=preset.pace is Pace.TOGETHER) if printed else None
    outcomes = []
    for game in range(games):
        setup = setup_for(
            preset,
            pawns,
            minutes,
            printed=rules,
            variety=game if variety is None else variety,
            practice=Practice(topic, seed) if topic else None,
            chapter=chapter,
        )
        outcomes.append(play_game(setup, pawns, Random(f"{seed}/{game}")))
    return Statistics.of(outcomes)
