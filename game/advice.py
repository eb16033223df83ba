"""Advice on where a pawn should go next. The marks on a child's board and the bots both use it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf

from game.board import FORGE, Board, Route, distances
from game.items import COAL, GOLD, POINTS, POINTS_FOR_TRAINING, TRAINING, Bag
from game.places import Deal, Face, Sale
from game.printed.visiting import wares_on_offer
from game.rules import Setup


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


def is_useful(face: Face, has: Bag, wanted: set[str]) -> bool:
    """Return whether a die's face gives something in `wanted`, at a price that the pawn can pay."""
    if isinstance(face, Sale) or (isinstance(face, Deal) and face.price not in has):
        return False
    return face.reward in wanted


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


@lru_cache(maxsize=2048)
def sources(setup: Setup, item: str) -> Sequence[str]:
    """Return the places that give an item. For training, those that give points."""
    item = POINTS if item == TRAINING else item
    rewards = {place: [face.reward for face in faces] for place, faces in setup.dice.items()}
    rewards[FORGE] = list(setup.smithy.wares)
    return [place for place in setup.board.places if item in rewards[place]]


def nearest_route(board: Board, choices: Sequence[Route], goal: str) -> Route:
    """Return the route that ends nearest to the goal. The first one wins a tie."""
    steps = distances(board, goal)
    return min(choices, key=lambda route: steps.get(route[-1], inf))
