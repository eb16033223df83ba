"""The one list of legal actions. Validation, the buttons on screen and the bots all come from it."""

from typing import assert_never

from game.actions import Action, Verb
from game.items import POINTS, POINTS_FOR_TRAINING, TRAINING
from game.lesson.gates import has_another
from game.phases import (
    Answering,
    Benched,
    Buying,
    Choosing,
    Exercising,
    Giving,
    Moving,
    Offering,
    Paying,
    Resting,
    Riddling,
    Rolling,
    Selling,
    Trading,
    Visiting,
    Waiting,
)
from game.printed.moving import open_routes
from game.printed.trading import awaits_answer, is_fair
from game.printed.visiting import saleable, wares_on_offer
from game.stages import Fanfare, Playing
from game.state import State


def legal_actions(state: State, pawn: int) -> list[Action]:
    """List all that the pawn at this index may do now. It is empty while the pawn waits."""
    if not isinstance(state.stage, Playing | Fanfare) or not 0 <= pawn < len(state.pawns):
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
    if action.do is Verb.CHOOSE and any(each.do is Verb.CHOOSE for each in legal):
        # A face that repeats another is not offered, but stored logs have chosen it.
        faces = range(1, len(state.setup.dice[state.pawns[action.pawn].at]) + 1)
        return action in [Action(action.pawn, Verb.CHOOSE, face=face) for face in faces]
    return action in legal


def _answers(state: State, index: int) -> list[Action]:  # noqa: C901 - one flat case for each phase
    """List the answers to a pawn's open question. mypy fails here if a phase has no case."""
    pawn, setup = state.pawns[index], state.setup
    match phase := pawn.phase:
        case Rolling():
            rides = setup.board.places if pawn.lift else ()
            return [Action(index, Verb.ROLL), *(Action(index, Verb.RIDE, place=place) for place in rides)]
        case Moving(dice):
            return [Action(index, Verb.MOVE, path=route) for route in open_routes(state, index, sum(dice))]
        case Riddling(riddle, struck_out, closed_until):
            choices = range(len(riddle.choices)) if closed_until is None else ()
            return [Action(index, Verb.ANSWER, choice=each) for each in choices if each not in struck_out]
        case Exercising(exercise, counted=counted):
            verbs = {Verb.DONE: counted, Verb.ANOTHER: has_another(state, exercise), Verb.PASS: True}
            return [Action(index, verb) for verb, is_open in verbs.items() if is_open]
        case Visiting():
            return [Action(index, Verb.ROLL)]
        case Choosing():
            die = setup.dice[pawn.at]
            return [Action(index, Verb.CHOOSE, face=die.index(face) + 1) for face in dict.fromkeys(die)]
        case Paying():
            return [Action(index, Verb.PAY), Action(index, Verb.PASS)]
        case Selling(reward):
            return _one_or_none(index, Verb.SELL, saleable(pawn.has, reward))
        case Buying():
            return _one_or_none(index, Verb.BUY, wares_on_offer(setup.smithy, pawn.has))
        case Trading():
            return [Action(index, Verb.OFFER), Action(index, Verb.PASS)]
        case Answering():
            return [Action(index, Verb.ACCEPT), Action(index, Verb.REFUSE)]
        case Giving(takers):
            return [Action(index, Verb.GIVE, choice=each) for each in range(len(takers))]
        case Waiting() | Offering() | Resting() | Benched():
            return []
        case _:
            assert_never(phase)


def _one_or_none(pawn: int, verb: Verb, items: list[str]) -> list[Action]:
    return [*(Action(pawn, verb, item=item) for item in items), Action(pawn, Verb.PASS)]


def _may_train(state: State, index: int) -> bool:
    pawn = state.pawns[index]
    return (
        pawn.has.count(POINTS) >= POINTS_FOR_TRAINING
        and TRAINING not in pawn.has
        and pawn.is_seeking
        and not isinstance(pawn.phase, Riddling)
        and not awaits_answer(state)
        and (state.turn == index or not state.setup.rules.one_kit)  # Or it could cut another's turn short.
    )
