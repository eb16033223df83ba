"""The teacher's commands, from whichever screen they come."""

from collections.abc import Callable
from functools import partial

from classroom.commands import lobby, opening, steering
from classroom.commands.writing import Write, writing
from classroom.models import Status
from classroom.room import Room
from classroom.screens import messages
from classroom.screens.messages import Json
from game.steering import may

Order = Callable[[Write, Json], None]


def _order(command: Callable[..., None], *numbers: str) -> Order:
    return lambda write, message: command(write, *(messages.field(message, name, int) for name in numbers))


def _name_members(write: Write, message: Json) -> None:
    lobby.name_members(write, messages.field(message, "pawn", int), messages.texts(message, "members"))


ORDERS: dict[str, Order] = {
    "start": _order(opening.start),
    "pause": _order(steering.pause),
    "resume": _order(steering.resume),
    "end": _order(steering.end),
    "mute": _order(partial(steering.set_muted, is_muted=True)),
    "unmute": _order(partial(steering.set_muted, is_muted=False)),
    "add_practice": _order(lobby.add_practice_pupil),
    "add_team": _order(lobby.add_team),
    "whiteboard": _order(lobby.turn_to_whiteboard),
    "remove": _order(lobby.remove, "pawn"),
    "seat": _order(lobby.move_to_table, "pawn", "table"),
    "members": _name_members,
    **{order: _order(partial(steering.steer_pawn, order=order), "pawn") for order in steering.FOR_A_PAWN},
    **{order: _order(partial(steering.steer_room, order=order)) for order in steering.FOR_THE_ROOM},
}


def obey(session: int, message: Json) -> None:
    with writing(session, message["do"], messages.key(message)) as write:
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
