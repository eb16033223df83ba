"""Handlers for the orders that control a running lesson. `registry` says when each is open."""

from collections.abc import Callable
from functools import partial

from classroom.commands import ending
from classroom.models import Status
from classroom.refusals import require
from classroom.store.transaction import Write
from game import steering
from game.printed.step import Step

EXTRA_MINUTES = 5

# The orders that are steps of the rules, by the names that `steering.may_for` and `steering.may` use.
FOR_A_PAWN: dict[str, Callable[..., Step]] = {
    "skip": steering.skip,
    "give_lift": steering.give_lift,
    "bench": steering.bench,
    "bring_back": steering.bring_back,
}
FOR_ALL_GAMES: dict[str, Callable[..., Step]] = {
    "add_minutes": partial(steering.add_minutes, minutes=EXTRA_MINUTES),
    "call_herald": steering.call_herald,
    "close": steering.close,
    "skip_story": steering.skip_story,
    "vote": steering.vote,
    "correct_vote": steering.correct_vote,
}


def pause(write: Write) -> None:
    write.set_status(Status.PAUSED)


def resume(write: Write) -> None:
    write.mark_watched()
    write.set_status(Status.PLAYING)


def mute(write: Write) -> None:
    write.session.is_muted = True


def unmute(write: Write) -> None:
    write.session.is_muted = False


def steer_pawn(write: Write, pawn: int, *, order: str) -> None:
    """Apply one of the `FOR_A_PAWN` orders to a pawn."""
    seat = write.pawn(pawn)
    rule = partial(FOR_A_PAWN[order], pawn=seat.index, now=write.now)
    write.play(seat.table, rule, steer=order, player=seat.index)
    ending.end_if_finished(write)


def steer_games(write: Write, *, order: str, **arguments: object) -> None:
    """Apply an order to each table whose game allows it."""
    for table, state in write.states.items():
        if order in steering.may(state):
            rule = partial(FOR_ALL_GAMES[order], now=write.now, **arguments)
            write.play(table, rule, steer=order, **arguments)
    ending.end_if_finished(write)


def switch_off(write: Write, exercise: str) -> None:
    """Leave an exercise out from now on. The session remembers it too, for the next lesson's form."""
    for table, state in write.states.items():
        entry = state.setup.exercises.get(exercise)
        require(entry and entry.may_be_switched_off)
        if not state.over:
            rule = partial(steering.switch_off, exercise=exercise, now=write.now)
            write.play(table, rule, steer="switch_off", exercise=exercise)
    write.session.switched_off = sorted({*write.session.switched_off, exercise})
