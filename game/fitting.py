"""Making the game fit the lesson: the head starts that suit each pace, class size and length."""

from dataclasses import dataclass

from game.items import Bag
from game.rules import Pace


@dataclass(frozen=True)
class Fit:
    head_starts: tuple[Bag, ...]
    regular_after: int
    stones_each: int = 0


def fit(pace: Pace, pawns: int, minutes: int | None) -> Fit:
    if pace is Pace.IN_TURNS:
        return Fit((Bag(horse=1, squire=1, mission=1, crest=1, armour=1, gold=1, points=4),), 2)
    if minutes is not None and minutes < 20:
        return Fit((Bag(horse=1, squire=1, armour=1, points=6),), 2, 14)
    return Fit((Bag(horse=1),), 3, 24)
