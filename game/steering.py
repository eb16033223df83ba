"""What the teacher can do to a running game, so that a class is never stuck."""

from statistics import median_low

from game import trading, turns
from game.board import START, is_square
from game.chance import RecordedDice
from game.errors import IllegalActionError
from game.events import Skipped
from game.items import NOTHING, POINTS, TOKENS, Bag
from game.phases import Answering, Benched, Offering, Waiting
from game.play import Play, Step
from game.state import Pawn, State


def admit(state: State, now: float) -> Step:
    """Add a latecomer, who holds about what the middle of the board holds."""
    play = _open(state, now)
    play.change_game(pawns=(*state.pawns, Pawn(has=_middling_holdings(state))))
    turns.end_turn(play, len(state.pawns))
    return _close(play)


def skip(state: State, pawn: int, now: float) -> Step:
    """Drop the pawn's open question. It does not count as the child's pass."""
    play = _open(state, now)
    if not play[pawn].is_seeking or isinstance(play[pawn].phase, Waiting):
        raise IllegalActionError("nobody is waiting for this pawn")
    _drop_question(play, pawn)
    play.change(pawn, story=())
    play.tell(Skipped(pawn), pawn)
    return _close(play)


def bench(state: State, pawn: int, now: float) -> Step:
    play = _open(state, now)
    if not play[pawn].is_seeking:
        raise IllegalActionError("this pawn is not in play")
    _drop_question(play, pawn)
    play.change(pawn, story=())
    play.ask(pawn, Benched())
    return _close(play)


def bring_back(state: State, pawn: int, now: float) -> Step:
    play = _open(state, now)
    if not isinstance(play[pawn].phase, Benched):
        raise IllegalActionError("this pawn is not on the bench")
    if is_square(play[pawn].at):
        play.change(pawn, at=START)  # Its square may be taken, or lie on a route already on offer.
    turns.end_turn(play, pawn)
    return _close(play)


def _open(state: State, now: float) -> Play:
    if state.over:
        raise IllegalActionError("the game is over")
    return Play(state, RecordedDice(()), now)


def _close(play: Play) -> Step:
    turns.settle(play)
    return play.result()


def _drop_question(play: Play, pawn: int) -> None:
    match play[pawn].phase:
        case Offering(offer):
            trading.answer(play, pawn, offer, accepted=False)
        case Answering(trader, offer):
            trading.answer(play, trader, offer, accepted=False)
        case _:
            turns.end_turn(play, pawn)


def _middling_holdings(state: State) -> Bag:
    """The cards of the middle pawn, short of a whole kit, and the middle count of each token."""
    bags = [pawn.has for pawn in state.pawns if not isinstance(pawn.phase, Benched)]
    if not bags:
        return NOTHING
    bags.sort(key=lambda has: (-len(has.missing_kit), has.count(POINTS)))
    cards = [item for item in bags[(len(bags) - 1) // 2] if item not in TOKENS]
    has = Bag(dict.fromkeys(cards, 1) | {t: median_low(bag.count(t) for bag in bags) for t in TOKENS})
    return has if has.missing_kit else has - Bag(mission=1)
