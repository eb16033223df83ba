"""What each face of each place's die means."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.board import CASTLE, COAL_MINE, GOLD_MINE, INN, MARKET, VILLAGE
from game.items import (
    ARMOUR,
    COAL,
    CREST,
    FOOD,
    GOLD,
    HORSE,
    MISSION,
    PERMIT,
    POINTS,
    SQUIRE,
    SWORD,
    Bag,
)
from game.tagged import Tagged


@dataclass(frozen=True)
class Gift(Tagged):
    reward: str
    count: int = 1


@dataclass(frozen=True)
class Task(Tagged):
    exercise: str
    reward: str


@dataclass(frozen=True)
class Deal(Tagged):
    price: str
    reward: str


@dataclass(frozen=True)
class Sale(Tagged):
    """A face that lets the player sell any one card or token for the reward."""

    reward: str


Face = Gift | Task | Deal | Sale


@dataclass(frozen=True)
class Smithy:
    """The Forge's wares, and the one price that each costs. The Forge has no die."""

    price: Bag
    wares: tuple[str, ...]


SMITHY = Smithy(price=Bag(gold=1, coal=1), wares=(ARMOUR, SWORD))

DICE: Mapping[str, tuple[Face, ...]] = {
    GOLD_MINE: (*[Task("jumping_jacks", GOLD)] * 2, *[Deal(FOOD, GOLD)] * 2, *[Task("claps", GOLD)] * 2),
    COAL_MINE: (*[Deal(PERMIT, COAL)] * 2, *[Task("squats", COAL)] * 2, *[Task("swallow", COAL)] * 2),
    MARKET: (*[Task("ear", FOOD)] * 2, Deal(GOLD, FOOD), Task("dog", FOOD), Task("cat", FOOD), Sale(GOLD)),
    VILLAGE: (*[Deal(GOLD, HORSE)] * 3, *[Gift(SQUIRE)] * 3),
    INN: (*[Gift(SQUIRE)] * 2, *[Gift(MISSION)] * 2, *[Gift(GOLD)] * 2),
    CASTLE: (*[Gift(POINTS, count) for count in (1, 2, 3, 4)], Gift(PERMIT), Gift(CREST)),
}
