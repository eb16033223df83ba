"""Fitting head starts and buildings to each chapter's map, and to a topic with no chapter.

The least head start is taken with which enough pawns are knights before the bell. Ten maps make many cases,
so each search begins at the last answer, and drops a head start as soon as too many pawns have missed.
"""

import csv
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, product
from math import inf
from pathlib import Path
from random import Random
from zlib import crc32

from game import content
from game.chapters import CHAPTERS, Chapter
from game.items import NOTHING, Bag
from game.lesson.head_start import TABLE_NAME, Fit
from game.presets import MINUTES, Preset, setup_for
from game.riddles.practice import Practice
from game.simulation.simulator import play_game
from game.simulation.statistics import ANY_TOPIC, Spread

Row = dict[str, str]

TABLE = Path(content.__file__).with_name(TABLE_NAME)
COLUMNS = ("chapter", "map", "has_topic", "pace", "minutes", "most_pawns", "stones_each", "head_starts")
SEED = "head starts"  # No published figure uses it.
NO_CHAPTER = ""  # Its rows are for a topic. With neither, `lesson/head_start.py` has the head starts.
KEYS = (NO_CHAPTER, *CHAPTERS)
MOST_CARDS = {15: 5, 25: 4, 35: 4}  # Of the kit's seven, by minutes. Tokens make up the rest.

# Each addition saves about one visit. Points stop at nine, since ten are as good as a card.
_ADDITIONS = (
    *(Bag(horse=1), Bag(mission=1), Bag(points=2), Bag(squire=1), Bag(gold=1), Bag(coal=1)),
    *(Bag(crest=1), Bag(points=4), Bag(gold=1), Bag(coal=1), Bag(points=3), Bag(training=1, points=-9)),
)
HEAD_STARTS = tuple(accumulate(_ADDITIONS, initial=NOTHING))
# With no chapter each pawn in turns fills a kit of its own in very few visits, so single points matter.
_NEARLY_ALL = (*[Bag(points=1)] * 3, Bag(armour=1, gold=-1, coal=-1), Bag(sword=1, gold=-1, coal=-1))
LARGER_HEAD_STARTS = (*HEAD_STARTS[:10], *accumulate(_NEARLY_ALL, initial=HEAD_STARTS[10]))


@dataclass(frozen=True)
class Band:
    """Boards of up to `most_pawns`, and the trial that a head start must pass for them."""

    preset: Preset
    most_pawns: float
    sizes: tuple[int, ...]  # Those that are simulated, by turns.
    games: int
    misses: int  # The most pawns that may be left without a kit. With one kit, the most games.
    goal: float  # The building's size, as a share of the stones that 19 classes of bots in 20 lay.


# Each allows about 3% to miss, where the target is 10%, since so small a sample has a large error.
# The goals leave room for slower children. In turns the stones vary so much that less room is needed.
BANDS = (
    Band(Preset.CLASS, 5, sizes=(1, 2, 3), games=60, misses=4, goal=0.85),
    Band(Preset.CLASS, inf, sizes=(12,), games=20, misses=6, goal=0.85),
    Band(Preset.WHITEBOARD, inf, sizes=(4, 2, 4, 6), games=90, misses=3, goal=0.95),
)
# These allow 2.5% and 7%, where the targets are 5% and 10%. Fewer would cut the game short.
BANDS_WITH_NO_CHAPTER = (
    *BANDS[:1],
    Band(Preset.CLASS, 18, sizes=(12,), games=20, misses=6, goal=0.85),
    Band(Preset.CLASS, inf, sizes=(25,), games=20, misses=12, goal=0.85),
    *(
        Band(Preset.WHITEBOARD, size, sizes=(size,), games=600 // size, misses=42, goal=0)
        for size in (2, 3, 4, 5)
    ),
    Band(Preset.WHITEBOARD, inf, sizes=(6,), games=100, misses=42, goal=0),
)


@dataclass(frozen=True)
class Case:
    """One row of the table, before it is fitted."""

    chapter: str
    fingerprint: str
    has_topic: bool
    minutes: int
    band: Band
    head_starts: tuple[Bag, ...]  # Those to choose from, least first.
    may_fail: bool = False  # If none passes its trial, the largest is taken.

    @property
    def columns(self) -> Row:
        """The columns that tell it from the chapter's other cases."""
        return {
            "has_topic": str(int(self.has_topic)),
            "pace": self.band.preset.pace,
            "minutes": str(self.minutes),
            "most_pawns": str(self.band.most_pawns),
        }


def cases(key: str) -> list[Case]:
    """List the cases for one of `KEYS`, in the order of their rows."""
    if key == NO_CHAPTER:
        # They may fail, since six pawns in turns for 15 minutes have about one visit each.
        return [
            Case(key, "", True, minutes, band, LARGER_HEAD_STARTS, may_fail=True)
            for minutes, band in product(MINUTES, BANDS_WITH_NO_CHAPTER)
        ]
    return [
        Case(key, _fingerprint(CHAPTERS[key]), has_topic, minutes, band, _allowed_in_a_chapter(minutes))
        for has_topic, minutes, band in product((False, True), MINUTES, BANDS)
    ]


def _allowed_in_a_chapter(minutes: int) -> tuple[Bag, ...]:
    return tuple(each for each in HEAD_STARTS if each.kit_cards <= MOST_CARDS[minutes])


def _fingerprint(chapter: Chapter) -> str:
    """Return a checksum of a chapter's map and twists, by which its rows are known to be stale."""
    facts = [chapter.board.rows, chapter.barred, chapter.has_finds, chapter.has_wanderer]
    return f"{crc32(json.dumps(facts).encode()):08x}"


def stale(rows: Iterable[Row]) -> list[str]:
    """List the chapters that have no rows for their present map."""
    made = {(row["chapter"], row["map"]) for row in rows}
    return [key for key in KEYS if any((key, case.fingerprint) not in made for case in cases(key))]


def read() -> list[Row]:
    with TABLE.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def refit(chapter: str) -> None:
    """Make a chapter's rows anew, and write them into the table."""
    old = read()
    new = [*(row for row in old if row["chapter"] != chapter), *_rows(chapter, old)]
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(row for key in KEYS for row in new if row["chapter"] == key)


def _rows(chapter: str, old: list[Row]) -> Iterator[Row]:
    own_first = sorted(old, key=lambda row: row["chapter"] != chapter)
    for case in cases(chapter):
        begin, stones = NOTHING, case.minutes
        if last := next((row for row in own_first if case.columns.items() <= row.items()), None):
            begin, stones = Bag(json.loads(last["head_starts"])[0]), int(last["stones_each"])
        head_start, stones = search(case, begin, stones)
        yield case.columns | {
            "chapter": chapter,
            "map": case.fingerprint,
            "stones_each": str(stones),
            "head_starts": json.dumps([dict(head_start)]),
        }


def search(case: Case, begin: Bag, stones: int) -> tuple[Bag, int]:
    """Return the least head start that passes its trial, and the building's size, or raise `ValueError`.

    `begin` and `stones` are first guesses at them. The second says when a barred road opens in the trials.
    """
    allowed = case.head_starts
    first = allowed.index(begin) if begin in allowed else 0
    for index in range(first, len(allowed)):
        if (goal := trial(case, allowed[index], stones)) is not None:
            break
    else:
        if case.may_fail:
            return allowed[-1], 0
        raise ValueError(f"no head start fits {case.chapter} with {case.columns}: shorten its roads")
    if index == first:
        while index and (lesser := trial(case, allowed[index - 1], goal)) is not None:
            index, goal = index - 1, lesser
    return allowed[index], goal


def trial(case: Case, head_start: Bag, stones: int) -> int | None:
    """Play games to the bell, and return the building's size for each kit, or None if too many miss."""
    band, misses, laid = case.band, 0, []
    for game in range(band.games):
        pawns = band.sizes[game % len(band.sizes)]
        setup = setup_for(
            band.preset,
            pawns,
            case.minutes,
            variety=game,
            practice=Practice(ANY_TOPIC) if case.has_topic else None,
            chapter=case.chapter,
            fitted=Fit(band.most_pawns, [head_start], stones),
        )
        setup = replace(setup, rules=replace(setup.rules, closes_early=False))
        state = play_game(setup, pawns, Random(f"{SEED}/{game}")).state
        kits = state.pawns[:1] if setup.rules.one_kit else state.pawns
        misses += sum(pawn.knighted_at is None for pawn in kits)
        if misses > band.misses:
            return None
        laid.append(state.stones / len(kits))
    return int(Spread.of(laid).p5 * band.goal)
