"""How long a game takes and how much of it is movement, as simulated in advance."""

import csv
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from game.presets import Preset

NO_BELL = "none"
PRINTED = "printed"


@dataclass(frozen=True)
class Estimate:
    """Medians, in minutes."""

    minutes: float
    moved_minutes: float


def estimate(preset: Preset, pawns: int, minutes: int | None, *, printed: bool = False) -> Estimate:
    """For one board, from the nearest row. `minutes` is one of `presets.MINUTES`, or None for no bell."""
    length = PRINTED if printed else str(minutes or NO_BELL)
    rows = [row for row in _table() if row["pace"] == preset.pace and row["length"] == length]
    if not rows:
        raise ValueError(f"there is no estimate for {minutes} minutes")
    row = min(rows, key=lambda row: abs(int(row["pawns"]) - pawns))
    return Estimate(float(row["minutes"]), float(row["moved_minutes"]))


@cache
def _table() -> list[dict[str, str]]:
    return list(csv.DictReader(files("game").joinpath("estimates.csv").read_text("utf-8").splitlines()))
