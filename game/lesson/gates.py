"""Gate exercises: to enter a place, a player first does an exercise that belongs there."""

from game.exercises import Use
from game.lesson.exercise_choice import draw, suitable
from game.places import Task
from game.printed import exercising
from game.printed.step import StepBuilder
from game.riddles.riddle import Riddle
from game.state import State


def ask_exercise(step: StepBuilder, pawn: int, riddle: Riddle | None) -> bool:
    """Ask for the gate's exercise, and return whether there is one."""
    choices = _choices(step.state, pawn, step.state.recent_for(pawn)) if step.rules.gates else []
    if choices:
        exercising.begin(step, pawn, draw(step.state, pawn, choices), riddle=riddle)
    return bool(choices)


def has_another(state: State, exercise: str) -> bool:
    """Return whether this is a gate exercise that can be swapped for a different one."""
    others = set(state.setup.exercises_for[Use.GATE]) - {exercise}
    return state.setup.exercises[exercise].use is Use.GATE and bool(others)


def ask_another(step: StepBuilder, pawn: int, declined: str, riddle: Riddle | None) -> None:
    """Replace a declined gate exercise with the next suitable one."""
    before = step.state.recent_for(pawn)[:-1]
    choices = _choices(step.state, pawn, before, but=declined)
    exercising.remember(step, pawn, before)
    exercising.begin(step, pawn, next((key for key in choices if key > declined), choices[0]), riddle=riddle)


def _choices(state: State, pawn: int, recent: tuple[str, ...], but: str | None = None) -> list[str]:
    setup, place = state.setup, state.pawns[pawn].at
    # The die may ask for a vigorous task next, and a printed task cannot give way to a calm one.
    task_may_tire = any(
        isinstance(face, Task) and setup.exercises[face.exercise].vigorous
        for face in setup.dice.get(place, ())
    )
    gates = [key for key in setup.exercises_for[Use.GATE] if key != but]
    choices = suitable(setup, gates, recent, before_vigorous=task_may_tire)
    return [key for key in choices if setup.exercises[key].place == place] or choices
