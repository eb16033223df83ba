"""The head start: everyone begins with the same few cards, so that the game fits the lesson.

A head start fits if nine in ten simulated pawns are knights before the bell, and the median game still takes
three quarters of the minutes. `python -m game simulate --variety N` tries one.
Those for a chapter or a topic are in a table in content/, which `simulation/head_starts.py` makes.
"""

import csv
import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import inf

from game.items import ARMOUR, CREST, HORSE, KIT, MISSION, NOTHING, SQUIRE, SWORD, TRAINING, Bag
from game.printed.step import StepBuilder
from game.rules import Pace

TABLE_NAME = "head_starts.csv"


@dataclass(frozen=True)
class Fit:
    """The head starts and the castle's size for a board of up to `most_pawns`."""

    most_pawns: float
    head_starts: list[Bag]
    stones_each: int = 0  # Stones for each kit, set so that nearly every class finishes before the bell.


Fits = dict[Pace, dict[int, list[Fit]]]  # By pace and minutes, from the smallest board to the largest.


def fit(
    pace: Pace, pawns: int, minutes: int | None, *, has_topic: bool = False, chapter: str | None = None
) -> Fit:
    """Return the fit for a board of so many pawns, in the nearest lesson length."""
    lengths = (_generated_fits(chapter or "", has_topic) if chapter or has_topic else _FITS)[pace]
    return next(fit for fit in lengths[nearest_length(lengths, minutes)] if pawns <= fit.most_pawns)


def nearest_length(lengths: Collection[int], minutes: int | None) -> int:
    """Return the length that is nearest to `minutes`, or the longest if there is no bell."""
    return max(lengths) if minutes is None else min(lengths, key=lambda length: abs(length - minutes))


def deal(step: StepBuilder, pawn: int) -> None:
    """Give a pawn the head start, except for cards that it holds already."""
    has = step[pawn].has
    dealt = Bag({item: count for item, count in step.rules.head_start.items() if has.has_room_for(item)})
    step.update_pawn(pawn, has=has + dealt)


@cache
def _generated_fits(chapter: str, has_topic: bool) -> Fits:
    table = csv.DictReader(files("game.content").joinpath(TABLE_NAME).read_text("utf-8").splitlines())
    rows = [row for row in table if (row["chapter"], row["has_topic"]) == (chapter, str(int(has_topic)))]
    if not rows:
        raise ValueError(f"{chapter} has no head starts: run `python -m game head-starts`")
    fits: Fits = {pace: {} for pace in Pace}
    for row in rows:
        head_starts = [Bag(each) for each in json.loads(row["head_starts"])]
        fitted = Fit(float(row["most_pawns"]), head_starts, int(row["stones_each"]))
        fits[Pace(row["pace"])].setdefault(int(row["minutes"]), []).append(fitted)
    return fits


def _just(*cards: str, **tokens: int) -> Bag:
    return Bag(dict.fromkeys(cards, 1), **tokens)


def _all_but(*cards: str, **tokens: int) -> Bag:
    return _just(*(card for card in KIT if card not in cards), **tokens)


_FITS = {
    Pace.TOGETHER: {
        15: [
            Fit(3, [_all_but(SWORD, TRAINING), _all_but(ARMOUR, SWORD, gold=1)], 8),
            Fit(11, [_all_but(SWORD, TRAINING, CREST), _all_but(ARMOUR, SWORD, gold=1)], 10),
            Fit(inf, [_all_but(SWORD, TRAINING, CREST), _all_but(SWORD, TRAINING, SQUIRE, gold=1)], 11),
        ],
        25: [
            Fit(1, [_just(HORSE, MISSION, points=6), _just(HORSE, MISSION, CREST)], 15),
            Fit(3, [_just(HORSE, MISSION, TRAINING), _just(HORSE, MISSION, CREST, points=6)], 16),
            Fit(10, [_just(HORSE, MISSION, points=6), _just(HORSE, SQUIRE, CREST, points=6)], 18),
            Fit(
                inf,
                [_just(HORSE, MISSION), _just(HORSE, SQUIRE, points=6), _just(HORSE, SQUIRE, TRAINING)],
                21,
            ),
        ],
        35: [
            Fit(3, [NOTHING, _just(CREST)], 22),
            Fit(inf, [NOTHING, _just(CREST), _just(SQUIRE)], 27),
        ],
    },
    Pace.IN_TURNS: {
        15: [
            Fit(2, [_all_but(SWORD, TRAINING, gold=1, points=5), _all_but(TRAINING)]),
            Fit(3, [_all_but(SWORD, gold=1)]),
            Fit(4, [_all_but(SQUIRE), _all_but(TRAINING, points=6)]),
            Fit(5, [_all_but(TRAINING, points=7)]),
            Fit(inf, [_all_but(TRAINING, points=8)]),
        ],
        25: [
            Fit(2, [_all_but(SWORD, TRAINING), _all_but(SWORD, MISSION), _all_but(SQUIRE, CREST, TRAINING)]),
            Fit(3, [_all_but(SWORD, CREST, TRAINING, gold=1, points=6), _all_but(MISSION, CREST)]),
            Fit(4, [_all_but(SWORD, TRAINING, gold=1, points=6), _all_but(SQUIRE, MISSION)]),
            Fit(5, [_all_but(SWORD, gold=1), _all_but(CREST, TRAINING, points=6)]),
            Fit(inf, [_all_but(MISSION), _all_but(SQUIRE, SWORD, gold=1, coal=1)]),
        ],
        35: [
            Fit(2, [_just(HORSE, SQUIRE, MISSION), _just(HORSE, SQUIRE, CREST, TRAINING)]),
            Fit(3, [_all_but(SWORD, TRAINING), _all_but(SWORD, MISSION), _all_but(ARMOUR, SWORD, gold=1)]),
            Fit(4, [_all_but(SWORD), _all_but(CREST, TRAINING)]),
            Fit(5, [_all_but(SQUIRE, SWORD, gold=1), _all_but(TRAINING)]),
            Fit(inf, [_all_but(SQUIRE, MISSION), _all_but(SWORD, CREST, gold=1, coal=1)]),
        ],
    },
}
