"""Children's taps, and the tick that moves a lesson on each second. Both use the fast write path."""

from dataclasses import dataclass
from functools import partial

from classroom.commands import ending, practice
from classroom.commands.arguments import Message
from classroom.commands.chance import generator
from classroom.models import Game, Session, Status
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.store import presence
from classroom.store.snapshot import Seat
from classroom.store.transaction import GameWrite, writing_games, writing_many
from game import bots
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
    answer: Message


def prompt_id(seat: Seat, state: State) -> str:
    """Return the id of a pawn's open question, which a tap must name."""
    assert seat.index is not None
    return f"{seat.pk}-{state.pawns[seat.index].prompt}"


def tap_all(session: int, taps: list[Tap]) -> list[RefusalCode | None]:
    """Apply taps in one commit, and return each one's refusal, or None where it counted."""
    with writing_games(session, "tap") as write:
        refusals = [_try_tap(write, tap) for tap in taps]
        ending.end_if_finished(write)
    return refusals


def tick(session: int) -> None:
    """Bring a session up to the present. Any number of processes may do so at once."""
    is_watched = presence.is_watched(session)
    with writing_games(session, "tick") as write:
        if write.status != Status.PLAYING:
            return
        write.store_time()
        for seat in write.snapshot.seats:
            if seat.is_practice:
                _play_for_practice_pupil(write, seat)
        if is_watched:
            write.mark_watched()
        elif write.now - write.snapshot.at.watched_at > FORGOTTEN_AFTER_SECONDS:
            write.set_status(Status.PAUSED)  # Or a forgotten session would count hours of play.
        ending.end_if_finished(write)


def pause_if_unreadable(session: int) -> None:
    """Pause a session with a damaged game, whose failing ticks would take time from other classes' taps."""
    if not all(game.is_readable for game in Game.objects.filter(session=session)):
        with writing_many(damaged := Session.objects.filter(pk=session)):
            damaged.update(status=Status.PAUSED)


def _try_tap(write: GameWrite, tap: Tap) -> RefusalCode | None:
    try:
        _apply_tap(write, tap)
    except RefusalError as refusal:  # The tap itself has changed nothing, so the others stand.
        return refusal.code
    return None


def _apply_tap(write: GameWrite, tap: Tap) -> None:
    device, pawn = write.snapshot.devices.get(tap.device), tap.prompt.partition("-")[0]
    seat = next((seat for seat in device.seats if str(seat.pk) == pawn), None) if device else None
    if seat is None:
        raise RefusalError(RefusalCode.NOT_YOURS)
    if seat.index is None:
        raise RefusalError(RefusalCode.NOT_PLAYING)
    try:
        action = read_action(seat.index, tap.answer)
    except MalformedError:
        raise RefusalError(RefusalCode.MALFORMED) from None
    require(tap.prompt == prompt_id(seat, write.states[seat.table]), RefusalCode.STALE)
    write.require_status(Status.PLAYING, code=RefusalCode.NOT_PLAYING)
    practice.update_learners(write, seat)
    _act(write, seat.table, action)


def _play_for_practice_pupil(write: GameWrite, seat: Seat) -> None:
    assert seat.index is not None
    state = write.states[seat.table]
    pawn = state.pawns[seat.index]
    if write.now - pawn.asked_at >= PRACTICE_THINKING_SECONDS:
        action = bots.choose(state, seat.index, generator("bot", seat.table, seat.index, pawn.prompt))
        if action:
            _act(write, seat.table, action)


def _act(write: GameWrite, table: int, action: Action) -> None:
    dice = FairDice(generator("dice", table, action.pawn, write.states[table].pawns[action.pawn].prompt))
    rule = partial(apply, action=action, chance=dice, now=write.now)
    write.play(table, rule, dice, player=action.pawn, **write_action(action))
