"""The teacher's commands, from whichever screen they come."""

from collections.abc import Callable
from functools import partial

from classroom.commands import doors, lobby, opening, steering
from classroom.commands.writing import Write, writing
from classroom.models import Status
from classroom.room import Room
from classroom.screens import messages
from classroom.screens.messages import Json
from game.steering import may

Order = Callable[[Write, Json], None]


def _order(command: Callable[..., None], **kinds: type) -> Order:
    """A command that takes these fields of the message as its arguments."""
    return lambda write, message: command(write, *(messages.field(message, *kind) for kind in kinds.items()))


def _name_members(write: Write, message: Json) -> None:
    lobby.name_members(write, messages.field(message, "pawn", int), messages.texts(message, "members"))


ORDERS: dict[str, Order] = {
    "start": _order(opening.start),
    "pause": _order(steering.pause),
    "resume": _order(steering.resume),
    "end": _order(steering.end),
    "mute": _order(partial(steering.set_muted, is_muted=True)),
    "unmute": _order(partial(steering.set_muted, is_muted=False)),
    "switch_off": _order(steering.switch_off, exercise=str),
    **{order: _order(partial(steering.steer_pawn, order=order), pawn=int) for order in steering.FOR_A_PAWN},
    **{order: _order(partial(steering.steer_room, order=order)) for order in steering.FOR_THE_ROOM},
    "add_practice": _order(lobby.add_practice_pupil),
    "add_team": _order(lobby.add_team),
    "deal_teams": _order(lobby.deal_teams),
    "whiteboard": _order(lobby.turn_to_whiteboard),
    "rename": _order(lobby.rename, pawn=int, name=str),
    "members": _name_members,
    "seat": _order(lobby.move_to_table, pawn=int, table=int),
    "free_seat": _order(lobby.free_seat, pawn=int),
    "remove": _order(lobby.remove, pawn=int),
    "lock": _order(partial(doors.set_locked, is_locked=True)),
    "unlock": _order(partial(doors.set_locked, is_locked=False)),
    "address": _order(doors.pick_address, address=str),
    "revoke_links": _order(doors.revoke_links),
    "unpair": _order(doors.unpair_phone),
}


def obey(session: int, message: Json, check_door: Callable[[Room], object]) -> None:
    with writing(session, message["do"], messages.key(message)) as write:
        check_door(write.room)  # Under the lock, so that a phone that has been shut out gets no last word.
        ORDERS[message["do"]](write, message)


def open_to(room: Room) -> list[str]:
    """The orders for the whole room that would be obeyed now."""
    status = room.session.status
    if status == Status.ENDED:
        return []
    always = ["unmute" if room.session.is_muted else "mute", "end"]
    if status == Status.LOBBY:
        return ["start", *always] if room.pawns else always
    timed = set().union(*(may(game.state) for game in room.games.values()))
    return ["pause" if status == Status.PLAYING else "resume", *sorted(timed), *always]
