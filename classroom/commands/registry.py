"""The teacher's orders: each one's handler, its arguments, and when it is open.

Screens offer the orders that are open, and `obey` refuses the rest, so neither handlers nor the browser
decide that again. docs/recipes.md shows how to add one.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from classroom.commands import arguments, lesson_control, lobby, opening, session_access
from classroom.commands.arguments import Message, number, text, texts
from classroom.models import Status
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.store.snapshot import Seat, SessionSnapshot
from classroom.store.transaction import writing
from game import steering
from game.presets import Preset

Reader = Callable[[Message, str], object]

LOBBY = (Status.LOBBY,)
STARTED = (Status.PLAYING, Status.PAUSED)
NOT_ENDED = (*LOBBY, *STARTED)
ALWAYS = tuple(Status)


@dataclass(frozen=True)
class SessionOrder:
    """An order for the whole session. Its handler takes a `Write`, and the arguments by name."""

    handler: Callable[..., None]
    during: tuple[Status, ...]
    when: Callable[[SessionSnapshot], bool] = lambda snapshot: True
    arguments: Mapping[str, Reader] = field(default_factory=dict)
    adds_pawn: bool = False  # If so, the order is refused as `full` when the session has no room.

    def refusal(self, snapshot: SessionSnapshot) -> RefusalCode | None:
        """Return why the order is closed now, or None if it is open."""
        if snapshot.status not in self.during or not self.when(snapshot):
            return RefusalCode.ILLEGAL
        return RefusalCode.FULL if self.adds_pawn and not snapshot.session.has_room else None


@dataclass(frozen=True)
class PawnOrder:
    """An order about one pawn. Its handler also takes `pawn`, the pawn's id."""

    handler: Callable[..., None]
    during: tuple[Status, ...]
    when: Callable[[SessionSnapshot, Seat], bool] = lambda snapshot, seat: True
    arguments: Mapping[str, Reader] = field(default_factory=dict)


def _for_games(name: str) -> SessionOrder:
    """Make an order that is open while the rules allow it in any table's game."""
    return SessionOrder(
        partial(lesson_control.steer_games, order=name),
        STARTED,
        lambda snapshot: any(name in steering.may(game.state) for game in snapshot.games.values()),
    )


def _for_a_pawn_in_play(name: str) -> PawnOrder:
    """Make an order that is open while the rules allow it for that pawn."""

    def when(snapshot: SessionSnapshot, seat: Seat) -> bool:
        return seat.index is not None and name in steering.may_for(
            snapshot.games[seat.table].state, seat.index
        )

    return PawnOrder(partial(lesson_control.steer_pawn, order=name), STARTED, when)


def _is_whiteboard(snapshot: SessionSnapshot) -> bool:
    return snapshot.session.preset == Preset.WHITEBOARD


def _has_children_to_deal(snapshot: SessionSnapshot) -> bool:
    session = snapshot.session
    teams = [seat for seat in snapshot.seats if not (seat.is_practice or seat.is_removed)]
    has_names = session.school_class_id is not None or any(seat.members for seat in snapshot.seats)
    return session.has_teams and bool(teams) and has_names


SESSION_ORDERS = {
    "start": SessionOrder(opening.start, LOBBY, lambda snapshot: bool(snapshot.seats)),
    "pause": SessionOrder(lesson_control.pause, (Status.PLAYING,)),
    "resume": SessionOrder(lesson_control.resume, (Status.PAUSED,)),
    **{name: _for_games(name) for name in lesson_control.FOR_ALL_GAMES},
    "switch_off": SessionOrder(lesson_control.switch_off, STARTED, arguments={"exercise": text}),
    "mute": SessionOrder(lesson_control.mute, NOT_ENDED, lambda snapshot: not snapshot.session.is_muted),
    "unmute": SessionOrder(lesson_control.unmute, NOT_ENDED, lambda snapshot: snapshot.session.is_muted),
    "end": SessionOrder(lesson_control.end, NOT_ENDED),
    "add_team": SessionOrder(lobby.add_team, NOT_ENDED, _is_whiteboard, adds_pawn=True),
    "deal_teams": SessionOrder(lobby.deal_teams, NOT_ENDED, _has_children_to_deal),
    "add_practice": SessionOrder(lobby.add_practice_pupil, NOT_ENDED, adds_pawn=True),
    "whiteboard": SessionOrder(
        lobby.turn_to_whiteboard, LOBBY, lambda snapshot: not _is_whiteboard(snapshot)
    ),
    "lock": SessionOrder(
        session_access.lock,
        NOT_ENDED,
        lambda snapshot: not (snapshot.session.is_locked or _is_whiteboard(snapshot)),
    ),
    "unlock": SessionOrder(session_access.unlock, NOT_ENDED, lambda snapshot: snapshot.session.is_locked),
    "address": SessionOrder(session_access.pick_address, ALWAYS, arguments={"address": text}),
    "revoke_links": SessionOrder(session_access.revoke_links, ALWAYS),
    "unpair": SessionOrder(session_access.unpair_phone, ALWAYS),
}

PAWN_ORDERS = {
    "rename": PawnOrder(
        lobby.rename, NOT_ENDED, lambda snapshot, _: not snapshot.session.has_teams, {"name": text}
    ),
    "members": PawnOrder(
        lobby.name_members, NOT_ENDED, lambda snapshot, _: snapshot.session.has_teams, {"members": texts}
    ),
    "seat": PawnOrder(
        lobby.move_to_table,
        LOBBY,
        lambda snapshot, _: snapshot.session.preset == Preset.TABLES,
        {"table": number},
    ),
    **{name: _for_a_pawn_in_play(name) for name in lesson_control.FOR_A_PAWN},
    "free_seat": PawnOrder(lobby.free_seat, NOT_ENDED, lambda _, seat: seat.device_id is not None),
    "remove": PawnOrder(lobby.remove, NOT_ENDED),
}

ORDERS: dict[str, SessionOrder | PawnOrder] = {**SESSION_ORDERS, **PAWN_ORDERS}


def open_orders(snapshot: SessionSnapshot) -> list[str]:
    """List the orders for the whole session that would be obeyed now."""
    return [name for name, order in SESSION_ORDERS.items() if order.refusal(snapshot) is None]


def open_orders_for(snapshot: SessionSnapshot, seat: Seat) -> list[str]:
    """List the orders about this pawn that would be obeyed now."""
    status = snapshot.status
    return [
        name for name, order in PAWN_ORDERS.items() if status in order.during and order.when(snapshot, seat)
    ]


def obey(session: int, message: Message, check_access: Callable[[SessionSnapshot], object]) -> None:
    """Carry out the order in a message, or raise `RefusalError`."""
    name, order = message["do"], ORDERS[message["do"]]
    values = {argument: read(message, argument) for argument, read in order.arguments.items()}
    with writing(session, name, arguments.key(message)) as write:
        check_access(write.snapshot)  # Under the lock, so that an unpaired phone cannot slip in an order.
        snapshot = write.advanced_snapshot()
        if isinstance(order, PawnOrder):
            if (seat := snapshot.seat(number(message, "pawn"))) is None:
                raise RefusalError(RefusalCode.NOT_YOURS)
            require(name in open_orders_for(snapshot, seat))
            values["pawn"] = seat.pk
        elif code := order.refusal(snapshot):
            raise RefusalError(code)
        order.handler(write, **values)
