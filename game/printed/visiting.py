"""A visit to a place, from entering it to the end of the turn."""

from game.board import FORGE, MARKET
from game.events import BroughtStone, Chose, LeftEmptyHanded, Passed, Reason, Rolled
from game.items import ITEMS, Bag
from game.lesson import castle, gates, regulars, riddling
from game.phases import Buying, Choosing, Paying, Selling, Trading, Visiting
from game.places import Deal, Face, Gift, Sale, Smithy, Task
from game.printed import exercising
from game.printed.step import StepBuilder
from game.printed.turns import end_turn
from game.riddles.riddle import Riddle


def wares_on_offer(smithy: Smithy, has: Bag) -> list[str]:
    return [ware for ware in smithy.wares if ware not in has] if has.covers(smithy.price) else []


def saleable(has: Bag, reward: str) -> list[str]:
    return [item for item in ITEMS if item in has and item != reward]


def enter(step: StepBuilder, pawn: int) -> None:
    """Arrive at a place, whose keeper may first ask a riddle."""
    if not riddling.ask(step, pawn):
        pass_gate(step, pawn)


def pass_gate(step: StepBuilder, pawn: int, solved: Riddle | None = None) -> None:
    """Ask for the gate's exercise, or go straight in if there is none."""
    if not gates.ask_exercise(step, pawn, solved):
        go_in(step, pawn)


def go_in(step: StepBuilder, pawn: int) -> None:
    """Begin the visit itself, past the gate: ask for the place's die, or offer the Forge's wares."""
    regulars.count_visit(step, pawn)
    has, smithy = step[pawn].has, step.setup.smithy
    if step[pawn].at != FORGE:
        step.ask(pawn, Choosing() if regulars.is_regular(step, pawn) else Visiting())
    elif wares_on_offer(smithy, has):
        step.ask(pawn, Buying())
    elif all(ware in has for ware in smithy.wares):
        _leave_empty_handed(step, pawn, Reason.ALREADY_HELD, *smithy.wares)
    else:
        _leave_empty_handed(step, pawn, Reason.CANNOT_PAY, *[i for i in smithy.price if i not in has])


def roll_in_place(step: StepBuilder, pawn: int) -> None:
    place, pips = step[pawn].at, step.chance.roll()
    step.emit(Rolled(pawn, (pips,), place), pawn)
    _meet(step, pawn, step.setup.dice[place][pips - 1])


def choose_face(step: StepBuilder, pawn: int, face: int) -> None:
    place = step[pawn].at
    step.emit(Chose(pawn, face, place), pawn)
    _meet(step, pawn, step.setup.dice[place][face - 1])


def _meet(step: StepBuilder, pawn: int, face: Face) -> None:
    has = step[pawn].has
    match face:
        case _ if not has.has_room_for(face.reward):
            _leave_empty_handed(step, pawn, Reason.ALREADY_HELD, face.reward)
        case Gift(reward, count):
            step.exchange(pawn, gained=Bag({reward: count}))
            leave(step, pawn)
        case Task(exercise, reward):
            exercising.begin(step, pawn, exercise, reward)
        case Deal(price, reward) if price in has:
            step.ask(pawn, Paying(price, reward))
        case Deal(price):
            _leave_empty_handed(step, pawn, Reason.CANNOT_PAY, price)
        case Sale(reward) if saleable(has, reward):
            step.ask(pawn, Selling(reward))
        case Sale():
            _leave_empty_handed(step, pawn, Reason.NOTHING_TO_SELL)


def hand_in(step: StepBuilder, pawn: int, item: str, reward: str) -> None:
    """Pay for a deal, or sell something."""
    step.exchange(pawn, spent=Bag({item: 1}), gained=Bag({reward: 1}))
    leave(step, pawn)


def buy(step: StepBuilder, pawn: int, ware: str) -> None:
    step.exchange(pawn, spent=step.setup.smithy.price, gained=Bag({ware: 1}))
    if wares_on_offer(step.setup.smithy, step[pawn].has):
        step.ask(pawn, Buying())
    else:
        leave(step, pawn)


def decline(step: StepBuilder, pawn: int) -> None:
    """Turn down a deal, a sale or the Forge's wares. The first two may be wise, so they count as empty."""
    if step.rules.no_empty_visits and step[pawn].at != FORGE:
        _leave_empty_handed(step, pawn, Reason.DECLINED)
    else:
        step.emit(Passed(pawn), pawn)
        leave(step, pawn)


def _leave_empty_handed(step: StepBuilder, pawn: int, reason: Reason, *items: str) -> None:
    if step.rules.no_empty_visits:
        step.emit(BroughtStone(pawn, reason, items), pawn)
        castle.lay_stone(step, pawn)
    else:
        step.emit(LeftEmptyHanded(pawn, reason, items), pawn)
    leave(step, pawn)


def leave(step: StepBuilder, pawn: int) -> None:
    """End the visit, and the turn too unless the pawn may now trade at the Market."""
    if step.rules.trade and step[pawn].at == MARKET:
        step.ask(pawn, Trading())
    else:
        end_turn(step, pawn)
