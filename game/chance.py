"""Sources of dice rolls. The caller passes one in, so the rules never roll their own."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from game.errors import MalformedError


class Chance(Protocol):
    def roll(self, sides: int = 6) -> int:
        """Return a number from 1 to `sides`."""


class FairDice:
    """Dice that roll with the given generator, and keep their results in `rolled`."""

    def __init__(self, generator: Random) -> None:
        self._generator = generator
        self.rolled: list[int] = []

    def roll(self, sides: int = 6) -> int:
        self.rolled.append(self._generator.randint(1, sides))
        return self.rolled[-1]


class RecordedDice:
    """Dice that give out known rolls, in order."""

    def __init__(self, rolls: Iterable[int]) -> None:
        self._rolls = iter(rolls)

    def roll(self, sides: int = 6) -> int:
        try:
            return next(self._rolls)
        except StopIteration:
            raise MalformedError("the dice ran out") from None


NO_DICE = RecordedDice(())  # For the steps that must not depend on chance.
