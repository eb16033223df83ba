"""Choosing head starts by simulation, for the table in content/head_starts.csv.

Each of a few lists gives head starts from the least to the most. From each, the least is taken with which
enough pawns are knights before the bell, since any more would shorten the game.
"""

import json
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate
from math import ceil, inf
from random import Random

from game.items import NOTHING, Bag
from game.presets import MINUTES, Preset, setup_for
from game.riddles.practice import Practice
from game.rules import Pace
from game.simulation.simulator import Outcome, play_game
from game.simulation.statistics import Spread, Statistics

SEED = "head starts"  # No published figure uses it.
PAWNS_SIMULATED = 500  # For each head start that is tried.
TOPIC = "bonds"  # Any will do, since bots take as long over every riddle.
# Above the targets of 95% and 90%, by about twice the error of so small a sample.
ENOUGH_KNIGHTS = {Pace.TOGETHER: 0.97, Pace.IN_TURNS: 0.93}
# For each band of sizes: its most pawns, and the size that is simulated.
SIZES = {
    Preset.CLASS: ((3, 2), (10, 6), (18, 12), (inf, 25)),
    Preset.WHITEBOARD: ((2, 2), (3, 3), (4, 4), (5, 5), (inf, 6)),
}
_ADDITIONS = (
    "horse mission points points squire gold crest coal points gold coal points",
    "horse points squire points crest points gold mission coal gold points coal",
)
_POINTS_AT_A_TIME = 2


def _candidates(additions: str) -> list[Bag]:
    """Return ever larger head starts, which end one short visit from a whole kit."""
    each = (Bag({item: _POINTS_AT_A_TIME if item == "points" else 1}) for item in additions.split())
    with_tokens = list(accumulate(each, initial=NOTHING))
    cards = Bag(horse=1, mission=1, squire=1, crest=1, armour=1)
    nearly_all = [
        Bag(gold=1, coal=1, points=8),
        Bag(training=1, gold=1),
        Bag(sword=1, points=6),
        Bag(sword=1, points=8),
        Bag(sword=1, points=9),
    ]
    return [*with_tokens, *(cards + rest for rest in nearly_all)]


def tabulate() -> Iterator[tuple[object, ...]]:
    yield "pace", "minutes", "most_pawns", "stones_each", "head_starts"
    for preset, sizes in SIZES.items():
        for minutes in MINUTES:
            for most_pawns, pawns in sizes:
                chosen = [_least(preset, pawns, minutes, _candidates(each)) for each in _ADDITIONS]
                stones = min(_stones_each(_play(preset, pawns, minutes, each)) for each in chosen)
                head_starts = json.dumps([dict(each) for each in dict.fromkeys(chosen)])
                yield preset.pace, minutes, most_pawns, stones, head_starts


def _least(preset: Preset, pawns: int, minutes: int, candidates: list[Bag]) -> Bag:
    def fits(head_start: Bag) -> bool:
        return (
            Statistics.of(_play(preset, pawns, minutes, head_start)).knighted >= ENOUGH_KNIGHTS[preset.pace]
        )

    return candidates[bisect_left(candidates, True, hi=len(candidates) - 1, key=fits)]


def _stones_each(outcomes: list[Outcome]) -> int:
    """Return the size of a castle, for each pawn, that 19 classes in 20 finish."""
    return int(Spread.of(outcome.state.stones / len(outcome.state.pawns) for outcome in outcomes).p5)


@cache
def _play(preset: Preset, pawns: int, minutes: int, head_start: Bag) -> list[Outcome]:
    outcomes = []
    for game in range(ceil(PAWNS_SIMULATED / pawns)):
        setup = setup_for(preset, pawns, minutes, variety=game)
        setup = replace(setup, rules=replace(setup.rules, head_start=head_start), practice=Practice(TOPIC))
        outcomes.append(play_game(setup, pawns, Random(f"{SEED}/{game}")))
    return outcomes
