"""Regulars: after a few visits to a place, a player picks its die's face instead of rolling."""

from game.printed.step import Play


def count_visit(play: Play, index: int) -> None:
    pawn = play[index]
    play.change(index, visits=pawn.visits.plus(pawn.at))


def is_regular(play: Play, index: int) -> bool:
    """Whether enough visits came before the one that has just been counted."""
    pawn, needed = play[index], play.rules.regular_after
    return needed is not None and pawn.visits.count(pawn.at) > needed
