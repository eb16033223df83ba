"""What the teacher can do to a running game, so that a class is never stuck."""

from dataclasses import replace
from statistics import median_low

from game.board import START, is_square
from game.chance import NO_DICE
from game.errors import IllegalActionError
from game.events import Admitted, BroughtBack, SentToBench, Skipped
from game.exercises import Use
from game.items import TOKENS, Bag
from game.lesson import herald, schedule
from game.lesson.exercise_choice import without
from game.phases import Answering, Benched, Offering, Resting, Waiting
from game.printed import trading, turns
from game.printed.step import Play, Step
from game.stages import Playing
from game.state import Pawn, State


def admit(state: State, now: float) -> Step:
    """Add a latecomer, who holds about what the middle of the board holds."""
    play, pawn = _open(state, now), len(state.pawns)
    play.change_game(pawns=(*state.pawns, Pawn(has=_middling_holdings(state), present_since=now)))
    turns.end_turn(play, pawn)
    play.tell(Admitted(pawn))
    return _settled(play)


def skip(state: State, pawn: int, now: float) -> Step:
    """Drop the pawn's open question. It does not count as the child's pass."""
    play = _open(state, now)
    if "skip" not in may_for(state, pawn):
        raise IllegalActionError("nobody is waiting for this pawn")
    _drop_question(play, pawn)
    play.change(pawn, story=())
    play.tell(Skipped(pawn), pawn)
    return _settled(play)


def bench(state: State, pawn: int, now: float) -> Step:
    """Take a pawn out of play. A knight can be benched too, and then is credited with no exercise."""
    play = _open(state, now)
    if "bench" not in may_for(state, pawn):
        raise IllegalActionError("this pawn is not in play")
    _drop_question(play, pawn)
    play.change(pawn, story=())
    play.ask(pawn, Benched())
    play.tell(SentToBench(pawn))
    return _settled(play)


def bring_back(state: State, pawn: int, now: float) -> Step:
    play = _open(state, now)
    if "bring_back" not in may_for(state, pawn):
        raise IllegalActionError("this pawn is not on the bench")
    if is_square(play[pawn].at):
        play.change(pawn, at=START)  # Its square may be taken, or lie on a route already on offer.
    play.change(pawn, present_since=now)
    turns.end_turn(play, pawn)
    play.tell(BroughtBack(pawn))
    return _settled(play)


def give_lift(state: State, pawn: int, now: float) -> Step:
    """It is as private as a knight's, so no event tells of it."""
    if "give_lift" not in may_for(state, pawn):
        raise IllegalActionError("this pawn cannot take a lift")
    play = _open(state, now)
    play.change(pawn, lift=True)
    return play.result()


def may_for(state: State, index: int) -> list[str]:
    """Which of `skip`, `give_lift`, `bench` and `bring_back` would work now for this pawn."""
    if state.over or index not in range(len(state.pawns)):
        return []
    pawn, is_on = state.pawns[index], not state.bell_has_rung
    if pawn.is_benched:
        return ["bring_back"]
    works = {
        "skip": is_on and not isinstance(pawn.phase, Waiting | Resting),
        "give_lift": is_on and pawn.is_seeking and not pawn.lift,
        "bench": True,
    }
    return [name for name, would in works.items() if would]


def hangs_on_one_seeker(state: State) -> bool:
    """Whether benching a seeker would decide the game, which bringing them back may not undo."""
    seeker = next((index for index, pawn in enumerate(state.pawns) if pawn.is_seeking), None)
    if seeker is None or state.is_decided or state.bell_has_rung:
        return False
    trial = _open(state, now=0)
    trial.change(seeker, phase=Benched())
    return trial.state.is_decided


def switch_off(state: State, exercise: str, now: float) -> Step:
    """Nobody is asked for it again. Whoever is doing it may finish or pass."""
    if exercise not in state.setup.exercises:
        raise IllegalActionError("there is no such exercise")
    play = _open(replace(state, setup=without(state.setup, [exercise])), now)
    for knight in state.knights:
        if isinstance(play[knight].phase, Resting) and not play.setup.exercises_for[Use.QUEST]:
            play.ask(knight, Resting())
    return play.result()


def may(state: State) -> set[str]:
    """Which of `call_herald`, `add_minutes` and `close` would work now."""
    works = {
        "call_herald": isinstance(state.stage, Playing) and bool(state.setup.exercises_for[Use.CALL]),
        "add_minutes": state.bell is not None and not state.bell_has_rung,
        "close": state.setup.rules.shape and not state.bell_has_rung,
    }
    return {name for name, would in works.items() if would}


def call_herald(state: State, now: float) -> Step:
    if "call_herald" not in may(state):
        raise IllegalActionError("the herald cannot be called now")
    play = _open(state, now)
    herald.sound(play)
    return play.result()


def add_minutes(state: State, minutes: int, now: float) -> Step:
    if "add_minutes" not in may(state) or state.bell is None:
        raise IllegalActionError("there is no bell to put off")
    if minutes < 1:
        raise IllegalActionError("at least a minute must be added")
    play = _open(state, now)
    schedule.move_bell(play, state.bell + minutes * 60)
    return play.result()


def close(state: State, now: float) -> Step:
    """Ring the bell now, even in the middle of the warm-up or a call."""
    if "close" not in may(state):
        raise IllegalActionError("there is no closing to begin")
    play = _open(state, now)
    schedule.ring_bell(play, now)
    return play.result()


def _open(state: State, now: float) -> Play:
    if state.over:
        raise IllegalActionError("the game is over")
    return Play(state, NO_DICE, now)


def _settled(play: Play) -> Step:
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
    bags = sorted((state.pawns[pawn].has for pawn in state.present), key=lambda has: has.progress)
    if not bags:
        return state.setup.rules.head_start
    cards = [item for item in bags[(len(bags) - 1) // 2] if item not in TOKENS]
    has = Bag(dict.fromkeys(cards, 1) | {t: median_low(bag.count(t) for bag in bags) for t in TOKENS})
    return has if has.missing_kit else has - Bag(mission=1)
