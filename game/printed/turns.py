"""Whose turn it is, who becomes a knight, and when the game ends."""

from game.board import CASTLE
from game.events import Knighted
from game.exercises import Use
from game.lesson import group_exercise, schedule
from game.phases import Resting, Rolling, Trading, Waiting
from game.printed.step import Play
from game.rules import Pace
from game.stages import Ceremony, Playing


def end_turn(play: Play, pawn: int) -> None:
    play.change(pawn, turns=play[pawn].turns + 1)
    if play[pawn].knighted_at is None:
        play.ask(pawn, Rolling() if play.rules.pace is Pace.TOGETHER else Waiting())
    elif play.rules.quests and play.setup.exercises_for[Use.QUEST]:
        play.ask(pawn, Resting(until=play.free_from + play.rules.rest))
    else:
        play.ask(pawn, Resting())


def settle(play: Play) -> None:
    """Draw the consequences of a step: dub new knights, then end the game or find who plays next."""
    if play.state.bell_has_rung:
        return
    first = play.state.turn or 0  # Of two new knights, the one whose turn it is comes first.
    for pawn in sorted(play.changed, key=lambda pawn: (pawn < first, pawn)):
        if play[pawn].knighted_at is None and not play[pawn].has.missing_kit:
            _dub(play, pawn)
    if play.state.is_decided:
        _end(play)
    if play.rules.pace is Pace.IN_TURNS and not play.state.bell_has_rung:
        _hand_over(play)


def _dub(play: Play, pawn: int) -> None:
    play.change(pawn, at=CASTLE, knighted_at=play.now, lift=False)
    play.change_game(knights=(*play.state.knights, pawn))
    end_turn(play, pawn)
    play.tell(Knighted(pawn), pawn)


def _end(play: Play) -> None:
    if not play.rules.shape:
        play.change_game(turn=None)
        group_exercise.change_stage(play, Ceremony())
    elif play.rules.closes_early and isinstance(play.state.stage, Playing):  # A call is seen through first.
        schedule.ring_bell(play, play.now)


def _hand_over(play: Play) -> None:
    turn = play.state.turn
    if turn is not None:
        if isinstance(play[turn].phase, Trading) and not play.state.others_seeking(turn):
            end_turn(play, turn)
        if play[turn].is_seeking and not isinstance(play[turn].phase, Waiting):
            return
    count = len(play.state.pawns)
    first = 0 if turn is None else turn + 1
    following = next((n % count for n in range(first, first + count) if play[n % count].is_seeking), None)
    play.change_game(turn=following)
    if following is not None:
        play.ask(following, Rolling())
