"""A visit to a place, from its door to the end of the turn."""

from game import exercising
from game.board import FORGE, MARKET
from game.events import LeftEmptyHanded, Passed, Reason, Rolled
from game.items import ITEMS, Bag
from game.phases import Buying, Exercising, Paying, Selling, Trading, Visiting
from game.places import Deal, Face, Gift, Sale, Smithy, Task
from game.play import Play
from game.turns import end_turn


def wares_on_offer(smithy: Smithy, has: Bag) -> list[str]:
    return [ware for ware in smithy.wares if ware not in has] if has.covers(smithy.price) else []


def saleable(has: Bag, reward: str) -> list[str]:
    return [item for item in ITEMS if item in has and item != reward]


def enter(play: Play, pawn: int) -> None:
    has, smithy = play[pawn].has, play.setup.smithy
    if play[pawn].at != FORGE:
        play.ask(pawn, Visiting())
    elif wares_on_offer(smithy, has):
        play.ask(pawn, Buying())
    elif all(ware in has for ware in smithy.wares):
        _leave_empty_handed(play, pawn, Reason.ALREADY_HELD, *smithy.wares)
    else:
        _leave_empty_handed(play, pawn, Reason.CANNOT_PAY, *[i for i in smithy.price if i not in has])


def roll_in_place(play: Play, pawn: int) -> None:
    place, pips = play[pawn].at, play.chance.roll()
    play.tell(Rolled(pawn, (pips,), place), pawn)
    _meet(play, pawn, play.setup.dice[place][pips - 1])


def _meet(play: Play, pawn: int, face: Face) -> None:
    has = play[pawn].has
    match face:
        case _ if not has.has_room_for(face.reward):
            _leave_empty_handed(play, pawn, Reason.ALREADY_HELD, face.reward)
        case Gift(reward, count):
            play.exchange(pawn, gained=Bag({reward: count}))
            _leave(play, pawn)
        case Task(exercise, reward):
            exercising.begin(play, pawn, exercise, reward)
        case Deal(price, reward) if price in has:
            play.ask(pawn, Paying(price, reward))
        case Deal(price):
            _leave_empty_handed(play, pawn, Reason.CANNOT_PAY, price)
        case Sale(reward) if saleable(has, reward):
            play.ask(pawn, Selling(reward))
        case Sale():
            _leave_empty_handed(play, pawn, Reason.NOTHING_TO_SELL)


def finish_task(play: Play, pawn: int, task: Exercising) -> None:
    exercising.confirm(play, pawn, task.exercise)
    play.exchange(pawn, gained=Bag({task.reward: 1}))
    _leave(play, pawn)


def hand_in(play: Play, pawn: int, item: str, reward: str) -> None:
    """Pay for a deal, or sell something."""
    play.exchange(pawn, spent=Bag({item: 1}), gained=Bag({reward: 1}))
    _leave(play, pawn)


def buy(play: Play, pawn: int, ware: str) -> None:
    play.exchange(pawn, spent=play.setup.smithy.price, gained=Bag({ware: 1}))
    if wares_on_offer(play.setup.smithy, play[pawn].has):
        play.ask(pawn, Buying())
    else:
        _leave(play, pawn)


def pass_up(play: Play, pawn: int) -> None:
    phase = play[pawn].phase
    if isinstance(phase, Exercising):
        exercising.pass_up(play, pawn, phase.exercise)
    else:
        play.tell(Passed(pawn), pawn)
    _leave(play, pawn)


def _leave_empty_handed(play: Play, pawn: int, reason: Reason, *items: str) -> None:
    play.tell(LeftEmptyHanded(pawn, reason, items), pawn)
    _leave(play, pawn)


def _leave(play: Play, pawn: int) -> None:
    if play.rules.trade and play[pawn].at == MARKET:
        play.ask(pawn, Trading())
    else:
        end_turn(play, pawn)
