"""Regulars: after a few visits to a place, a player picks its die's face instead of rolling.

Pawns that fill one kit count their visits together.
"""

from game.printed.step import StepBuilder


def count_visit(step: StepBuilder, index: int) -> None:
    pawn = step[index]
    step.update_pawn(index, visits=pawn.visits.plus(pawn.at))


def is_regular(step: StepBuilder, index: int) -> bool:
    """Return whether the pawn is a regular here. The visit that has just been counted is left out."""
    place, needed = step[index].at, step.rules.regular_after
    visitors = step.state.pawns if step.rules.one_kit else [step[index]]
    return needed is not None and sum(pawn.visits.count(place) for pawn in visitors) > needed
