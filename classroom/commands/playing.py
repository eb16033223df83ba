"""A child's tap, and the second that passes."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from classroom.models import Game, Pawn, Status
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.store import presence
from classroom.store.transaction import Write, generator, writing
from game import bots, steering
from game.actions import Action, read_action, write_action
from game.chance import FairDice
from game.engine import apply
from game.errors import MalformedError
from game.state import State

PRACTICE_THINKING_SECONDS = 2
FORGOTTEN_AFTER_SECONDS = 600


@dataclass(frozen=True)
class Tap:
    device: int
    prompt: str
    answer: dict[str, Any]


def prompt_id(pawn: Pawn, state: State) -> str:
    assert pawn.index is not None
    return f"{pawn.pk}-{state.pawns[pawn.index].prompt}"


def tap_all(session: int, taps: list[Tap]) -> list[RefusalCode | None]:
    """Taps that arrive together share one commit. It gives each one's refusal, if any."""
    with writing(session, "tap") as write:
        refusals = [_refusal(write, tap) for tap in taps]
        end_if_finished(write)
    return refusals


def tick(session: int) -> None:
    """Bring a session up to the present. Any number of processes may do so at once."""
    is_watched = presence.is_watched(session)
    with writing(session, "practice") as write:
        if write.session.status != Status.PLAYING:
            return
        write.set_clock()
        for pawn in write.snapshot.pawns:
            if pawn.is_practice:
                _let_practise(write, pawn)
        if is_watched:
            write.session.watched_at = write.now
        elif write.now - write.session.watched_at > FORGOTTEN_AFTER_SECONDS:
            write.set_status(Status.PAUSED)  # A session that was left running must not gather hours.
        end_if_finished(write)


def end_if_finished(write: Write) -> None:
    """Tables share one closing, and the session ends with its last game."""
    games = write.games.values()
    if not games or write.session.status == Status.ENDED:
        return
    if all(game.state.over for game in games):
        write.set_status(Status.ENDED)
    elif all(game.state.is_decided for game in games):
        for game in games:
            if "close" in steering.may(game.state):
                write.play(game, partial(steering.close, now=write.now), steer="close")


def _refusal(write: Write, tap: Tap) -> RefusalCode | None:
    try:
        _take(write, tap)
    except RefusalError as refusal:  # It comes before any change, so the other taps stand.
        return refusal.code
    return None


def _take(write: Write, tap: Tap) -> None:
    snapshot = write.snapshot
    pawns = snapshot.seating_memo.once("by id", lambda: {str(pawn.pk): pawn for pawn in snapshot.pawns})
    device, pawn = snapshot.devices.get(tap.device), pawns.get(tap.prompt.partition("-")[0])
    if pawn is None or device is None or not device.controls(pawn):
        raise RefusalError(RefusalCode.NOT_YOURS)
    if pawn.index is None:
        raise RefusalError(RefusalCode.NOT_PLAYING)
    try:
        action = read_action(pawn.index, tap.answer)
    except MalformedError:
        raise RefusalError(RefusalCode.MALFORMED) from None
    game = write.games[pawn.table]
    require(tap.prompt == prompt_id(pawn, game.state), RefusalCode.STALE)
    write.require_status(Status.PLAYING, code=RefusalCode.NOT_PLAYING)
    _act(write, game, action)


def _let_practise(write: Write, pawn: Pawn) -> None:
    assert pawn.index is not None
    game = write.games[pawn.table]
    played = game.state.pawns[pawn.index]
    if write.now - played.asked_at >= PRACTICE_THINKING_SECONDS:
        action = bots.choose(game.state, pawn.index, generator("bot", game.table, pawn.index, played.prompt))
        if action:
            _act(write, game, action)


def _act(write: Write, game: Game, action: Action) -> None:
    dice = FairDice(generator("dice", game.table, action.pawn, game.state.pawns[action.pawn].prompt))
    rule = partial(apply, action=action, chance=dice, now=write.now)
    write.play(game, rule, dice, player=action.pawn, **write_action(action))
