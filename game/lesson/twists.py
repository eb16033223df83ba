"""Finds and the wanderer, which give the choice of a road some meaning. `State.barred` is the third twist.

Each pawn takes each find once, and meets the wanderer once at each stop, so nobody races for either.
Their squares do not come from the dice, so they are the same at all tables that share a screen.
"""

from collections.abc import Collection
from random import Random

from game.board import START, Route, distances, is_square
from game.events import Found, GuestMoved, MetGuest
from game.exercises import Use
from game.items import COAL, GOLD, POINTS, TRAINING, Bag
from game.lesson import castle
from game.lesson.exercise_choice import is_suitable
from game.printed import exercising
from game.printed.step import StepBuilder
from game.rules import Setup
from game.stages import Playing

STOP_SECONDS = 120  # How long the wanderer stays on one square.


def set_out(step: StepBuilder) -> None:
    """Put the first finds and the wanderer on the board."""
    lay_finds(step)
    if step.rules.wanderer:
        _place_wanderer(step)


def lay_finds(step: StepBuilder) -> None:
    """Lay all the finds anew, for everyone."""
    if step.rules.finds:
        state = step.state
        squares = _free_squares(step.setup, [state.wanderer, *state.finds])
        laid = Random(f"{step.setup.variety}/finds/{state.calls_done}").sample(squares, step.rules.finds)
        step.update_state(finds=tuple(laid))
        for index, pawn in enumerate(state.pawns):
            if pawn.taken:
                step.update_pawn(index, taken=())


def move_wanderer_if_due(step: StepBuilder) -> None:
    leaves = step.state.wanderer_leaves
    if leaves is not None and step.now >= leaves and isinstance(step.state.stage, Playing):
        _place_wanderer(step)


def take_finds(step: StepBuilder, pawn: int, route: Route) -> None:
    """Take the finds on a route that has been walked. Each lays a stone."""
    for square in step.state.finds_for(pawn):
        if square in route:
            step.update_pawn(pawn, taken=(*step[pawn].taken, square))
            step.update_state(found=step.state.found + 1)
            step.emit(Found(pawn, square), pawn)
            castle.lay_stone(step, pawn)


def meet_wanderer(step: StepBuilder, pawn: int, route: Route) -> bool:
    """Meet the wanderer if they stand on the route, and return whether their exercise has begun.

    The gift comes for nothing if the exercise is switched off, or may not follow the pawn's last ones.
    """
    if step.state.wanderer_for(pawn) not in route:
        return False
    step.update_pawn(pawn, has_met_wanderer=True)
    step.emit(MetGuest(pawn), pawn)
    gift = _gift(step.setup, step[pawn].has)
    for exercise in step.setup.exercises_for[Use.GUEST]:
        if is_suitable(step.setup, exercise, step.state.recent_for(pawn)):
            exercising.begin(step, pawn, exercise, gift)
            return True
    step.exchange(pawn, gained=Bag({gift: 1}))
    return False


def _gift(setup: Setup, has: Bag) -> str:
    """Return a token that the pawn has a use for, if there is one."""
    wares = sum(ware not in has for ware in setup.smithy.wares)
    lacking = (token for token in (COAL, GOLD) if has.count(token) < wares * setup.smithy.price.count(token))
    return next(lacking, GOLD if TRAINING in has else POINTS)


def _place_wanderer(step: StepBuilder) -> None:
    state = step.state
    squares = _free_squares(step.setup, [state.wanderer, *state.finds])
    square = Random(f"{step.setup.variety}/wanderer/{state.wanderer_leaves}").choice(squares)
    step.update_state(wanderer=square, wanderer_leaves=step.free_from + STOP_SECONDS)
    for index, pawn in enumerate(state.pawns):
        if pawn.has_met_wanderer:
            step.update_pawn(index, has_met_wanderer=False)
    step.emit(GuestMoved(square))


def _free_squares(setup: Setup, used: Collection[str | None]) -> list[str]:
    """List the squares that can be reached even while the road is barred, but for those in use."""
    return [spot for spot in distances(setup.barred_board, START) if is_square(spot) and spot not in used]
