"""A movement break: three minutes of herald's calls, with no tablets and no board."""

from collections.abc import Mapping

from game.exercises import EXERCISES, Exercise
from game.lesson.exercise_choice import next_call
from game.rules import Setup
from game.stages import Leading

CALLS = 3
SECONDS_EACH = 60


def movement_break(variety: int, exercises: Mapping[str, Exercise] = EXERCISES) -> tuple[Leading, ...]:
    """Return one call a minute from time 0. The first gap is the space check, and the others are rests."""
    setup = Setup(exercises=exercises, variety=variety)
    calls: list[Leading] = []
    for ends in range(SECONDS_EACH, CALLS * SECONDS_EACH + 1, SECONDS_EACH):
        exercise = next_call(setup, [call.exercise for call in calls])
        assert exercise is not None
        calls.append(Leading(exercise, ends - setup.exercises[exercise].seconds, ends))
    return tuple(calls)
