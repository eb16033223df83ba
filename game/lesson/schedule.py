"""The lesson's shape: a warm-up, play until the bell, and a closing that leaves nobody a loser."""

from game.board import CASTLE
from game.events import BellMoved, BellNeared
from game.exercises import Use
from game.items import Bag
from game.lesson import castle, group_exercise
from game.phases import Resting
from game.printed.step import Play
from game.stages import Ceremony, Leading, Playing

SPACE_CHECK_SECONDS = 15
WARNING_SECONDS = 120
CLOSING_SECONDS = 90  # Kept free after the bell: gathering, the last quest and the ceremony.


def open_lesson(play: Play) -> None:
    if play.rules.minutes is not None:
        play.change_game(bell=play.now + play.rules.minutes * 60 - CLOSING_SECONDS)
    if warm_ups := play.setup.exercises_for[Use.WARM_UP]:
        warm_up = warm_ups[play.setup.variety % len(warm_ups)]
        group_exercise.change_stage(play, group_exercise.plan(play, warm_up, play.now + SPACE_CHECK_SECONDS))


def move_bell(play: Play, bell: float) -> None:
    play.change_game(bell=bell, bell_is_near=bell - play.now <= WARNING_SECONDS)
    play.tell(BellMoved(bell))


def watch_bell(play: Play) -> None:
    state = play.state
    if state.bell is None or state.bell_has_rung:
        return
    if play.now >= state.bell and isinstance(state.stage, Playing):
        ring_bell(play, state.bell)
    elif play.now >= state.bell - WARNING_SECONDS and not state.bell_is_near:
        play.change_game(bell_is_near=True)
        play.tell(BellNeared())


def ring_bell(play: Play, at: float) -> None:
    play.change_game(bell=at, bell_is_near=False, turn=None)
    if closings := play.setup.exercises_for[Use.CLOSING]:
        closing = closings[play.setup.variety % len(closings)]
        group_exercise.change_stage(
            play, group_exercise.plan(play, closing, at + group_exercise.GATHERING_SECONDS)
        )
    else:
        _hold_ceremony(play)


def close_if_due(play: Play) -> None:
    stage = play.state.stage
    if isinstance(stage, Leading) and play.state.bell_has_rung and play.now >= stage.ends:
        _hold_ceremony(play)


def _hold_ceremony(play: Play) -> None:
    """Complete every kit. Nobody is dubbed, so `knights` still tells who finished before the bell."""
    group_exercise.change_stage(play, Ceremony())
    castle.top_out(play)
    for index, pawn in enumerate(play.state.pawns):
        play.change(index, at=CASTLE, story=(), lift=False)
        if missing := pawn.has.missing_kit:
            play.exchange(index, gained=Bag(dict.fromkeys(missing, 1)))
    for index in play.state.present:
        play.ask(index, Resting())
