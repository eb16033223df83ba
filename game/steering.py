"""What the teacher can do to a running game, so that a class is never stuck."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from game.board import START, is_square
from game.chance import NO_DICE
from game.errors import IllegalActionError
from game.events import Admitted, BroughtBack, SentToBench, Skipped
from game.exercises import Use
from game.items import TOKENS, Bag
from game.lesson import herald, schedule, voting
from game.lesson.exercise_choice import without
from game.phases import Answering, Benched, Offering, Resting, Riddling, Waiting
from game.printed import trading, turns, visiting
from game.printed.step import Step, StepBuilder
from game.riddles.learner import Learner
from game.stages import Playing, Posing, Story
from game.state import Pawn, State


def admit(state: State, now: float) -> Step:
    """Add a latecomer, who holds about what the middle of the board holds."""
    step, pawn = _open(state, now), len(state.pawns)
    step.update_state(pawns=(*state.pawns, Pawn(has=_middling_holdings(state), present_since=now)))
    turns.end_turn(step, pawn)
    step.emit(Admitted(pawn))
    return _settled(step)


def skip(state: State, pawn: int, now: float) -> Step:
    """Drop the pawn's open question. It does not count as the child's pass."""
    step = _open(state, now)
    if "skip" not in may_for(state, pawn):
        raise IllegalActionError("nobody is waiting for this pawn")
    _drop_question(step, pawn)
    step.update_pawn(pawn, story=())
    step.emit(Skipped(pawn), pawn)
    turns.settle(step)
    step.keep_as_latest()
    return step.result()


def bench(state: State, pawn: int, now: float) -> Step:
    """Take a pawn out of play. A knight can be benched too, and then is credited with no exercise."""
    step = _open(state, now)
    if "bench" not in may_for(state, pawn):
        raise IllegalActionError("this pawn is not in play")
    _drop_question(step, pawn)
    step.update_pawn(pawn, story=())
    step.ask(pawn, Benched())
    step.emit(SentToBench(pawn))
    return _settled(step)


def bring_back(state: State, pawn: int, now: float) -> Step:
    step = _open(state, now)
    if "bring_back" not in may_for(state, pawn):
        raise IllegalActionError("this pawn is not on the bench")
    if is_square(step[pawn].at):
        step.update_pawn(pawn, at=START)  # Its square may be taken, or lie on a route already on offer.
    step.update_pawn(pawn, present_since=now)
    turns.end_turn(step, pawn)
    step.emit(BroughtBack(pawn))
    return _settled(step)


def give_lift(state: State, pawn: int, now: float) -> Step:
    """Give a pawn a lift. No event is emitted, so that classmates do not learn of it."""
    if "give_lift" not in may_for(state, pawn):
        raise IllegalActionError("this pawn cannot take a lift")
    step = _open(state, now)
    step.update_pawn(pawn, lift=True)
    return step.result()


def set_learners(state: State, pawn: int, children: Sequence[Sequence[int]], now: float) -> Step:
    """Say who answers a pawn's riddles: each child's id and step. Whoever had both already is left as is."""
    step = _open(state, now)
    known = {(each.child, each.began_at): each for each in step[pawn].learners}
    learners = tuple(known.get((child, at)) or Learner.at(at, child) for child, at in children)
    step.update_pawn(pawn, learners=learners)
    return step.result()


def drop_topic(state: State, now: float) -> Step:
    """Play on with no riddles, as a game must when the teacher deletes its questions."""
    step = _open(replace(state, setup=replace(state.setup, practice=None)), now)
    if isinstance(stage := state.stage, Posing):
        step.update_state(stage=stage.call)
    for index, pawn in enumerate(state.pawns):
        if isinstance(pawn.phase, Riddling):
            (visiting.pass_gate if pawn.knighted_at is None else turns.end_turn)(step, index)
    return _settled(step)


def may_for(state: State, index: int) -> list[str]:
    """List which of `skip`, `give_lift`, `bench` and `bring_back` would work now for this pawn."""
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
    """Return whether benching a seeker would decide the game, which bringing them back may not undo."""
    seeker = next((index for index, pawn in enumerate(state.pawns) if pawn.is_seeking), None)
    if seeker is None or state.is_decided or state.bell_has_rung:
        return False
    trial = _open(state, now=0)
    trial.update_pawn(seeker, phase=Benched())
    return trial.state.is_decided


def switch_off(state: State, exercise: str, now: float) -> Step:
    """Leave an exercise out from now on. Whoever is doing it may finish or pass."""
    if exercise not in state.setup.exercises:
        raise IllegalActionError("there is no such exercise")
    step = _open(replace(state, setup=without(state.setup, [exercise])), now)
    for knight in state.knights:
        if isinstance(step[knight].phase, Resting) and not step.setup.exercises_for[Use.QUEST]:
            step.ask(knight, Resting())
    return _settled(step)  # With no quest left, a chapter's knights cannot build on, and the game is decided.


def may(state: State) -> set[str]:
    """Return which of the orders for a whole game would work now."""
    works = {
        "call_herald": isinstance(state.stage, Playing) and bool(state.setup.exercises_for[Use.CALL]),
        "add_minutes": state.bell is not None and not state.bell_has_rung,
        "close": state.setup.rules.shape and not state.bell_has_rung,
        "skip_story": isinstance(state.stage, Story),
        "vote": voting.is_open(state),
        "correct_vote": state.choice is not None and not state.over,
    }
    return {name for name, would in works.items() if would}


def call_herald(state: State, now: float) -> Step:
    if "call_herald" not in may(state):
        raise IllegalActionError("the herald cannot be called now")
    step = _open(state, now)
    herald.sound(step)
    return step.result()


def skip_story(state: State, now: float) -> Step:
    if "skip_story" not in may(state):
        raise IllegalActionError("no story is being told")
    step = _open(state, now)
    schedule.end_story(step, now)
    return _settled(step)


def vote(state: State, choice: int, now: float) -> Step:
    """Name the option that won the class's vote."""
    if "vote" not in may(state):
        raise IllegalActionError("no vote is open")
    return _name_winner(state, choice, now)


def correct_vote(state: State, choice: int, now: float) -> Step:
    """Name the winner anew, since a wrong tap would otherwise stay in the class's kingdom."""
    if "correct_vote" not in may(state):
        raise IllegalActionError("there is no winner to correct")
    return _name_winner(state, choice, now)


def _name_winner(state: State, choice: int, now: float) -> Step:
    if choice not in range(voting.OPTIONS):
        raise IllegalActionError("there is no such option")
    step = _open(state, now)
    voting.decide(step, choice)
    return _settled(step)


def add_minutes(state: State, minutes: int, now: float) -> Step:
    if "add_minutes" not in may(state) or state.bell is None:
        raise IllegalActionError("there is no bell to put off")
    if minutes < 1:
        raise IllegalActionError("at least a minute must be added")
    step = _open(state, now)
    schedule.move_bell(step, state.bell + minutes * 60)
    return step.result()


def close(state: State, now: float) -> Step:
    """Ring the bell now, even in the middle of the warm-up or a call."""
    if "close" not in may(state):
        raise IllegalActionError("there is no closing to begin")
    step = _open(state, now)
    schedule.ring_bell(step, now)
    return step.result()


def _open(state: State, now: float) -> StepBuilder:
    if state.over:
        raise IllegalActionError("the game is over")
    return StepBuilder(state, NO_DICE, now)


def _settled(step: StepBuilder) -> Step:
    turns.settle(step)
    return step.result()


def _drop_question(step: StepBuilder, pawn: int) -> None:
    match step[pawn].phase:
        case Offering(offer):
            trading.answer(step, pawn, offer, accepted=False)
        case Answering(trader, offer):
            trading.answer(step, trader, offer, accepted=False)
        case _:
            turns.end_turn(step, pawn)


def _middling_holdings(state: State) -> Bag:
    """Return the median pawn's cards, short of a whole kit, and the median count of each token.

    Where all fill one kit, it is that kit.
    """
    if state.setup.rules.one_kit:
        return state.pawns[0].has
    bags = sorted((state.pawns[pawn].has for pawn in state.present), key=lambda has: has.progress)
    if not bags:
        return state.setup.rules.head_start
    cards = [item for item in bags[(len(bags) - 1) // 2] if item not in TOKENS]
    has = Bag(dict.fromkeys(cards, 1) | {t: median_low(bag.count(t) for bag in bags) for t in TOKENS})
    return has if has.missing_kit else has - Bag(mission=1)
