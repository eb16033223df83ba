"""Asking a riddle, and taking its answers. In turns the whole room answers, and no child is scored."""

from dataclasses import replace

from game.events import RiddleAnswered, RiddleReopened
from game.phases import Riddling
from game.printed.step import StepBuilder
from game.riddles.learner import Learner
from game.riddles.practice import ROOM_CHOICES, Practice
from game.riddles.riddle import MOST_CHOICES, Riddle
from game.rules import Pace
from game.state import State, Tally

WAIT_SECONDS = 4  # After a wrong answer, and twice as long after a second, so that drumming does not pay.


def is_for_room(state: State) -> bool:
    return state.setup.rules.pace is Pace.IN_TURNS


def ask(step: StepBuilder, pawn: int) -> bool:
    """Ask the next riddle, and return whether the game has any."""
    if (practice := step.setup.practice) is None:
        return False
    learner = _learner(step.state, pawn, practice)
    asker, most = ("room", ROOM_CHOICES) if is_for_room(step.state) else (pawn, MOST_CHOICES)
    number = learner.tried if is_for_room(step.state) else step[pawn].riddles.tried
    riddle = learner.returning or practice.draw(learner.step, asker, number)
    step.ask(pawn, Riddling(riddle.shuffled(practice.generator(pawn, step[pawn].prompt), most)))
    return True


def answer(step: StepBuilder, pawn: int, asked: Riddling, choice: int) -> bool:
    """Take an answer, and return whether it is right. A wrong one is struck out, and asked again."""
    is_right = choice == asked.riddle.right
    step.emit(RiddleAnswered(pawn, asked.riddle, choice, is_first_try=not asked.struck_out))
    if not asked.struck_out:
        _count_first_try(step, pawn, asked.riddle, is_right=is_right)
    if not is_right:
        struck_out = (*asked.struck_out, choice)
        wait = WAIT_SECONDS * min(2, len(struck_out))
        step.ask(pawn, Riddling(asked.riddle, struck_out, closed_until=step.now + wait))
    return is_right


def reopen_if_due(step: StepBuilder) -> None:
    """Allow another try at each riddle whose wait is over."""
    for index, pawn in enumerate(step.state.pawns if step.setup.practice else ()):
        phase = pawn.phase
        if isinstance(phase, Riddling) and phase.closed_until is not None and step.now >= phase.closed_until:
            step.update_pawn(index, phase=replace(phase, closed_until=None))
            step.emit(RiddleReopened(index))


def for_call(practice: Practice, number: int) -> Riddle:
    """Return the herald's riddle with this number. It is the same at every table that shares the screen."""
    riddle = practice.draw(practice.room_step, "herald", number)
    return riddle.shuffled(practice.generator("herald", number), ROOM_CHOICES)


def _learner(state: State, index: int, practice: Practice) -> Learner:
    """Return who is to answer: the room, the pawn's child, or the member of its team whose go it is."""
    if is_for_room(state):
        return state.room or Learner.at(practice.room_step)
    pawn = state.pawns[index]
    return pawn.learners[pawn.go(len(pawn.learners))] if pawn.learners else Learner.at(practice.first_step)


def _count_first_try(step: StepBuilder, index: int, riddle: Riddle, *, is_right: bool) -> None:
    practice, pawn = step.setup.practice, step[index]
    assert practice is not None
    learner = _learner(step.state, index, practice).after(
        riddle, is_right=is_right, top_step=practice.top_step
    )
    if is_for_room(step.state):
        step.update_state(room=learner, room_riddles=step.state.room_riddles + 1)
        return
    learners = tuple(learner if each.child == learner.child else each for each in pawn.learners or [learner])
    tally = Tally(pawn.riddles.tried + 1, pawn.riddles.right + is_right)
    step.update_pawn(index, learners=learners, riddles=tally)
