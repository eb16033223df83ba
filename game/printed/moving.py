"""Rolling to move, and walking a route."""

from game.board import PLACES, Route, is_square, routes
from game.events import Blocked, Moved, Rolled
from game.items import HORSE
from game.lesson import twists
from game.phases import Moving
from game.printed.duels import duel
from game.printed.step import StepBuilder
from game.printed.turns import end_turn
from game.printed.visiting import enter
from game.rules import Pace
from game.state import State


def in_the_way(state: State, pawn: int) -> dict[str, int]:
    """Return the path squares on which this pawn would meet another, each with that pawn's index."""
    if state.setup.rules.pace is Pace.TOGETHER:
        return {}
    return {state.pawns[n].at: n for n in state.others_seeking(pawn) if is_square(state.pawns[n].at)}


def open_routes(state: State, pawn: int, steps: int) -> tuple[Route, ...]:
    """Return the routes that the pawn may take. Without duels, other pawns block the way."""
    every = routes(state.board, state.pawns[pawn].at, steps)
    blocked = {} if state.setup.rules.duels else in_the_way(state, pawn)
    return tuple(route for route in every if blocked.keys().isdisjoint(route)) if blocked else every


def roll_to_move(step: StepBuilder, pawn: int) -> None:
    riding = step.rules.horse and HORSE in step[pawn].has
    dice = tuple(step.chance.roll() for _ in range(2 if riding else 1))
    step.emit(Rolled(pawn, dice), pawn)
    if open_routes(step.state, pawn, sum(dice)):
        step.ask(pawn, Moving(dice))
    else:
        step.emit(Blocked(pawn), pawn)
        end_turn(step, pawn)


def move(step: StepBuilder, pawn: int, route: Route) -> None:
    defenders = in_the_way(step.state, pawn)
    walked = 0
    for count, spot in enumerate(route, 1):
        if spot in defenders:
            _walk(step, pawn, route[walked:count])
            walked = count
            if not duel(step, pawn, defenders[spot]):
                end_turn(step, pawn)
                return
    _walk(step, pawn, route[walked:])
    twists.take_finds(step, pawn, route)
    if not twists.meet_wanderer(step, pawn, route):
        arrive(step, pawn)


def arrive(step: StepBuilder, pawn: int) -> None:
    """Enter the place where a walk has ended, or end the turn on a square."""
    if step[pawn].at in PLACES:
        enter(step, pawn)
    else:
        end_turn(step, pawn)


def _walk(step: StepBuilder, pawn: int, path: Route) -> None:
    if path:
        step.update_pawn(pawn, at=path[-1], steps=step[pawn].steps + len(path))
        step.emit(Moved(pawn, path), pawn)
