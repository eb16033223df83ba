"""The catalogue of exercises. Its entries are in exercises.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from typing import Any

GETTING_READY_SECONDS = 4


class Use(StrEnum):
    TASK = "task"
    GATE = "gate"
    QUEST = "quest"
    CALL = "call"
    GUEST = "guest"
    WARM_UP = "warm_up"
    CLOSING = "closing"


@dataclass(frozen=True)
class Exercise:
    """One entry of the catalogue. Its name and instructions are in English, and are translated when shown."""

    name: str
    use: Use
    repeats: int
    seconds: float
    vigorous: bool
    movements: tuple[str, ...]  # What the figure does. Several share the time and the repeats equally.
    standing: str
    seated: str
    quiet: str
    place: str | None = None  # For a gate exercise, the place that it belongs to.

    @property
    def may_be_switched_off(self) -> bool:
        """Whether a teacher may leave it out. The schedule always needs its warm-up and closing."""
        return self.use not in (Use.WARM_UP, Use.CLOSING)


def read_exercises(entries: Mapping[str, Any]) -> dict[str, Exercise]:
    return {
        key: Exercise(**entry | {"use": Use(entry["use"]), "movements": tuple(entry.get("movements", [key]))})
        for key, entry in entries.items()
    }


EXERCISES: Mapping[str, Exercise] = read_exercises(
    tomllib.loads(files("game.content").joinpath("exercises.toml").read_text(encoding="utf-8"))
)
