"""The class's castle, or a chapter's building. Each confirmed exercise lays a stone, so all effort counts."""

from game.events import RoadOpened
from game.printed.step import StepBuilder


def set_size(step: StepBuilder) -> None:
    """Set the castle's size once, at the start, so that a latecomer does not make it look less finished."""
    kits = 1 if step.rules.one_kit else len(step.state.pawns)
    step.update_state(castle=step.rules.stones_each * kits)


def lay_stone(step: StepBuilder, pawn: int) -> None:
    if not step.state.castle:
        return
    was_barred = step.state.barred
    step.update_state(stones=step.state.stones + 1)
    step.update_pawn(pawn, stones=step[pawn].stones + 1)
    if was_barred and not step.state.barred:
        step.emit(RoadOpened(pawn), pawn)


def complete(step: StepBuilder) -> None:
    if not step.rules.true_stones:
        step.update_state(stones=max(step.state.stones, step.state.castle))
