"""A movement break: three minutes of herald's calls, with no tablets and no board."""

from collections.abc import Mapping

from game.exercises import EXERCISES, Exercise
from game.lesson import riddling
from game.lesson.exercise_choice import next_call
from game.riddles.practice import Practice
from game.rules import Setup
from game.stages import Leading

CALLS = 3
SECONDS_EACH = 60
SECONDS_WITH_A_RIDDLE = 70


def movement_break(
    variety: int, exercises: Mapping[str, Exercise] = EXERCISES, practice: Practice | None = None
) -> tuple[Leading, ...]:
    """Return the calls, from time 0. The first gap is the space check, and the others are rests.

    With a topic each call has a riddle, which takes up its gap and a little more.
    """
    setup = Setup(exercises=exercises, variety=variety)
    calls: list[Leading] = []
    for number in range(CALLS):
        exercise = next_call(setup, [call.exercise for call in calls])
        assert exercise is not None
        ends = (number + 1) * (SECONDS_WITH_A_RIDDLE if practice else SECONDS_EACH)
        riddle = riddling.for_call(practice, number) if practice else None
        calls.append(Leading(exercise, ends - setup.exercises[exercise].seconds, ends, riddle))
    return tuple(calls)
