"""Quests: a knight is not left idle, but exercises and rests by turns, earning lifts for classmates.

A lift is one ride to any place, in place of a roll. In a game in turns, knights take turns to lead a quest.
"""

from game.board import shortest_way
from game.events import LiftGiven, Moved, QuestBegan, RiddleAsked, Rode
from game.exercises import Use
from game.lesson import riddling
from game.lesson.exercise_choice import draw, suitable
from game.phases import Exercising, Giving, Resting
from game.printed import exercising
from game.printed.step import StepBuilder
from game.printed.turns import end_turn
from game.printed.visiting import enter
from game.riddles.riddle import Riddle
from game.rules import Pace
from game.stages import Playing
from game.state import State

ONE_AT_RANDOM_IN = 4  # One lift in this many goes to a random pawn, so a lift marks nobody as last.
TAKERS_TO_PICK_FROM = 3
STRIDE = 101  # A prime, which scatters resting knights over the roads.


def begin_if_due(step: StepBuilder) -> None:
    if not isinstance(step.state.stage, Playing):
        return
    for knight in step.state.knights:
        phase = step[knight].phase
        if isinstance(phase, Resting) and phase.until is not None and step.now >= phase.until:
            if riddling.ask(step, knight):
                step.emit(RiddleAsked(knight))
            else:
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
    """Count a confirmed quest, and give a classmate a lift, or ask who is to have it."""
    step.update_pawn(knight, quests=step[knight].quests + 1)
    takers = [pawn for pawn in step.state.others_seeking(knight) if not step[pawn].lift]
    if step.rules.lifts_by_choice and len(takers) >= TAKERS_TO_PICK_FROM:
        step.ask(knight, Giving(_shortlist(step, takers)))
        return
    if takers:
        is_random = step.chance.roll(ONE_AT_RANDOM_IN) == 1
        taker = takers[step.chance.roll(len(takers)) - 1] if is_random else _furthest_behind(step, takers)
        _give_lift(step, LiftGiven(knight, taker))
    go_on(step, knight)


def give_lift_to(step: StepBuilder, knight: int, taker: int) -> None:
    """Give the lift to the classmate whom the knight has picked, and go on."""
    _give_lift(step, LiftGiven(knight, taker, was_picked=True))
    go_on(step, knight)


def go_on(step: StepBuilder, knight: int) -> None:
    """Start the rest after a quest or, in a game with a topic, the riddle that takes its place."""
    end_turn(step, knight)
    if step.setup.has_quests and step.rules.pace is Pace.TOGETHER:
        riddling.ask(step, knight)


def ride(step: StepBuilder, pawn: int, place: str) -> None:
    """Spend the pawn's lift to take it to a place."""
    way = shortest_way(step.state.board, step[pawn].at, place)
    spare = step[pawn].spare_lifts
    step.update_pawn(pawn, at=place, lift=spare > 0, spare_lifts=max(0, spare - 1))
    step.emit(Rode(pawn, place), pawn)
    step.emit(Moved(pawn, way), pawn)  # `Rode` is private, so the others see only this.
    enter(step, pawn)


def whereabouts(state: State, index: int) -> str:
    """Return where to draw a pawn. Knights ride about the valley, so that the last seekers do not stand out.

    A knight does each quest in a place, and rests on the road. No rule depends on it.
    """
    pawn, board = state.pawns[index], state.board
    if pawn.knighted_at is None or not state.setup.rules.quests:
        return pawn.at
    if isinstance(pawn.phase, Exercising | Giving):
        return board.places[(index + pawn.turns) % len(board.places)]
    if not pawn.quests or not board.squares:
        return pawn.at
    return board.squares[(index + pawn.turns) * STRIDE % len(board.squares)]


def _furthest_behind(step: StepBuilder, pawns: list[int]) -> int:
    return min(pawns, key=lambda pawn: step[pawn].has.progress)


def _shortlist(step: StepBuilder, takers: list[int]) -> tuple[int, ...]:
    """Return the one furthest behind, in a random place among others who are drawn at random."""
    last = _furthest_behind(step, takers)
    others = [pawn for pawn in takers if pawn != last]
    drawn = [others.pop(step.chance.roll(len(others)) - 1) for _ in range(TAKERS_TO_PICK_FROM - 1)]
    drawn.insert(step.chance.roll(TAKERS_TO_PICK_FROM) - 1, last)
    return tuple(drawn)


def _give_lift(step: StepBuilder, given: LiftGiven) -> None:
    """Give a lift. While a knight was picking, its taker may have got another, or have become a knight."""
    knight, taker = given.pawn, step[given.taker]
    step.update_pawn(knight, lifts_given=step[knight].lifts_given + 1)
    if taker.knighted_at is None:
        step.update_pawn(given.taker, lift=True, spare_lifts=taker.spare_lifts + taker.lift)
        step.emit(given, knight, given.taker)
    else:
        step.emit(given, knight)
