"""Starting a game, and the two ways in which it changes: a player acts, or time passes."""

from collections.abc import Iterable

from game import exercising, moving, trading, turns, visiting
from game.actions import Action, Offer, Verb
from game.chance import Chance, RecordedDice
from game.errors import IllegalActionError
from game.events import Passed
from game.items import POINTS_FOR_TRAINING, Bag
from game.legal import is_legal
from game.phases import Answering, Exercising, Paying, Rolling, Selling, Trading, Visiting
from game.play import Play, Step
from game.rules import Setup
from game.state import Pawn, State


def new_game(setup: Setup, pawns: Iterable[Pawn], now: float = 0) -> State:
    play = Play(State(setup, tuple(pawns)), RecordedDice(()), now)
    for pawn in range(len(play.state.pawns)):
        turns.end_turn(play, pawn)
    turns.settle(play)
    return play.state


def advance(state: State, now: float) -> Step:
    """Apply the timed rules up to `now`. Calling it again with the same time changes nothing."""
    play = Play(state, RecordedDice(()), now)
    if not state.over:
        exercising.end_counts(play)
    return play.result()


def apply(state: State, action: Action, chance: Chance, now: float) -> Step:
    """Take one action, or raise `IllegalActionError`."""
    if not is_legal(state, action):
        raise IllegalActionError(f"pawn {action.pawn} cannot {action.do} like that now")
    play = Play(state, chance, now)
    play.change(action.pawn, story=())
    _carry_out(play, action)
    turns.settle(play)
    return play.result()


def _carry_out(play: Play, action: Action) -> None:  # noqa: C901 - one flat case for each answer
    pawn = action.pawn
    match play[pawn].phase, action:
        case phase, Action(do=Verb.TRAIN):
            play.exchange(pawn, spent=Bag(points=POINTS_FOR_TRAINING), gained=Bag(training=1))
            play.ask(pawn, phase)
        case Rolling(), _:
            moving.roll_to_move(play, pawn)
        case _, Action(do=Verb.MOVE, path=tuple(route)):
            moving.move(play, pawn, route)
        case Visiting(), _:
            visiting.roll_in_place(play, pawn)
        case Exercising() as task, Action(do=Verb.DONE):
            visiting.finish_task(play, pawn, task)
        case Paying(price, reward), Action(do=Verb.PAY):
            visiting.hand_in(play, pawn, price, reward)
        case Selling(reward), Action(item=str(item)):
            visiting.hand_in(play, pawn, item, reward)
        case _, Action(do=Verb.BUY, item=str(ware)):
            visiting.buy(play, pawn, ware)
        case Trading(), Action(offer=Offer() as offer):
            trading.make_offer(play, pawn, offer)
        case Trading(), _:
            play.tell(Passed(pawn), pawn)
            turns.end_turn(play, pawn)
        case Answering(trader, offer), _:
            trading.answer(play, trader, offer, accepted=action.do is Verb.ACCEPT)
        case _, Action(do=Verb.PASS):
            visiting.pass_up(play, pawn)
