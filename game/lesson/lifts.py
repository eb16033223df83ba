"""Lifts: one ride to any place in place of a roll, earned for a classmate by a knight's quest."""

from game.board import shortest_way
from game.events import LiftGiven, Moved, Rode
from game.printed.step import StepBuilder
from game.printed.visiting import enter

ONE_AT_RANDOM_IN = 4  # So that getting a lift does not mark a child as the last.


def give(step: StepBuilder, knight: int) -> None:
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


def ride(step: StepBuilder, pawn: int, place: str) -> None:
    way = shortest_way(step.setup.board, step[pawn].at, place)
    step.update_pawn(pawn, at=place, lift=False)
    step.emit(Rode(pawn, place), pawn)
    step.emit(Moved(pawn, way), pawn)  # All that the others see.
    enter(step, pawn)
