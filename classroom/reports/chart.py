"""The bar chart of confirmed movement through a lesson, laid out in percents to fit any width."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from math import ceil

MOST_COLUMNS = 45
MOST_MINUTE_MARKS = 8
MOST_LEVELS = 4
FILLED = 0.8  # The share of a column's width that its bar fills.


@dataclass(frozen=True)
class Column:
    minute: int  # The minute of the lesson at which it starts.
    moved: float  # Minutes of confirmed movement.
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Mark:
    label: int
    at: float


@dataclass(frozen=True)
class Chart:
    columns: list[Column]
    minutes: list[Mark]
    levels: list[Mark]

    @property
    def busiest(self) -> Column:
        return max(self.columns, key=lambda column: column.moved)


def chart_of(movement: Iterable[tuple[float, float]], lesson_seconds: float) -> Chart:
    """Lay out the chart. `movement` has each confirmed exercise's lesson time and its seconds."""
    span = _step(lesson_seconds / 60, MOST_COLUMNS)
    moved = [0.0] * max(1, ceil(lesson_seconds / 60 / span))
    for at, seconds in movement:
        moved[min(int(at / 60 / span), len(moved) - 1)] += seconds / 60

    level = _step(max(moved), MOST_LEVELS)
    top, length, width = level * max(1, ceil(max(moved) / level)), span * len(moved), 100 / len(moved)
    return Chart(
        columns=[
            Column(
                minute=n * span,
                moved=minutes,
                x=round((n + (1 - FILLED) / 2) * width, 2),
                y=round(100 - 100 * minutes / top, 2),
                width=round(FILLED * width, 2),
                height=round(100 * minutes / top, 2),
            )
            for n, minutes in enumerate(moved)
        ],
        minutes=[
            Mark(n, round(100 * n / length, 2))
            for n in range(0, length + 1, _step(length, MOST_MINUTE_MARKS))
        ],
        levels=[Mark(n, round(100 - 100 * n / top, 2)) for n in range(0, top + 1, level)],
    )


def _step(length: float, most_steps: int) -> int:
    return next(step for step in _round_numbers() if length <= step * most_steps)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))
