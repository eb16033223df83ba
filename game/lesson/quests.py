"""Quests: a knight is not left idle, but exercises and rests by turns, earning lifts for classmates."""

from game.events import QuestBegan
from game.exercises import Use
from game.lesson import lifts
from game.lesson.exercise_choice import draw, suitable
from game.phases import Resting
from game.printed import exercising
from game.printed.step import Play
from game.printed.turns import end_turn
from game.stages import Playing


def begin_if_due(play: Play) -> None:
    if not isinstance(play.state.stage, Playing):
        return
    for knight in play.state.knights:
        phase = play[knight].phase
        if isinstance(phase, Resting) and phase.until is not None and play.now >= phase.until:
            _begin(play, knight)


def finish(play: Play, knight: int) -> None:
    play.change(knight, quests=play[knight].quests + 1)
    lifts.give(play, knight)
    end_turn(play, knight)


def _begin(play: Play, knight: int) -> None:
    choices = suitable(play.setup, play.setup.exercises_for[Use.QUEST], play.state.recent_for(knight))
    exercise = draw(play.state, knight, choices)
    exercising.begin(play, knight, exercise)
    play.tell(QuestBegan(knight, exercise))
