"""The teacher's commands, from whichever screen they come."""

from collections.abc import Callable
from functools import partial

from classroom.commands import lesson_control, lobby, opening, session_access
from classroom.models import Status
from classroom.realtime import messages
from classroom.realtime.messages import Json
from classroom.store.snapshot import SessionSnapshot
from classroom.store.transaction import Write, writing
from game.steering import may

Order = Callable[[Write, Json], None]


def _order(command: Callable[..., None], **kinds: type) -> Order:
    """A command that takes these fields of the message as its arguments."""
    return lambda write, message: command(write, *(messages.field(message, *kind) for kind in kinds.items()))


def _name_members(write: Write, message: Json) -> None:
    lobby.name_members(write, messages.field(message, "pawn", int), messages.texts(message, "members"))


ORDERS: dict[str, Order] = {
    "start": _order(opening.start),
    "pause": _order(lesson_control.pause),
    "resume": _order(lesson_control.resume),
    "end": _order(lesson_control.end),
    "mute": _order(partial(lesson_control.set_muted, is_muted=True)),
    "unmute": _order(partial(lesson_control.set_muted, is_muted=False)),
    "switch_off": _order(lesson_control.switch_off, exercise=str),
    **{
        order: _order(partial(lesson_control.steer_pawn, order=order), pawn=int)
        for order in lesson_control.FOR_A_PAWN
    },
    **{
        order: _order(partial(lesson_control.steer_room, order=order))
        for order in lesson_control.FOR_THE_ROOM
    },
    "add_practice": _order(lobby.add_practice_pupil),
    "add_team": _order(lobby.add_team),
    "deal_teams": _order(lobby.deal_teams),
    "whiteboard": _order(lobby.turn_to_whiteboard),
    "rename": _order(lobby.rename, pawn=int, name=str),
    "members": _name_members,
    "seat": _order(lobby.move_to_table, pawn=int, table=int),
    "free_seat": _order(lobby.free_seat, pawn=int),
    "remove": _order(lobby.remove, pawn=int),
    "lock": _order(partial(session_access.set_locked, is_locked=True)),
    "unlock": _order(partial(session_access.set_locked, is_locked=False)),
    "address": _order(session_access.pick_address, address=str),
    "revoke_links": _order(session_access.revoke_links),
    "unpair": _order(session_access.unpair_phone),
}


def obey(session: int, message: Json, check_door: Callable[[SessionSnapshot], object]) -> None:
    with writing(session, message["do"], messages.key(message)) as write:
        check_door(
            write.snapshot
        )  # Under the lock, so that a phone that has been shut out gets no last word.
        ORDERS[message["do"]](write, message)


def open_to(snapshot: SessionSnapshot) -> list[str]:
    """The orders for the whole room that would be obeyed now."""
    status = snapshot.session.status
    if status == Status.ENDED:
        return []
    always = ["unmute" if snapshot.session.is_muted else "mute", "end"]
    if status == Status.LOBBY:
        return ["start", *always] if snapshot.pawns else always
    timed = set().union(*(may(game.state) for game in snapshot.games.values()))
    return ["pause" if status == Status.PLAYING else "resume", *sorted(timed), *always]
