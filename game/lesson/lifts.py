"""Lifts: one ride to any place in place of a roll, earned for a classmate by a knight's quest."""

from game.board import shortest_way
from game.events import LiftGiven, Moved, Rode
from game.printed.step import Play
from game.printed.visiting import enter

ONE_AT_RANDOM_IN = 4  # So that getting a lift does not mark a child as the last.


def give(play: Play, knight: int) -> None:
    takers = [pawn for pawn in play.state.others_seeking(knight) if not play[pawn].lift]
    if not takers:
        return
    if play.chance.roll(ONE_AT_RANDOM_IN) == 1:
        taker = takers[play.chance.roll(len(takers)) - 1]
    else:
        taker = min(takers, key=lambda pawn: play[pawn].has.progress)
    play.change(taker, lift=True)
    play.change(knight, lifts_given=play[knight].lifts_given + 1)
    play.tell(LiftGiven(knight, taker), knight, taker)


def ride(play: Play, pawn: int, place: str) -> None:
    way = shortest_way(play.setup.board, play[pawn].at, place)
    play.change(pawn, at=place, lift=False)
    play.tell(Rode(pawn, place), pawn)
    play.tell(Moved(pawn, way), pawn)  # All that the others see.
    enter(play, pawn)
