"""A bot that plays sensibly, for practice pupils, the simulator and tests."""

from collections.abc import Mapping
from random import Random
from typing import assert_never

from game.actions import Action, Verb
from game.advice import is_useful, nearest_route, needs, prospects
from game.board import distances
from game.items import COAL, FOOD, GOLD, KIT, PERMIT, POINTS
from game.legal import legal_actions
from game.phases import (
    Answering,
    Benched,
    Buying,
    Choosing,
    Exercising,
    Moving,
    Offering,
    Paying,
    Resting,
    Rolling,
    Selling,
    Trading,
    Visiting,
    Waiting,
)
from game.places import Gift
from game.state import State

WANDERS = 1 / 5  # The share of moves that take a random route.
STEPS_WORTH_A_VISIT = 8  # The cost of one visit, in steps, when comparing places.


def choose(state: State, pawn: int, generator: Random) -> Action | None:
    """Return the bot's next action, or None if it has to wait."""
    legal = legal_actions(state, pawn)
    if not legal:
        return None
    if legal[-1].do is Verb.TRAIN:
        return legal[-1]
    match phase := state.pawns[pawn].phase:
        case Rolling():
            goal = _goal(state, pawn) if state.pawns[pawn].lift else None
            return Action(pawn, Verb.RIDE, place=goal) if goal else Action(pawn, Verb.ROLL)
        case Moving():
            return _choose_route(state, pawn, legal, generator)
        case Choosing():
            return Action(pawn, Verb.CHOOSE, face=_best_face(state, pawn))
        case Exercising():
            return Action(pawn, Verb.DONE) if phase.counted else None
        case Visiting() | Paying() | Selling() | Buying() | Trading() | Answering():
            return next(action for action in legal if _is_wise(state, action))
        case Waiting() | Offering() | Resting() | Benched():
            return None
        case _:
            assert_never(phase)


def _goal(state: State, index: int) -> str | None:
    pawn, board = state.pawns[index], state.setup.board
    chances = prospects(state.setup, pawn.has)

    def cost(place: str) -> float:
        # Going out and back in takes a whole extra turn.
        steps = distances(board, place).get(pawn.at) or STEPS_WORTH_A_VISIT
        return (steps + STEPS_WORTH_A_VISIT) / chances[place]

    return min(chances, key=cost, default=None)


def _choose_route(state: State, pawn: int, moves: list[Action], generator: Random) -> Action:
    goal = None if generator.random() < WANDERS else _goal(state, pawn)
    if goal is None:
        return generator.choice(moves)
    route = nearest_route(state.setup.board, [move.path for move in moves if move.path], goal)
    return Action(pawn, Verb.MOVE, path=route)


def _best_face(state: State, index: int) -> int:
    """Return the number of the best face: a useful one first, then a card, then the largest gift."""
    pawn = state.pawns[index]
    wanted = needs(state.setup, pawn.has)
    merits = [
        (is_useful(face, pawn.has, wanted), face.reward in KIT, face.count if isinstance(face, Gift) else 1)
        for face in state.setup.dice[pawn.at]
    ]
    return merits.index(max(merits)) + 1


def _is_wise(state: State, action: Action) -> bool:
    pawn = state.pawns[action.pawn]
    match action.do, pawn.phase:
        case Verb.PAY, Paying(price, reward):
            return price != GOLD or reward in KIT
        case Verb.SELL, _:
            return action.item in (FOOD, PERMIT) and GOLD in needs(state.setup, pawn.has)
        case Verb.ACCEPT, Answering(offer=offer):
            return _worth(offer.give) >= _worth(offer.take)
    return action.do is not Verb.OFFER


def _worth(items: Mapping[str, int]) -> int:
    values = dict.fromkeys(KIT, 6) | {GOLD: 2, COAL: 2, POINTS: 1, FOOD: 1, PERMIT: 1}
    return sum(values[item] * count for item, count in items.items())
