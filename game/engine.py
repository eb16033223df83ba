"""Starting a game, and the two ways in which it changes: a player acts, or time passes."""

from collections.abc import Iterable

from game.actions import Action, Offer, Verb
from game.chance import NO_DICE, Chance
from game.errors import IllegalActionError
from game.events import Passed
from game.exercises import Use
from game.items import POINTS_FOR_TRAINING, Bag
from game.legal import is_legal
from game.lesson import castle, gates, group_exercise, head_start, herald, lifts, quests, schedule
from game.phases import Answering, Exercising, Paying, Rolling, Selling, Trading, Visiting
from game.printed import exercising, moving, trading, turns, visiting
from game.printed.step import Play, Step
from game.rules import Setup
from game.stages import Leading, Playing
from game.state import Pawn, State


def new_game(setup: Setup, pawns: Iterable[Pawn], now: float = 0) -> State:
    play = Play(State(setup, tuple(pawns)), NO_DICE, now)
    castle.lay_out(play)
    if setup.rules.shape:
        schedule.open_lesson(play)
    herald.schedule(play, play.free_from)
    for pawn in range(len(play.state.pawns)):
        head_start.deal(play, pawn)
        turns.end_turn(play, pawn)
    turns.settle(play)
    return play.state


def advance(state: State, now: float) -> Step:
    """Apply the timed rules up to `now`. With nothing due, it returns the very same state."""
    if state.over:
        return state, ()
    play = Play(state, NO_DICE, now)
    # In the order in which one can lead to the next, so that one pass catches up with any gap.
    exercising.end_counts(play)
    herald.gather_if_due(play)
    _resume_if_due(play)
    schedule.watch_bell(play)
    schedule.close_if_due(play)
    herald.sound_if_due(play)
    quests.begin_if_due(play)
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


def _resume_if_due(play: Play) -> None:
    stage = play.state.stage
    if isinstance(stage, Leading) and play.now >= stage.ends and not play.state.bell_has_rung:
        group_exercise.change_stage(play, Playing())
        for pawn in play.state.present:  # Nobody has been keeping the others waiting meanwhile.
            play.change(pawn, asked_at=stage.ends)
        turns.settle(play)


def _carry_out(play: Play, action: Action) -> None:  # noqa: C901 - one flat case for each answer
    pawn = action.pawn
    match play[pawn].phase, action:
        case phase, Action(do=Verb.TRAIN):
            play.exchange(pawn, spent=Bag(points=POINTS_FOR_TRAINING), gained=Bag(training=1))
            play.ask(pawn, phase)
        case Rolling(), Action(place=str(place)):
            lifts.ride(play, pawn, place)
        case Rolling(), _:
            moving.roll_to_move(play, pawn)
        case _, Action(path=tuple(route)):
            moving.move(play, pawn, route)
        case Exercising() as phase, _:
            _answer_exercise(play, pawn, phase, action.do)
        case Visiting(), _:
            visiting.roll_in_place(play, pawn)
        case _, Action(face=int(face)):
            visiting.choose_face(play, pawn, face)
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
            play.tell(Passed(pawn), pawn)
            visiting.leave(play, pawn)


def _answer_exercise(play: Play, pawn: int, phase: Exercising, verb: Verb) -> None:
    if verb is Verb.ANOTHER:
        gates.ask_another(play, pawn, phase.exercise)
        return
    done = verb is Verb.DONE
    (exercising.confirm if done else exercising.pass_up)(play, pawn, phase.exercise)
    if done and phase.reward:
        play.exchange(pawn, gained=Bag({phase.reward: 1}))
    match play.setup.exercises[phase.exercise].use:
        case Use.TASK:
            visiting.leave(play, pawn)
        case Use.GATE if done:
            visiting.go_in(play, pawn)
        case Use.QUEST if done:
            quests.finish(play, pawn)
        case _:
            turns.end_turn(play, pawn)
