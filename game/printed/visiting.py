"""A visit to a place, from its door to the end of the turn."""

from game.board import FORGE, MARKET
from game.events import Chose, LeftEmptyHanded, Reason, Rolled
from game.items import ITEMS, Bag
from game.lesson import gates, regulars
from game.phases import Buying, Choosing, Paying, Selling, Trading, Visiting
from game.places import Deal, Face, Gift, Sale, Smithy, Task
from game.printed import exercising
from game.printed.step import Play
from game.printed.turns import end_turn


def wares_on_offer(smithy: Smithy, has: Bag) -> list[str]:
    return [ware for ware in smithy.wares if ware not in has] if has.covers(smithy.price) else []


def saleable(has: Bag, reward: str) -> list[str]:
    return [item for item in ITEMS if item in has and item != reward]


def enter(play: Play, pawn: int) -> None:
    if not gates.bar_the_way(play, pawn):
        go_in(play, pawn)


def go_in(play: Play, pawn: int) -> None:
    regulars.count_visit(play, pawn)
    has, smithy = play[pawn].has, play.setup.smithy
    if play[pawn].at != FORGE:
        play.ask(pawn, Choosing() if regulars.is_regular(play, pawn) else Visiting())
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


def choose_face(play: Play, pawn: int, face: int) -> None:
    place = play[pawn].at
    play.tell(Chose(pawn, face, place), pawn)
    _meet(play, pawn, play.setup.dice[place][face - 1])


def _meet(play: Play, pawn: int, face: Face) -> None:
    has = play[pawn].has
    match face:
        case _ if not has.has_room_for(face.reward):
            _leave_empty_handed(play, pawn, Reason.ALREADY_HELD, face.reward)
        case Gift(reward, count):
            play.exchange(pawn, gained=Bag({reward: count}))
            leave(play, pawn)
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


def hand_in(play: Play, pawn: int, item: str, reward: str) -> None:
    """Pay for a deal, or sell something."""
    play.exchange(pawn, spent=Bag({item: 1}), gained=Bag({reward: 1}))
    leave(play, pawn)


def buy(play: Play, pawn: int, ware: str) -> None:
    play.exchange(pawn, spent=play.setup.smithy.price, gained=Bag({ware: 1}))
    if wares_on_offer(play.setup.smithy, play[pawn].has):
        play.ask(pawn, Buying())
    else:
        leave(play, pawn)


def _leave_empty_handed(play: Play, pawn: int, reason: Reason, *items: str) -> None:
    play.tell(LeftEmptyHanded(pawn, reason, items), pawn)
    leave(play, pawn)


def leave(play: Play, pawn: int) -> None:
    if play.rules.trade and play[pawn].at == MARKET:
        play.ask(pawn, Trading())
    else:
        end_turn(play, pawn)
