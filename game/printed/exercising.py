"""Doing an exercise: getting ready, the count, and what is credited."""

from dataclasses import replace

from game.events import Confirmed, Counted, Passed
from game.exercises import GETTING_READY_SECONDS
from game.lesson import castle
from game.lesson.exercise_choice import VIGOROUS_IN_A_ROW
from game.phases import Exercising
from game.printed.step import StepBuilder
from game.riddles.riddle import Riddle


def begin(
    step: StepBuilder, pawn: int, exercise: str, reward: str | None = None, riddle: Riddle | None = None
) -> None:
    count_ends = step.free_from + GETTING_READY_SECONDS + step.setup.exercises[exercise].seconds
    remember(step, pawn, (*step.state.recent_for(pawn)[-VIGOROUS_IN_A_ROW:], exercise))
    step.ask(pawn, Exercising(exercise, reward, count_ends, counted=not step.rules.counting, riddle=riddle))


def remember(step: StepBuilder, pawn: int, recent: tuple[str, ...]) -> None:
    """Store the recent exercises: on the board if everyone joins in, or else on the pawn."""
    if step.rules.joining_in:
        step.update_state(recent=recent)
    else:
        step.update_pawn(pawn, recent=recent)


def end_counts(step: StepBuilder) -> None:
    """Enable Done for each exercise whose count has run out."""
    for index, pawn in enumerate(step.state.pawns):
        phase = pawn.phase
        if isinstance(phase, Exercising) and not phase.counted and step.now >= phase.count_ends:
            # Keep the prompt's number, so that a Pass that was already sent is not stale.
            step.update_pawn(index, phase=replace(phase, counted=True))
            step.emit(Counted(index))


def confirm(step: StepBuilder, pawn: int, exercise: str) -> None:
    """Credit a finished exercise to the pawn, to the castle and to those who joined in."""
    effort, seconds = step[pawn].effort, step.setup.exercises[exercise].seconds
    step.update_pawn(
        pawn, effort=replace(effort, confirmed=effort.confirmed + 1, seconds=effort.seconds + seconds)
    )
    step.emit(Confirmed(pawn, exercise, seconds), pawn)
    castle.lay_stone(step, pawn)
    if step.rules.joining_in:
        for other in step.state.present:
            if other != pawn:
                join_in(step, other, seconds)


def join_in(step: StepBuilder, pawn: int, seconds: float) -> None:
    """Credit a pawn with seconds of exercise done along with others."""
    effort = step[pawn].effort
    step.update_pawn(pawn, effort=replace(effort, led_seconds=effort.led_seconds + seconds))


def pass_up(step: StepBuilder, pawn: int, exercise: str) -> None:
    """Record that the pawn passed an exercise."""
    effort = step[pawn].effort
    step.update_pawn(pawn, effort=replace(effort, passed=effort.passed + 1))
    step.emit(Passed(pawn, exercise), pawn)
