"""The class's castle: every confirmed exercise lays a stone, so no effort is for nothing."""

from game.printed.step import Play


def lay_out(play: Play) -> None:
    """Its size is fixed from now on: a latecomer must not make it look less finished."""
    play.change_game(castle=play.rules.stones_each * len(play.state.pawns))


def lay_stone(play: Play) -> None:
    if play.state.castle:
        play.change_game(stones=play.state.stones + 1)


def top_out(play: Play) -> None:
    play.change_game(stones=max(play.state.stones, play.state.castle))
