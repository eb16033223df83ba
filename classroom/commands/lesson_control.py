"""What the teacher does to a session that has started."""

from collections.abc import Callable
from functools import partial

from classroom.commands import playing
from classroom.models import Status
from classroom.refusals import require
from classroom.store.transaction import Write
from game import steering
from game.exercises import EXERCISES
from game.printed.step import Step

EXTRA_MINUTES = 5

FOR_A_PAWN: dict[str, Callable[..., Step]] = {
    "skip": steering.skip,
    "give_lift": steering.give_lift,
    "bench": steering.bench,
    "bring_back": steering.bring_back,
}
FOR_THE_ROOM: dict[str, Callable[..., Step]] = {
    "call_herald": steering.call_herald,
    "add_minutes": partial(steering.add_minutes, minutes=EXTRA_MINUTES),
    "close": steering.close,
}


def pause(write: Write) -> None:
    write.require_status(Status.PLAYING)
    write.set_status(Status.PAUSED)


def resume(write: Write) -> None:
    write.require_status(Status.PAUSED)
    write.session.watched_at = write.now
    write.set_status(Status.PLAYING)


def end(write: Write) -> None:
    write.require_status(Status.LOBBY, Status.PLAYING, Status.PAUSED)
    write.set_status(Status.ENDED)


def steer_pawn(write: Write, pawn: int, *, order: str) -> None:
    write.require_status(Status.PLAYING, Status.PAUSED)
    seat = write.pawn(pawn)
    rule = partial(FOR_A_PAWN[order], pawn=seat.index, now=write.now)
    write.play(write.games[seat.table], rule, steer=order, player=seat.index)
    playing.end_if_finished(write)


def steer_room(write: Write, *, order: str) -> None:
    write.require_status(Status.PLAYING, Status.PAUSED)
    games = [game for game in write.games.values() if order in steering.may(game.state)]
    require(games)
    for game in games:
        write.play(game, partial(FOR_THE_ROOM[order], now=write.now), steer=order)
    playing.end_if_finished(write)


def switch_off(write: Write, exercise: str) -> None:
    """The choice is kept with the session, so the next lesson's form remembers it."""
    write.require_status(Status.PLAYING, Status.PAUSED)
    require(exercise in EXERCISES and EXERCISES[exercise].may_be_switched_off)
    for game in write.games.values():
        if not game.state.over:
            rule = partial(steering.switch_off, exercise=exercise, now=write.now)
            write.play(game, rule, steer="switch_off", exercise=exercise)
    write.session.switched_off = sorted({*write.session.switched_off, exercise})
    write.note()


def set_muted(write: Write, *, is_muted: bool) -> None:
    write.session.is_muted = is_muted
    write.note()
