"""Quests: a knight is not left idle, but exercises and rests by turns, earning lifts for classmates.

A lift is one ride to any place, in place of a roll.
"""

from game.board import shortest_way
from game.events import LiftGiven, Moved, QuestBegan, Rode
from game.exercises import Use
from game.lesson import riddling
from game.lesson.exercise_choice import draw, suitable
from game.phases import Exercising, Resting
from game.printed import exercising
from game.printed.step import StepBuilder
from game.printed.turns import end_turn
from game.printed.visiting import enter
from game.riddles.riddle import Riddle
from game.stages import Playing
from game.state import State

ONE_AT_RANDOM_IN = 4  # One lift in this many goes to a random pawn, so a lift marks nobody as last.
STRIDE = 101  # A prime, which scatters resting knights over the roads.


def begin_if_due(step: StepBuilder) -> None:
    if not isinstance(step.state.stage, Playing):
        return
    for knight in step.state.knights:
        phase = step[knight].phase
        is_due = isinstance(phase, Resting) and phase.until is not None and step.now >= phase.until
        if is_due and not riddling.ask(step, knight):
            set_out(step, knight)


def set_out(step: StepBuilder, knight: int, solved: Riddle | None = None) -> None:
    """Begin a quest's exercise, unless the last one was switched off during the riddle."""
    choices = suitable(step.setup, step.setup.exercises_for[Use.QUEST], step.state.recent_for(knight))
    if not choices:
        end_turn(step, knight)
        return
    exercise = draw(step.state, knight, choices)
    exercising.begin(step, knight, exercise, riddle=solved)
    step.emit(QuestBegan(knight, exercise))


def finish(step: StepBuilder, knight: int) -> None:
    """Count a confirmed quest, give a classmate a lift, and go on."""
    step.update_pawn(knight, quests=step[knight].quests + 1)
    _give_lift(step, knight)
    go_on(step, knight)


def go_on(step: StepBuilder, knight: int) -> None:
    """Start the rest after a quest or, in a game with a topic, the riddle that takes its place."""
    end_turn(step, knight)
    if step.setup.exercises_for[Use.QUEST]:
        riddling.ask(step, knight)


def ride(step: StepBuilder, pawn: int, place: str) -> None:
    """Spend the pawn's lift to take it to a place."""
    way = shortest_way(step.setup.board, step[pawn].at, place)
    step.update_pawn(pawn, at=place, lift=False)
    step.emit(Rode(pawn, place), pawn)
    step.emit(Moved(pawn, way), pawn)  # `Rode` is private, so the others see only this.
    enter(step, pawn)


def whereabouts(state: State, index: int) -> str:
    """Return where to draw a pawn. Knights ride about the valley, so that the last seekers do not stand out.

    A knight does each quest in a place, and rests on the road. No rule depends on it.
    """
    pawn, board = state.pawns[index], state.setup.board
    if pawn.knighted_at is None or not state.setup.rules.quests:
        return pawn.at
    if isinstance(pawn.phase, Exercising):
        return board.places[(index + pawn.turns) % len(board.places)]
    if not pawn.quests or not board.squares:
        return pawn.at
    return board.squares[(index + pawn.turns) * STRIDE % len(board.squares)]


def _give_lift(step: StepBuilder, knight: int) -> None:
    takers = [pawn for pawn in step.state.others_seeking(knight) if not step[pawn].lift]
    if not takers:
        return
    if step.chance.roll(ONE_AT_RANDOM_IN) == 1:
        taker = takers[step.chance.roll(len(takers)) - 1]
    else:
        taker = min(takers, key=lambda pawn: step[pawn].has.progress)
    step.update_pawn(taker, lift=True)
    step.update_pawn(knight, lifts_given=step[knight].lifts_given + 1)
    step.emit(LiftGiven(knight, taker), knight, taker)
