"""What a topic must provide. docs/recipes.md shows how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import ClassVar, TypedDict

from game.riddles import pictures
from game.riddles.pictures import Picture
from game.riddles.riddle import Riddle

LANGUAGES = ("pl", "en", "uk")  # Those that a class may learn in.
LONGEST_CHANT = 12  # More beats than this would be too quick for a 20 s exercise.


class Reading(StrEnum):
    """How much a child must be able to read."""

    NONE = "none"
    DIGITS = "digits"
    A_LITTLE = "a_little"
    YES = "yes"


class Speech(TypedDict):
    """Something for the voice to say as it stands, in its own language or, with none, the screen's."""

    text: str
    language: str | None


@dataclass(frozen=True)
class Illustration:
    """A picture with a few words: a question, a choice, a hint, a solution or one beat of a chant.

    The words of a choice or a beat that has a picture are only for the voice and for screen readers.
    """

    picture: Picture | None = None
    words: str = ""  # In English, marked with `gettext_noop`.
    values: Mapping[str, object] = field(default_factory=dict)  # For `%(name)s` in the words.
    speech: Speech | None = None  # Said after the words, and never shown.


class Illustrator(ABC):
    """Turns riddles into words and pictures. Only `solution` and `chant` may depend on `Riddle.right`."""

    @abstractmethod
    def question(self, riddle: Riddle) -> Illustration: ...

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        return Illustration(pictures.text(choice))

    @abstractmethod
    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        """Show how to work it out, without the answer. Its picture replaces the question's."""

    @abstractmethod
    def solution(self, riddle: Riddle) -> Illustration:
        """Show the riddle with its answer filled in."""

    @abstractmethod
    def chant(self, riddle: Riddle) -> list[str]:
        """Return what to say at each movement of one round: at most `LONGEST_CHANT` beats, or none."""

    def beat(self, riddle: Riddle, beat: str) -> Illustration:
        return Illustration(pictures.text(beat), speech={"text": beat, "language": None})


class Topic(Illustrator):
    """Something that a class practises. Its texts are in English, marked with `gettext_noop`."""

    key: ClassVar[str]
    name: ClassVar[str]
    reading: ClassVar[Reading]
    steps: ClassVar[tuple[str, ...]]  # What each practises, as a phrase such as "adding within ten".
    first_steps: ClassVar[Mapping[int, int]]  # Where a child begins, for each age that the topic suits.
    area: ClassVar[str]  # The curriculum's area, in plain words.
    aims: ClassVar[tuple[str, ...]]  # For the lesson plan. Each is a sentence that begins "The child".
    register_line: ClassVar[str]  # The lesson's subject, as a teacher would write it in the register.

    @abstractmethod
    def make(self, step: int, generator: Random, language: str) -> Riddle:
        """Make a riddle at a step, counted from 1, for a class that learns in this language."""

    def details(self, riddle: Riddle) -> dict[str, str]:
        """Return the fields that `python -m game riddles` prints for this topic alone."""
        return {}

    @property
    def ages(self) -> range:
        return range(min(self.first_steps), max(self.first_steps) + 1)

    def first_step(self, age: int | None) -> int:
        """Return the step for the nearest age that the topic suits, or the lowest if no age is given."""
        return 1 if age is None else self.first_steps[min(self.ages, key=lambda each: abs(each - age))]
