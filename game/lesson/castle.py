"""The class's castle: every confirmed exercise lays a stone, so no effort is for nothing."""

from game.printed.step import StepBuilder


def set_size(step: StepBuilder) -> None:
    """Set the castle's size once, at the start, so that a latecomer does not make it look less finished."""
    step.update_state(castle=step.rules.stones_each * len(step.state.pawns))


def lay_stone(step: StepBuilder) -> None:
    if step.state.castle:
        step.update_state(stones=step.state.stones + 1)


def complete(step: StepBuilder) -> None:
    step.update_state(stones=max(step.state.stones, step.state.castle))
