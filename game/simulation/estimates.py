"""How long a game takes and how much of it is movement, as simulated in advance.

A teacher's lesson always has a chapter. The first stands for them all, since they differ by under a minute.

After changing a rule or an exercise's seconds: `python -m game estimates > game/content/estimates.csv`.
"""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from game.chapters import FIRST_CHAPTER
from game.presets import MINUTES, Preset
from game.simulation.statistics import ANY_TOPIC, simulate

NO_BELL = "none"
PRINTED = "printed"
WITH_RIDDLES = "+riddles"
SEED = 0
MORE_PRINTED_GAMES = 5  # Times as many as of lessons, since their length varies far more.
# One preset for each pace.
SIZES = {Preset.CLASS: (1, 2, 3, 4, 6, 12, 25), Preset.WHITEBOARD: (2, 3, 4, 5, 6)}


@dataclass(frozen=True)
class Estimate:
    """A game's median length and median time spent moving, in minutes."""

    minutes: float
    moved_minutes: float


def estimate(
    preset: Preset, pawns: int, minutes: int | None, *, printed: bool = False, has_topic: bool = False
) -> Estimate:
    """Return the estimate for one board, from the nearest row. `minutes` is in `MINUTES`, or None."""
    length = _length(minutes, printed, has_topic)
    rows = [row for row in _table() if row["pace"] == preset.pace and row["length"] == length]
    if not rows:
        raise ValueError(f"there is no estimate for {minutes} minutes")
    row = min(rows, key=lambda row: abs(int(row["pawns"]) - pawns))
    return Estimate(float(row["minutes"]), float(row["moved_minutes"]))


def tabulate(games: int) -> Iterator[str]:
    """Yield the lines of estimates.csv, simulating `games` games for each lesson."""
    yield "pace,length,pawns,minutes,moved_minutes,knighted"
    lengths = (*MINUTES, None)
    plain = [*((minutes, False, None) for minutes in lengths), (None, True, None)]
    for preset, sizes in SIZES.items():
        for minutes, printed, topic in [*plain, *((minutes, False, ANY_TOPIC) for minutes in lengths)]:
            for pawns in sizes:
                figures = simulate(
                    preset,
                    pawns,
                    minutes,
                    games=games * (MORE_PRINTED_GAMES if printed else 1),
                    seed=SEED,
                    printed=printed,
                    topic=topic,
                    chapter=None if printed else FIRST_CHAPTER,
                )
                yield (
                    f"{preset.pace},{_length(minutes, printed, bool(topic))},{pawns},"
                    f"{figures.minutes.p50:.1f},{figures.moved_minutes.p50:.1f},{figures.knighted:.2f}"
                )


def _length(minutes: int | None, printed: bool, has_topic: bool) -> str:
    return PRINTED if printed else f"{minutes or NO_BELL}{WITH_RIDDLES if has_topic else ''}"


@cache
def _table() -> list[dict[str, str]]:
    return list(
        csv.DictReader(files("game.content").joinpath("estimates.csv").read_text("utf-8").splitlines())
    )
