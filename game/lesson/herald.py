"""The herald's call: a fanfare, then the whole class exercises together."""

from dataclasses import replace

from game.lesson import group_exercise
from game.lesson.exercise_choice import next_call
from game.phases import Exercising, Resting
from game.printed.step import Play
from game.stages import Fanfare, Playing


def schedule(play: Play, after: float) -> None:
    every = play.rules.herald_every
    play.change_game(herald_due=None if every is None else after + every)


def sound_if_due(play: Play) -> None:
    state = play.state
    is_due = state.herald_due is not None and play.now >= state.herald_due
    if is_due and isinstance(state.stage, Playing) and not state.bell_is_near:
        sound(play)


def sound(play: Play) -> None:
    """Begin the fanfare, unless every call is switched off."""
    state = play.state
    exercise = next_call(play.setup, state.calls)
    if exercise is None:
        return
    counts = [pawn.phase.count_ends for pawn in state.pawns if isinstance(pawn.phase, Exercising)]
    ends = max([play.now + play.rules.fanfare, *counts])
    call = group_exercise.plan(play, exercise, ends + group_exercise.GATHERING_SECONDS)
    group_exercise.change_stage(play, Fanfare(ends, call))
    play.change_game(calls=(*state.calls, exercise))
    if state.bell is not None:
        play.change_game(bell=max(state.bell, call.ends))
    schedule(play, call.ends)
    _prolong_rests(play, call.ends - play.now)


def gather_if_due(play: Play) -> None:
    if isinstance(fanfare := play.state.stage, Fanfare) and play.now >= fanfare.ends:
        group_exercise.change_stage(play, fanfare.call)


def _prolong_rests(play: Play, seconds: float) -> None:
    """A call is no rest, so it does not count towards a knight's."""
    for index, pawn in enumerate(play.state.pawns):
        if isinstance(pawn.phase, Resting) and pawn.phase.until is not None:
            play.change(index, phase=replace(pawn.phase, until=max(pawn.phase.until, play.now) + seconds))
