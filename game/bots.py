"""A sensible player, for practice pupils and tests."""

from collections.abc import Mapping
from random import Random

from game.actions import Action, Verb
from game.advice import nearest_route, needs, prospects
from game.board import distances
from game.items import COAL, FOOD, GOLD, KIT, PERMIT, POINTS
from game.legal import legal_actions
from game.phases import Answering, Exercising, Moving, Paying
from game.state import State

WANDERS = 1 / 5
STEPS_WORTH_A_VISIT = 8  # What a wasted visit costs, against walking further.


def choose(state: State, pawn: int, generator: Random) -> Action | None:
    """What to do now, or None while there is nothing to do but wait."""
    legal = legal_actions(state, pawn)
    if not legal:
        return None
    if legal[-1].do is Verb.TRAIN:
        return legal[-1]
    phase = state.pawns[pawn].phase
    if isinstance(phase, Exercising) and not phase.counted:
        return None
    if isinstance(phase, Moving):
        return _choose_route(state, pawn, legal, generator)
    return next(action for action in legal if _is_wise(state, action))


def _choose_route(state: State, index: int, moves: list[Action], generator: Random) -> Action:
    pawn, board = state.pawns[index], state.setup.board
    chances = prospects(state.setup, pawn.has)
    if not chances or generator.random() < WANDERS:
        return generator.choice(moves)

    def cost(place: str) -> float:
        # Going out and back in takes a whole extra turn.
        steps = distances(board, place).get(pawn.at) or STEPS_WORTH_A_VISIT
        return (steps + STEPS_WORTH_A_VISIT) / chances[place]

    route = nearest_route(board, [move.path for move in moves if move.path], min(chances, key=cost))
    return Action(index, Verb.MOVE, path=route)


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
