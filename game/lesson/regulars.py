"""Regulars: after a few visits to a place, a player picks its die's face instead of rolling."""

from game.printed.step import StepBuilder


def count_visit(step: StepBuilder, index: int) -> None:
    pawn = step[index]
    step.update_pawn(index, visits=pawn.visits.plus(pawn.at))


def is_regular(step: StepBuilder, index: int) -> bool:
    """Return whether the pawn is a regular here. The visit that has just been counted is left out."""
    pawn, needed = step[index], step.rules.regular_after
    return needed is not None and pawn.visits.count(pawn.at) > needed
