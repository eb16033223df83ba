"""The head start: everyone begins with the same few cards, so that the game fits the time."""

from game.items import Bag
from game.printed.step import StepBuilder


def deal(step: StepBuilder, pawn: int) -> None:
    has = step[pawn].has
    dealt = Bag({item: count for item, count in step.rules.head_start.items() if has.has_room_for(item)})
    step.update_pawn(pawn, has=has + dealt)
