"""Advice on what a pawn should do next. The hand on a child's screen and the bots both follow it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from math import inf
from typing import assert_never

from game import phases
from game.actions import Action, Verb
from game.board import FORGE, Board, Route, distances
from game.items import COAL, FOOD, GOLD, KIT, PERMIT, POINTS, POINTS_FOR_TRAINING, TRAINING, Bag
from game.places import Deal, Face, Gift, Sale
from game.printed.visiting import wares_on_offer
from game.rules import Setup
from game.state import State

STEPS_WORTH_A_VISIT = 8  # The cost of one visit, in steps, when comparing places.
WORTH = dict.fromkeys(KIT, 6) | {GOLD: 2, COAL: 2, POINTS: 1, FOOD: 1, PERMIT: 1}  # For judging an offer.


def best_answer(state: State, pawn: int, legal: Sequence[Action]) -> Action | None:
    """Return the wisest of a pawn's legal actions, or None if it should wait or is asked a riddle."""
    if not legal:
        return None
    if legal[-1].do is Verb.TRAIN:
        return legal[-1]
    match phase := state.pawns[pawn].phase:
        case phases.Rolling():
            place = goal(state, pawn) if state.pawns[pawn].lift else None
            return Action(pawn, Verb.RIDE, place=place) if place else Action(pawn, Verb.ROLL)
        case phases.Moving():
            place, routes = goal(state, pawn), [move.path for move in legal if move.path]
            route = nearest_route(state.board, routes, place, state.finds_for(pawn)) if place else routes[0]
            return Action(pawn, Verb.MOVE, path=route)
        case phases.Choosing():
            return Action(pawn, Verb.CHOOSE, face=_best_face(state, pawn))
        case phases.Giving():
            return legal[0]  # Their order is random, so the advice does not tell who is furthest behind.
        case phases.Exercising():
            return Action(pawn, Verb.DONE) if phase.counted else None
        case (
            phases.Visiting()
            | phases.Paying()
            | phases.Selling()
            | phases.Buying()
            | phases.Trading()
            | phases.Answering()
        ):
            return next(action for action in legal if _is_wise(state, action))
        case phases.Riddling() | phases.Waiting() | phases.Offering() | phases.Resting() | phases.Benched():
            return None
        case _:
            assert_never(phase)


def goal(state: State, index: int) -> str | None:
    """Return the place to head for. It may be the one where the pawn stands."""
    pawn = state.pawns[index]
    return _goal(state.setup, state.board, pawn.at, pawn.has)


@lru_cache(maxsize=1024)
def _goal(setup: Setup, board: Board, at: str, has: Bag) -> str | None:
    chances = prospects(setup, has)

    def cost(place: str) -> float:
        # Going out and back in takes a whole extra turn.
        steps = distances(board, place).get(at) or STEPS_WORTH_A_VISIT
        return (steps + STEPS_WORTH_A_VISIT) / chances[place]

    return min(chances, key=cost, default=None)


def needs(setup: Setup, has: Bag) -> set[str]:
    """Return the missing cards, and the tokens still lacking to pay for them."""
    wanted = set(has.missing_kit)
    if TRAINING in wanted and has.count(POINTS) < POINTS_FOR_TRAINING:
        wanted.add(POINTS)
    bill = Bag()
    for _ in wanted.intersection(setup.smithy.wares):
        bill += setup.smithy.price
    for deal in {f for faces in setup.dice.values() for f in faces if isinstance(f, Deal)}:
        if deal.reward in has.missing_kit:
            bill += Bag({deal.price: 1})
    return wanted | {token for token in (GOLD, COAL) if has.count(token) < bill.count(token)}


def already_held(has: Bag) -> list[str]:
    """Return the rewards that there is no more use for: the cards held, and points once training is."""
    return [item for item in has if not has.has_room_for(item)] + [POINTS] * (TRAINING in has)


def is_useful(face: Face, has: Bag, wanted: set[str]) -> bool:
    """Return whether a die's face gives something in `wanted`, at a price that the pawn can pay."""
    return gives_anything(face, has) and face.reward in wanted


def gives_anything(face: Face, has: Bag) -> bool:
    """Return whether a die's face gives something that the pawn has room for and can pay for."""
    if isinstance(face, Sale) or (isinstance(face, Deal) and face.price not in has):
        return False
    return has.has_room_for(face.reward)


@lru_cache(maxsize=8192)
def prospects(setup: Setup, has: Bag) -> Mapping[str, float]:
    """Return the places worth a visit now, each with the chance that a visit brings something needed."""
    wanted = needs(setup, has)
    chances = {
        place: sum(is_useful(face, has, wanted) for face in faces) / len(faces)
        for place, faces in setup.dice.items()
    }
    chances[FORGE] = 1 if wares_on_offer(setup.smithy, has) else 0
    return {place: chances[place] for place in setup.board.places if chances[place]}


@lru_cache(maxsize=8192)
def best_finds(setup: Setup, has: Bag) -> Mapping[str, str]:
    """Return the best thing to be had in each place that is worth a visit."""
    return {
        place: wares_on_offer(setup.smithy, has)[0]
        if place == FORGE
        else max(setup.dice[place], key=partial(_merit, setup, has)).reward
        for place in prospects(setup, has)
    }


@lru_cache(maxsize=2048)
def sources(setup: Setup, item: str) -> Sequence[str]:
    """Return the places that give an item. For training, those that give points."""
    item = POINTS if item == TRAINING else item
    rewards = {place: [face.reward for face in faces] for place, faces in setup.dice.items()}
    rewards[FORGE] = list(setup.smithy.wares)
    return [place for place in setup.board.places if item in rewards[place]]


def nearest_route(board: Board, choices: Sequence[Route], goal: str, finds: Sequence[str] = ()) -> Route:
    """Return the route that ends nearest to the goal. Of several, it is the first with the most finds."""
    steps = distances(board, goal)
    fewest = min(steps.get(route[-1], inf) for route in choices)
    nearest = (route for route in choices if steps.get(route[-1], inf) == fewest)
    return max(nearest, key=lambda route: sum(square in route for square in finds))


def _merit(setup: Setup, has: Bag, face: Face) -> tuple[bool, bool, bool, int]:
    """Rank a face: a useful one first, then any that gives something, then a card, then the largest gift."""
    count = face.count if isinstance(face, Gift) else 1
    return is_useful(face, has, needs(setup, has)), gives_anything(face, has), face.reward in KIT, count


def _best_face(state: State, index: int) -> int:
    pawn = state.pawns[index]
    merits = [_merit(state.setup, pawn.has, face) for face in state.setup.dice[pawn.at]]
    return merits.index(max(merits)) + 1


def _is_wise(state: State, action: Action) -> bool:
    pawn = state.pawns[action.pawn]
    match action.do, pawn.phase:
        case Verb.PAY, phases.Paying(price, reward):
            return price != GOLD or reward in KIT
        case Verb.SELL, _:
            return action.item in (FOOD, PERMIT) and GOLD in needs(state.setup, pawn.has)
        case Verb.ACCEPT, phases.Answering(offer=offer):
            return _worth(offer.give) >= _worth(offer.take)
    return action.do is not Verb.OFFER


def _worth(items: Mapping[str, int]) -> int:
    return sum(WORTH[item] * count for item, count in items.items())
