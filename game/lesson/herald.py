"""The herald's call: a fanfare, then the whole class exercises together."""

from dataclasses import replace

from game.lesson import group_exercise
from game.lesson.exercise_choice import next_call
from game.phases import Exercising, Resting
from game.printed.step import StepBuilder
from game.stages import Fanfare, Playing


def schedule(step: StepBuilder, after: float) -> None:
    """Set the next call for one interval after the time `after`, if the rules have regular calls."""
    every = step.rules.herald_every
    step.update_state(herald_due=None if every is None else after + every)


def sound_if_due(step: StepBuilder) -> None:
    state = step.state
    is_due = state.herald_due is not None and step.now >= state.herald_due
    if is_due and isinstance(state.stage, Playing) and not state.bell_is_near:
        sound(step)


def sound(step: StepBuilder) -> None:
    """Begin the fanfare, unless every call is switched off."""
    state = step.state
    exercise = next_call(step.setup, state.calls)
    if exercise is None:
        return
    counts = [pawn.phase.count_ends for pawn in state.pawns if isinstance(pawn.phase, Exercising)]
    ends = max([step.now + step.rules.fanfare, *counts])
    call = group_exercise.plan(step, exercise, ends + group_exercise.GATHERING_SECONDS)
    group_exercise.change_stage(step, Fanfare(ends, call))
    step.update_state(calls=(*state.calls, exercise))
    if state.bell is not None:
        step.update_state(bell=max(state.bell, call.ends))
    schedule(step, call.ends)
    _prolong_rests(step, call.ends - step.now)


def gather_if_due(step: StepBuilder) -> None:
    """Move from the fanfare to the call's exercise, once the fanfare has ended."""
    if isinstance(fanfare := step.state.stage, Fanfare) and step.now >= fanfare.ends:
        group_exercise.change_stage(step, fanfare.call)


def _prolong_rests(step: StepBuilder, seconds: float) -> None:
    """Extend knights' rests by the length of a call, which does not count as rest."""
    for index, pawn in enumerate(step.state.pawns):
        if isinstance(pawn.phase, Resting) and pawn.phase.until is not None:
            step.update_pawn(
                index, phase=replace(pawn.phase, until=max(pawn.phase.until, step.now) + seconds)
            )
