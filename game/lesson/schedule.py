"""The lesson's schedule: a story, a warm-up, play until the bell, and a closing that completes every kit."""

from game.board import CASTLE
from game.events import BellMoved, BellNeared
from game.exercises import Use
from game.items import Bag
from game.lesson import castle, group_exercise, herald
from game.phases import Resting
from game.printed.step import StepBuilder
from game.stages import Ceremony, Leading, Playing, Story

STORY_SECONDS = 27  # For three pictures.
SPACE_CHECK_SECONDS = 15
WARNING_SECONDS = 120
LAST_QUEST_SECONDS = 50  # With the gathering before it.


def closing_seconds(ceremony_seconds: float) -> float:
    """Return the time that is kept free after the bell, for the last quest and the ceremony."""
    return LAST_QUEST_SECONDS + ceremony_seconds


def open_lesson(step: StepBuilder) -> None:
    """Set the bell and the vote, and begin the story or, with none, the warm-up."""
    if step.rules.minutes is not None:
        ends = step.now + step.rules.minutes * 60
        step.update_state(bell=ends - closing_seconds(step.rules.ceremony_seconds))
    if step.rules.vote_after is not None:
        step.update_state(vote_due=step.now + step.rules.vote_after)
    if step.rules.story:
        group_exercise.change_stage(step, Story(step.now, step.now + STORY_SECONDS))
    else:
        _warm_up(step, step.now)


def end_story(step: StepBuilder, at: float) -> None:
    """Go on from the story to the warm-up or, with none, to play."""
    if not _warm_up(step, at):
        group_exercise.resume(step, at)
    herald.schedule(step, step.free_from)


def _warm_up(step: StepBuilder, at: float) -> bool:
    """Begin the warm-up, and return whether there is one."""
    if warm_ups := step.setup.exercises_for[Use.WARM_UP]:
        warm_up = warm_ups[step.setup.variety % len(warm_ups)]
        group_exercise.change_stage(step, group_exercise.plan(step, warm_up, at + SPACE_CHECK_SECONDS))
    return bool(warm_ups)


def move_bell(step: StepBuilder, bell: float) -> None:
    step.update_state(bell=bell, bell_is_near=bell - step.now <= WARNING_SECONDS)
    step.emit(BellMoved(bell))


def watch_bell(step: StepBuilder) -> None:
    """Ring the bell if it is due, or warn that it is near. A running warm-up or call finishes first."""
    state = step.state
    if state.bell is None or state.bell_has_rung:
        return
    if step.now >= state.bell and isinstance(state.stage, Playing):
        ring_bell(step, state.bell)
    elif step.now >= state.bell - WARNING_SECONDS and not state.bell_is_near:
        step.update_state(bell_is_near=True)
        step.emit(BellNeared())


def ring_bell(step: StepBuilder, at: float) -> None:
    """Stop play, and begin the closing exercise or, if there is none, the ceremony."""
    step.update_state(bell=at, bell_is_near=False, turn=None)
    if closings := step.setup.exercises_for[Use.CLOSING]:
        closing = closings[step.setup.variety % len(closings)]
        group_exercise.change_stage(
            step, group_exercise.plan(step, closing, at + group_exercise.GATHERING_SECONDS)
        )
    else:
        _hold_ceremony(step)


def close_if_due(step: StepBuilder) -> None:
    """Hold the ceremony once the closing exercise has ended."""
    stage = step.state.stage
    if isinstance(stage, Leading) and step.state.bell_has_rung and step.now >= stage.ends:
        _hold_ceremony(step)


def _hold_ceremony(step: StepBuilder) -> None:
    """Complete every kit. Nobody is dubbed, so `knights` still tells who finished before the bell."""
    group_exercise.change_stage(step, Ceremony())
    castle.complete(step)
    for index in range(len(step.state.pawns)):
        step.update_pawn(index, at=CASTLE, story=(), lift=False)
        if missing := step[index].has.missing_kit:
            step.exchange(index, gained=Bag(dict.fromkeys(missing, 1)))
    for index in step.state.present:
        step.ask(index, Resting())
