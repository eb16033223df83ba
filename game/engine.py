"""Starting a game, and the two ways in which it changes: a player acts, or time passes."""

from collections.abc import Iterable
from typing import NoReturn, assert_never

from game.actions import Action, Offer, Verb
from game.chance import NO_DICE, Chance
from game.errors import IllegalActionError
from game.events import Passed
from game.exercises import Use
from game.items import POINTS_FOR_TRAINING, Bag
from game.legal import is_legal
from game.lesson import (
    castle,
    gates,
    group_exercise,
    head_start,
    herald,
    quests,
    riddling,
    schedule,
    twists,
    voting,
)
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
from game.printed import exercising, moving, trading, turns, visiting
from game.printed.step import Step, StepBuilder
from game.rules import Setup
from game.stages import Leading, Playing, Story, Voting
from game.state import Pawn, State


def new_game(setup: Setup, pawns: Iterable[Pawn], now: float = 0) -> State:
    """Return the opening state for these pawns, at lesson time `now`."""
    step = StepBuilder(State(setup, tuple(pawns)), NO_DICE, now)
    castle.set_size(step)
    if setup.rules.shape:
        schedule.open_lesson(step)
    herald.schedule(step, step.free_from)
    twists.set_out(step)
    for pawn in range(len(step.state.pawns)):
        head_start.deal(step, pawn)
        turns.end_turn(step, pawn)
    turns.settle(step)
    return step.state


def advance(state: State, now: float) -> Step:
    """Apply the timed rules up to `now`. With nothing due, it returns the very same state."""
    if state.over:
        return state, ()
    step = StepBuilder(state, NO_DICE, now)
    # Each rule can make a later one due, so in this order one pass catches up with any gap.
    exercising.end_counts(step)
    riddling.reopen_if_due(step)
    herald.gather_if_due(step)
    _end_story_if_due(step)
    _end_exercise_if_due(step)
    _hold_vote_if_due(step)
    schedule.watch_bell(step)
    schedule.close_if_due(step)
    herald.sound_if_due(step)
    twists.move_wanderer_if_due(step)
    quests.begin_if_due(step)
    return step.result()


def apply(state: State, action: Action, chance: Chance, now: float) -> Step:
    """Take one action, or raise `IllegalActionError`."""
    if not is_legal(state, action):
        raise IllegalActionError(f"pawn {action.pawn} cannot {action.do} like that now")
    step = StepBuilder(state, chance, now)
    step.update_pawn(action.pawn, story=())
    _carry_out(step, action)
    turns.settle(step)
    step.keep_as_latest()
    return step.result()


def _end_story_if_due(step: StepBuilder) -> None:
    if isinstance(story := step.state.stage, Story) and step.now >= story.ends:
        schedule.end_story(step, story.ends)
        turns.settle(step)


def _end_exercise_if_due(step: StepBuilder) -> None:
    """End the warm-up or a call. The vote follows one of the calls, since everyone is standing then."""
    stage = step.state.stage
    if isinstance(stage, Leading) and step.now >= stage.ends and not step.state.bell_has_rung:
        if step.setup.exercises[stage.exercise].use is Use.CALL:
            step.update_state(calls_done=step.state.calls_done + 1)
            twists.lay_finds(step)
        if not voting.begin_if_due(step, stage.ends):
            group_exercise.resume(step, stage.ends)
            turns.settle(step)


def _hold_vote_if_due(step: StepBuilder) -> None:
    """End the vote's time. With every call switched off, begin it too, in the middle of play."""
    if isinstance(vote := step.state.stage, Voting) and step.now >= vote.ends:
        group_exercise.resume(step, vote.ends)
        turns.settle(step)
    elif isinstance(step.state.stage, Playing) and not step.setup.exercises_for[Use.CALL]:
        voting.begin_if_due(step, step.now)


def _carry_out(step: StepBuilder, action: Action) -> None:  # noqa: C901 - one flat case for each phase
    """Apply a legal action to the pawn's phase. mypy fails here if a phase has no case."""
    pawn, phase = action.pawn, step[action.pawn].phase
    if action.do is Verb.TRAIN:  # It is allowed in any phase, and leaves the question open.
        step.exchange(pawn, spent=Bag(points=POINTS_FOR_TRAINING), gained=Bag(training=1))
        step.ask(pawn, phase)
        return
    match phase:
        case Rolling():
            _answer_rolling(step, action)
        case Moving():
            assert action.path is not None
            moving.move(step, pawn, action.path)
        case Visiting():
            visiting.roll_in_place(step, pawn)
        case Choosing():
            assert action.face is not None
            visiting.choose_face(step, pawn, action.face)
        case Riddling():
            _answer_riddle(step, action, phase)
        case Exercising():
            _answer_exercise(step, action, phase)
        case Paying() | Selling() | Buying():
            _answer_deal(step, action, phase)
        case Trading():
            _answer_trading(step, action)
        case Answering(trader, offer):
            trading.answer(step, trader, offer, accepted=action.do is Verb.ACCEPT)
        case Giving(takers):
            assert action.choice is not None
            quests.give_lift_to(step, pawn, takers[action.choice])
        case Waiting() | Offering() | Resting() | Benched():
            _reject(action)
        case _:
            assert_never(phase)


def _reject(action: Action) -> NoReturn:
    """Fail loudly on an action that `legal_actions` lists and nothing here carries out."""
    raise AssertionError(f"{action.do} is legal, but the engine has no rule for it in this phase")


def _answer_rolling(step: StepBuilder, action: Action) -> None:
    match action:
        case Action(pawn, Verb.ROLL):
            moving.roll_to_move(step, pawn)
        case Action(pawn, Verb.RIDE, place=str(place)):
            quests.ride(step, pawn, place)
        case _:
            _reject(action)


def _answer_deal(step: StepBuilder, action: Action, phase: Paying | Selling | Buying) -> None:
    match phase, action:
        case Paying(price, reward), Action(pawn, Verb.PAY):
            visiting.hand_in(step, pawn, price, reward)
        case Selling(reward), Action(pawn, Verb.SELL, item=str(item)):
            visiting.hand_in(step, pawn, item, reward)
        case Buying(), Action(pawn, Verb.BUY, item=str(ware)):
            visiting.buy(step, pawn, ware)
        case _, Action(pawn, Verb.PASS):
            visiting.decline(step, pawn)
        case _:
            _reject(action)


def _answer_trading(step: StepBuilder, action: Action) -> None:
    match action:
        case Action(pawn, Verb.OFFER, offer=Offer() as offer):
            trading.make_offer(step, pawn, offer)
        case Action(pawn, Verb.PASS):
            step.emit(Passed(pawn), pawn)
            turns.end_turn(step, pawn)
        case _:
            _reject(action)


def _answer_riddle(step: StepBuilder, action: Action, phase: Riddling) -> None:
    """Take an answer. The right one leads to the exercise that chants it: a quest, or the gate's."""
    assert action.choice is not None
    if riddling.answer(step, action.pawn, phase, action.choice):
        go_on = visiting.pass_gate if step[action.pawn].knighted_at is None else quests.set_out
        go_on(step, action.pawn, phase.riddle)


def _answer_exercise(step: StepBuilder, action: Action, phase: Exercising) -> None:
    pawn, verb = action.pawn, action.do
    if verb not in (Verb.DONE, Verb.PASS, Verb.ANOTHER):
        _reject(action)
    if verb is Verb.ANOTHER:
        gates.ask_another(step, pawn, phase.exercise, phase.riddle)
        return
    done = verb is Verb.DONE
    (exercising.confirm if done else exercising.pass_up)(step, pawn, phase.exercise)
    if done and phase.reward:
        step.exchange(pawn, gained=Bag({phase.reward: 1}))
    match step.setup.exercises[phase.exercise].use:
        case Use.TASK:
            visiting.leave(step, pawn)
        case Use.GATE if done:
            visiting.go_in(step, pawn)
        case Use.GUEST:
            moving.arrive(step, pawn)
        case Use.QUEST if done:
            quests.finish(step, pawn)
        case Use.QUEST:
            quests.go_on(step, pawn)
        case _:
            turns.end_turn(step, pawn)
