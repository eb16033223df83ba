"""The chapters: one legend for each lesson of a term. Each is a file in content/chapters/."""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from game.board import Board
from game.exercises import Exercise, read_exercises


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


@dataclass(frozen=True)
class Vote:
    question: str
    options: tuple[str, ...]  # The two ways to finish the building.


@dataclass(frozen=True)
class KingdomSpot:
    """Where the middle of a building's foot is in the kingdom's picture, which is 1600 by 800."""

    x: int
    y: int
    scale: float
    is_on_water: bool = False  # Elsewhere a grove stands until the building does.


@dataclass(frozen=True)
class Chapter:
    """One legend. Its texts are in English, and are translated when shown."""

    key: str
    number: int
    season: Season
    has_finds: bool
    has_wanderer: bool
    spot: KingdomSpot
    board: Board
    land: tuple[str, ...]  # What lies under and beside the roads. No rule reads it.
    barred: tuple[str, ...]  # The squares of a short cut that opens later.
    title: str
    guest: str
    building: str
    story: tuple[str, ...]  # A line for each picture.
    finale: str
    vote: Vote
    legend: str  # For the teacher to read aloud.
    questions: tuple[str, ...]  # To talk about afterwards.
    exercises: Mapping[str, Exercise]  # Its herald's calls, and its wanderer's exercise.
    found: str | None = None  # What a child is told of a find.

    @property
    def texts(self) -> list[str]:
        """All that has to be translated, apart from the exercises."""
        return [
            *(self.title, self.guest, self.building, *self.story, self.finale),
            *([self.found] if self.found else []),
            *(self.vote.question, *self.vote.options, self.legend, *self.questions),
        ]


def _read(file: Traversable) -> Chapter:
    entry = tomllib.loads(file.read_text(encoding="utf-8"))
    converted: dict[str, Any] = {
        "key": file.name.removesuffix(".toml"),
        "season": Season(entry["season"]),
        "spot": KingdomSpot(**entry["spot"]),
        "board": Board(tuple(entry.pop("map"))),
        "vote": Vote(entry["vote"]["question"], tuple(entry["vote"]["options"])),
        "exercises": read_exercises(entry["exercises"]),
        **{name: tuple(entry.get(name, ())) for name in ("land", "barred", "story", "questions")},
    }
    return Chapter(**entry | converted)


def _read_all() -> dict[str, Chapter]:
    folder = files("game.content").joinpath("chapters")
    chapters = (_read(file) for file in folder.iterdir() if file.name.endswith(".toml"))
    return {chapter.key: chapter for chapter in sorted(chapters, key=lambda chapter: chapter.number)}


CHAPTERS: Mapping[str, Chapter] = _read_all()  # In the order of the term.
FIRST_CHAPTER = next(iter(CHAPTERS))
CHAPTER_EXERCISES: Mapping[str, Exercise] = {
    key: exercise for chapter in CHAPTERS.values() for key, exercise in chapter.exercises.items()
}


def following(last: str | None, built: Collection[str] = ()) -> str:
    """Return the chapter to play after `last`, round the term: the next that is not built, if any is left."""
    keys = list(CHAPTERS)
    after = keys.index(last) + 1 if last else 0
    return min(keys[after:] + keys[:after], key=lambda key: key in built)
