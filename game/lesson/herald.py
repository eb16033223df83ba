"""The herald's call: a fanfare, then the whole class exercises together."""

from dataclasses import replace

from game.lesson import group_exercise, riddling
from game.lesson.exercise_choice import next_call
from game.phases import Exercising, Resting
from game.printed.step import StepBuilder
from game.stages import Fanfare, Leading, Playing, Posing

POSING_SECONDS = 18  # To stand up, work the riddle out and take a pose.
SOLUTION_SECONDS = 7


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
    call = _plan_call(step, exercise, ends)
    group_exercise.change_stage(step, Fanfare(ends, call))
    step.update_state(calls=(*state.calls, exercise))
    if state.bell is not None:
        step.update_state(bell=max(state.bell, call.ends))
    schedule(step, call.ends)
    _prolong_rests(step, call.ends - step.now)


def gather_if_due(step: StepBuilder) -> None:
    """Move on from the fanfare: to the herald's riddle if he has one, and then to the exercise."""
    if isinstance(fanfare := step.state.stage, Fanfare) and step.now >= fanfare.ends:
        call = fanfare.call
        has_riddle = call.riddle and step.setup.practice
        group_exercise.change_stage(
            step, Posing(call.starts - SOLUTION_SECONDS, call) if has_riddle else call
        )
    if isinstance(posing := step.state.stage, Posing) and step.now >= posing.ends:
        step.update_state(room_riddles=step.state.room_riddles + 1)
        group_exercise.change_stage(step, posing.call)


def _plan_call(step: StepBuilder, exercise: str, after: float) -> Leading:
    """Plan a call. With a topic, every second one begins with a riddle for the whole room."""
    riddles_asked, has_riddle = divmod(len(step.state.calls), 2)
    if step.setup.practice is None or not has_riddle:
        return group_exercise.plan(step, exercise, after + group_exercise.GATHERING_SECONDS)
    call = group_exercise.plan(step, exercise, after + POSING_SECONDS + SOLUTION_SECONDS)
    return replace(call, riddle=riddling.for_call(step.setup.practice, riddles_asked))


def _prolong_rests(step: StepBuilder, seconds: float) -> None:
    """Extend knights' rests by the length of a call, which does not count as rest."""
    for index, pawn in enumerate(step.state.pawns):
        if isinstance(pawn.phase, Resting) and pawn.phase.until is not None:
            step.update_pawn(
                index, phase=replace(pawn.phase, until=max(pawn.phase.until, step.now) + seconds)
            )
