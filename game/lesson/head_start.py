"""The head start: everyone begins with the same few cards, so that the game fits the time."""

from game.items import Bag
from game.printed.step import Play


def deal(play: Play, pawn: int) -> None:
    has = play[pawn].has
    dealt = Bag({item: count for item, count in play.rules.head_start.items() if has.has_room_for(item)})
    play.change(pawn, has=has + dealt)
