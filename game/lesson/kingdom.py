"""A class's kingdom: the buildings that its lessons have earned, and its rank."""

from bisect import bisect_right
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from game.chapters import CHAPTERS
from game.state import State
from game.texts import gettext_noop

MOST_ORNAMENTS = 3  # Of each kind.
FLAGS_AT = (0.01, 0.5, 0.9)  # The share of pawns that were knights before the closing.
FLOWERS_AT = (1 / 3, 2 / 3, 1)  # The share of the building's stones that were laid.
# By the number of buildings that each takes. A rank is a banner that the class carries, and no title for its
# children, who are knights after every lesson.
RANKS = {
    0: gettext_noop("the Page’s Banner"),
    1: gettext_noop("the Squire’s Banner"),
    3: gettext_noop("the Knight’s Banner"),
    5: gettext_noop("the Champion’s Banner"),
    7: gettext_noop("the Queen’s Banner"),
    10: gettext_noop("the Banner of Legends"),
}


@dataclass(frozen=True)
class Building:
    chapter: str
    stones: int
    choice: int | None = None  # The option that won the vote.
    flags: int = 0
    flowers: int = 0
    lights: int = 0  # One for each of the herald's calls that was done to the end.


def built_in(chapter: str, tables: Collection[State]) -> Building:
    """Return the building that one lesson's tables have built together."""
    pawns = [
        pawn for state in tables for pawn in state.pawns if pawn.knighted_at is not None or pawn.is_seeking
    ]
    knights, stones = (sum(len(state.knights) for state in tables), sum(state.stones for state in tables))
    return Building(
        chapter,
        stones,
        choice=next(iter(tables)).choice,
        flags=bisect_right(FLAGS_AT, knights / max(1, len(pawns))),
        flowers=bisect_right(FLOWERS_AT, stones / sum(state.castle for state in tables)),
        lights=min(MOST_ORNAMENTS, *(state.calls_done for state in tables)),
    )


def one_for_each_chapter(buildings: Iterable[Building]) -> list[Building]:
    """Merge lessons' buildings, given oldest first, so that a chapter played again loses nothing."""
    standing: dict[str, Building] = {}
    for new in buildings:
        old = standing.get(new.chapter, Building(new.chapter, 0))
        standing[new.chapter] = Building(
            new.chapter,
            old.stones + new.stones,
            old.choice if new.choice is None else new.choice,
            max(old.flags, new.flags),
            max(old.flowers, new.flowers),
            max(old.lights, new.lights),
        )
    return [standing[key] for key in CHAPTERS if key in standing]


def rank(buildings: int) -> tuple[int, str]:
    """Return the number and the name of the rank of a class that has so many buildings."""
    number = bisect_right(list(RANKS), buildings) - 1
    return number, list(RANKS.values())[number]
