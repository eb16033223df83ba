"""Quests: a knight is not left idle, but exercises and rests by turns, earning lifts for classmates."""

from game.events import QuestBegan
from game.exercises import Use
from game.lesson import lifts
from game.lesson.exercise_choice import draw, suitable
from game.phases import Resting
from game.printed import exercising
from game.printed.step import StepBuilder
from game.printed.turns import end_turn
from game.stages import Playing


def begin_if_due(step: StepBuilder) -> None:
    if not isinstance(step.state.stage, Playing):
        return
    for knight in step.state.knights:
        phase = step[knight].phase
        if isinstance(phase, Resting) and phase.until is not None and step.now >= phase.until:
            _begin(step, knight)


def finish(step: StepBuilder, knight: int) -> None:
    step.update_pawn(knight, quests=step[knight].quests + 1)
    lifts.give(step, knight)
    end_turn(step, knight)


def _begin(step: StepBuilder, knight: int) -> None:
    choices = suitable(step.setup, step.setup.exercises_for[Use.QUEST], step.state.recent_for(knight))
    exercise = draw(step.state, knight, choices)
    exercising.begin(step, knight, exercise)
    step.emit(QuestBegan(knight, exercise))
