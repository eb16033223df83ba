"""Whose turn it is, who becomes a knight, and when the game ends."""

from game.board import CASTLE
from game.events import Knighted
from game.phases import Resting, Rolling, Trading, Waiting
from game.play import Play
from game.rules import Ending, Pace
from game.state import State


def end_turn(play: Play, pawn: int) -> None:
    play.ask(pawn, Rolling() if play.rules.pace is Pace.TOGETHER else Waiting())


def settle(play: Play) -> None:
    """Draw the consequences of a step: dub new knights, then end the game or find who plays next."""
    count = len(play.state.pawns)
    first = play.state.turn or 0  # Of two new knights, the one whose turn it is comes first.
    for pawn in (*range(first, count), *range(first)):
        if play[pawn].knighted_at is None and not play[pawn].has.missing_kit:
            _dub(play, pawn)
    if _has_ended(play.state):
        play.change_game(over=True, turn=None)
    elif play.rules.pace is Pace.IN_TURNS:
        _hand_over(play)


def _dub(play: Play, pawn: int) -> None:
    play.change(pawn, at=CASTLE, knighted_at=play.now)
    play.change_game(knights=(*play.state.knights, pawn))
    play.ask(pawn, Resting())
    play.tell(Knighted(pawn), pawn)


def _has_ended(state: State) -> bool:
    if not state.knights:
        return False
    seeking = sum(pawn.is_seeking for pawn in state.pawns)
    return seeking <= {Ending.FIRST: seeking, Ending.ORDER: 1, Ending.ALL: 0}[state.setup.rules.ending]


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
