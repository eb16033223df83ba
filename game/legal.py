"""The one list of legal actions. Validation, the buttons on screen and the bots all come from it."""

from game.actions import Action, Verb
from game.items import POINTS, POINTS_FOR_TRAINING, TRAINING
from game.moving import open_routes
from game.phases import Answering, Buying, Exercising, Moving, Paying, Rolling, Selling, Trading, Visiting
from game.state import State
from game.trading import awaits_answer, is_fair
from game.visiting import saleable, wares_on_offer


def legal_actions(state: State, pawn: int) -> list[Action]:
    if state.over or not 0 <= pawn < len(state.pawns):
        return []
    actions = _answers(state, pawn)
    if _may_train(state, pawn):
        actions.append(Action(pawn, Verb.TRAIN))
    return actions


def is_legal(state: State, action: Action) -> bool:
    legal = legal_actions(state, action.pawn)
    if action.do is Verb.OFFER:
        return (
            Action(action.pawn, Verb.OFFER) in legal
            and action.offer is not None
            and is_fair(state, action.pawn, action.offer)
        )
    return action in legal


def _answers(state: State, pawn: int) -> list[Action]:
    has = state.pawns[pawn].has

    def plain(*verbs: Verb) -> list[Action]:
        return [Action(pawn, verb) for verb in verbs]

    def one_of(verb: Verb, items: list[str]) -> list[Action]:
        return [Action(pawn, verb, item=item) for item in items] + plain(Verb.PASS)

    match state.pawns[pawn].phase:
        case Rolling() | Visiting():
            return plain(Verb.ROLL)
        case Moving(dice):
            return [Action(pawn, Verb.MOVE, path=route) for route in open_routes(state, pawn, sum(dice))]
        case Exercising(counted=counted):
            return plain(Verb.DONE, Verb.PASS) if counted else plain(Verb.PASS)
        case Paying():
            return plain(Verb.PAY, Verb.PASS)
        case Selling(reward):
            return one_of(Verb.SELL, saleable(has, reward))
        case Buying():
            return one_of(Verb.BUY, wares_on_offer(state.setup.smithy, has))
        case Trading():
            return plain(Verb.OFFER, Verb.PASS)
        case Answering():
            return plain(Verb.ACCEPT, Verb.REFUSE)
    return []


def _may_train(state: State, index: int) -> bool:
    pawn = state.pawns[index]
    return (
        pawn.has.count(POINTS) >= POINTS_FOR_TRAINING
        and TRAINING not in pawn.has
        and pawn.is_seeking
        and not awaits_answer(state)
    )
