"""A riddle as a game stores it. Its topic turns it into words and pictures."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Self

MOST_CHOICES = 4


@dataclass(frozen=True)
class Riddle:
    """One question. Logs keep it, so its topic must be able to show it in every later release."""

    kind: str  # Which of its topic's kinds of riddle it is.
    step: int
    choices: tuple[str, ...]
    right: int  # An index into `choices`. No view may hold it until it has been chosen.
    numbers: tuple[int, ...] = ()  # With `words`, all that the question is about.
    words: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        kind: str,
        step: int,
        right: object,
        wrong: Iterable[object],
        *,
        numbers: Iterable[int] = (),
        words: Iterable[str] = (),
    ) -> Self:
        """Return a riddle with its right answer first. `shuffled` makes it ready to ask."""
        return cls(kind, step, (str(right), *map(str, wrong)), 0, tuple(numbers), tuple(words))

    @property
    def answer(self) -> str:
        return self.choices[self.right]

    @property
    def subject(self) -> tuple[str, tuple[int, ...], tuple[str, ...]]:
        """What is asked, whatever the choices. Riddles with the same subject are the same riddle."""
        return self.kind, self.numbers, self.words

    def shuffled(self, generator: Random, most: int = MOST_CHOICES) -> Self:
        """Return it with at most `most` choices, in a random order."""
        wrong = [choice for choice in self.choices if choice != self.answer]
        choices = generator.sample(wrong, min(len(wrong), most - 1))
        right = generator.randint(0, len(choices))
        choices.insert(right, self.answer)
        return replace(self, choices=tuple(choices), right=right)
