"""Rolling to move, and walking a route."""

from game.board import PLACES, Route, is_square, routes
from game.events import Blocked, Moved, Rolled
from game.items import HORSE
from game.phases import Moving
from game.printed.duels import duel
from game.printed.step import Play
from game.printed.turns import end_turn
from game.printed.visiting import enter
from game.rules import Pace
from game.state import State


def in_the_way(state: State, pawn: int) -> dict[str, int]:
    """The path squares on which this pawn would meet another, and whom."""
    if state.setup.rules.pace is Pace.TOGETHER:
        return {}
    return {state.pawns[n].at: n for n in state.others_seeking(pawn) if is_square(state.pawns[n].at)}


def open_routes(state: State, pawn: int, steps: int) -> tuple[Route, ...]:
    every = routes(state.setup.board, state.pawns[pawn].at, steps)
    blocked = {} if state.setup.rules.duels else in_the_way(state, pawn)
    return tuple(route for route in every if blocked.keys().isdisjoint(route)) if blocked else every


def roll_to_move(play: Play, pawn: int) -> None:
    riding = play.rules.horse and HORSE in play[pawn].has
    dice = tuple(play.chance.roll() for _ in range(2 if riding else 1))
    play.tell(Rolled(pawn, dice), pawn)
    if open_routes(play.state, pawn, sum(dice)):
        play.ask(pawn, Moving(dice))
    else:
        play.tell(Blocked(pawn), pawn)
        end_turn(play, pawn)


def move(play: Play, pawn: int, route: Route) -> None:
    defenders = in_the_way(play.state, pawn)
    walked = 0
    for step, spot in enumerate(route, 1):
        if spot in defenders:
            _walk(play, pawn, route[walked:step])
            walked = step
            if not duel(play, pawn, defenders[spot]):
                end_turn(play, pawn)
                return
    _walk(play, pawn, route[walked:])
    if route[-1] in PLACES:
        enter(play, pawn)
    else:
        end_turn(play, pawn)


def _walk(play: Play, pawn: int, path: Route) -> None:
    if path:
        play.change(pawn, at=path[-1], steps=play[pawn].steps + len(path))
        play.tell(Moved(pawn, path), pawn)
