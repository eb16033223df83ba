"""The cards and tokens, and the bag that holds them."""

from collections.abc import Iterator, Mapping
from typing import Self

ARMOUR = "armour"
SWORD = "sword"
HORSE = "horse"
SQUIRE = "squire"
TRAINING = "training"
CREST = "crest"
MISSION = "mission"
PERMIT = "permit"
GOLD = "gold"
COAL = "coal"
FOOD = "food"
POINTS = "points"

KIT = (ARMOUR, SWORD, HORSE, SQUIRE, TRAINING, CREST, MISSION)
CARDS = (*KIT, PERMIT)
TOKENS = (GOLD, COAL, FOOD, POINTS)
ITEMS = (*CARDS, *TOKENS)

POINTS_FOR_TRAINING = 10


class Bag(Mapping[str, int]):
    """An immutable count of items. It leaves out zeros, so `item in bag` means "holds one"."""

    __slots__ = ("_counts",)

    def __init__(self, counts: Mapping[str, int] | None = None, /, **named: int) -> None:
        self._counts = {item: n for item, n in {**(counts or {}), **named}.items() if n}

    def __getitem__(self, item: str) -> int:
        return self._counts[item]

    def __contains__(self, item: object) -> bool:
        return item in self._counts

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(frozenset(self._counts.items()))

    def __repr__(self) -> str:
        return f"Bag({self._counts})"

    def __add__(self, other: "Bag") -> Self:
        return type(self)(self._counts | {item: self.count(item) + n for item, n in other._counts.items()})

    def __sub__(self, other: "Bag") -> Self:
        return type(self)(self._counts | {item: self.count(item) - n for item, n in other._counts.items()})

    def count(self, item: str) -> int:
        return self._counts.get(item, 0)

    def plus(self, item: str) -> Self:
        return type(self)(self._counts | {item: self.count(item) + 1})

    def covers(self, other: "Bag") -> bool:
        """Return whether this bag holds at least everything in `other`."""
        return all(self.count(item) >= n for item, n in other._counts.items())

    def has_room_for(self, item: str) -> bool:
        """Return whether the item can be added: any token, or a card that is not held yet."""
        return item in TOKENS or item not in self._counts

    @property
    def can_be_held(self) -> bool:
        """Whether it has only real items, no debts and no card twice."""
        return all((item in TOKENS and n > 0) or (item in CARDS and n == 1) for item, n in self.items())

    @property
    def missing_kit(self) -> tuple[str, ...]:
        return tuple([card for card in KIT if card not in self._counts])

    @property
    def kit_cards(self) -> int:
        return len(KIT) - len(self.missing_kit)

    @property
    def progress(self) -> tuple[int, int]:
        """A sort key for nearness to a whole kit: the number of its cards held, then the points."""
        return self.kit_cards, self.count(POINTS)


NOTHING = Bag()
