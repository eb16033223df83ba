"""Trade between players, at the Market."""

from game.actions import Offer
from game.events import Answered
from game.phases import Answering, Offering, Waiting
from game.printed.step import StepBuilder
from game.printed.turns import end_turn
from game.state import State


def is_fair(state: State, trader: int, offer: Offer) -> bool:
    """Return whether the rules allow an offer's terms. The two sides need not be of equal worth."""
    if offer.to not in state.others_seeking(trader) or not (offer.give or offer.take):
        return False
    sides = ((trader, offer.give, offer.take), (offer.to, offer.take, offer.give))
    return all(
        gives.can_be_held
        and state.pawns[pawn].has.covers(gives)
        and (state.pawns[pawn].has - gives + gets).can_be_held
        for pawn, gives, gets in sides
    )


def awaits_answer(state: State) -> bool:
    return state.turn is not None and isinstance(state.pawns[state.turn].phase, Offering)


def make_offer(step: StepBuilder, trader: int, offer: Offer) -> None:
    step.ask(trader, Offering(offer))
    step.ask(offer.to, Answering(trader, offer))


def answer(step: StepBuilder, trader: int, offer: Offer, *, accepted: bool) -> None:
    if accepted:
        step.update_pawn(trader, has=step[trader].has - offer.give + offer.take)
        step.update_pawn(offer.to, has=step[offer.to].has - offer.take + offer.give)
    step.emit(Answered(trader, offer, accepted), trader, offer.to)
    step.ask(offer.to, Waiting())
    end_turn(step, trader)
