"""The teacher's orders: each one's handler, its arguments, and when it is open.

Screens offer the orders that are open, and `obey` refuses the rest, so neither handlers nor the browser
decide that again. docs/recipes.md shows how to add one.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from classroom.commands import (
    arguments,
    children,
    claims,
    ending,
    lesson_control,
    opening,
    seating,
    session_access,
    teams,
)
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
ARGUMENTS_FOR_GAMES = {"vote": {"choice": number}, "correct_vote": {"choice": number}}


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
    reaches_removed: bool = False  # Other orders are closed for a pawn that was removed.

    def is_open(self, snapshot: SessionSnapshot, seat: Seat) -> bool:
        is_reached = self.reaches_removed or not seat.is_removed
        return is_reached and snapshot.status in self.during and self.when(snapshot, seat)


def _any_game_allows(name: str) -> Callable[[SessionSnapshot], bool]:
    return lambda snapshot: any(name in steering.may(game.state) for game in snapshot.games.values())


def _for_games(name: str) -> SessionOrder:
    """Make an order that is open while the rules allow it in any table's game."""
    handler = partial(lesson_control.steer_games, order=name)
    return SessionOrder(handler, STARTED, _any_game_allows(name), ARGUMENTS_FOR_GAMES.get(name, {}))


def _for_a_pawn_in_play(name: str) -> PawnOrder:
    """Make an order that is open while the rules allow it for that pawn."""

    def when(snapshot: SessionSnapshot, seat: Seat) -> bool:
        return seat.index is not None and name in steering.may_for(
            snapshot.games[seat.table].state, seat.index
        )

    return PawnOrder(partial(lesson_control.steer_pawn, order=name), STARTED, when)


def _is_whiteboard(snapshot: SessionSnapshot) -> bool:
    return snapshot.session.preset == Preset.WHITEBOARD


def _has_teams(snapshot: SessionSnapshot) -> bool:
    return snapshot.session.has_teams


def _has_children(snapshot: SessionSnapshot) -> bool:
    return bool(snapshot.children)


def _has_no_bell(snapshot: SessionSnapshot) -> bool:
    return all(game.state.bell is None for game in snapshot.games.values() if not game.state.over)


def _has_ceremony(snapshot: SessionSnapshot) -> bool:
    return bool(snapshot.games) and not (snapshot.session.printed or snapshot.session.is_stopped)


def _has_sound(snapshot: SessionSnapshot) -> bool:
    return snapshot.status != Status.ENDED or _has_ceremony(snapshot)


def _may_mute(snapshot: SessionSnapshot) -> bool:
    return _has_sound(snapshot) and not snapshot.session.is_muted


def _may_unmute(snapshot: SessionSnapshot) -> bool:
    return _has_sound(snapshot) and snapshot.session.is_muted


def _has_no_practice(snapshot: SessionSnapshot) -> bool:
    return not any(seat.is_practice for seat in snapshot.seats)


def _can_make_teams(snapshot: SessionSnapshot) -> bool:
    has_a_team = any(_is_team(snapshot, seat) and not seat.is_removed for seat in snapshot.seats)
    return _has_teams(snapshot) and _has_children(snapshot) and (has_a_team or snapshot.session.has_room)


def _is_team(snapshot: SessionSnapshot, seat: Seat) -> bool:
    return snapshot.session.has_teams and not seat.is_practice


def _is_one_child(snapshot: SessionSnapshot, seat: Seat) -> bool:
    return not snapshot.session.has_teams and not seat.is_practice


def _is_asked_for(snapshot: SessionSnapshot, seat: Seat) -> bool:
    return snapshot.asker_for(seat) is not None


def _may_come_back(snapshot: SessionSnapshot, seat: Seat) -> bool:
    return seat.is_removed and snapshot.session.has_room


SESSION_ORDERS = {
    "start": SessionOrder(opening.start, LOBBY, lambda snapshot: bool(snapshot.seats)),
    "pause": SessionOrder(lesson_control.pause, (Status.PLAYING,)),
    "resume": SessionOrder(lesson_control.resume, (Status.PAUSED,)),
    **{name: _for_games(name) for name in lesson_control.FOR_ALL_GAMES},
    "switch_off": SessionOrder(lesson_control.switch_off, STARTED, arguments={"exercise": text}),
    "mute": SessionOrder(lesson_control.mute, tuple(Status), _may_mute),
    "unmute": SessionOrder(lesson_control.unmute, tuple(Status), _may_unmute),
    "end": SessionOrder(ending.end, NOT_ENDED),
    "stop": SessionOrder(ending.stop_for_today, STARTED, _has_no_bell),
    "move_ceremony": SessionOrder(
        ending.move_ceremony, (Status.ENDED,), _has_ceremony, {"milliseconds": number}
    ),
    "absent": SessionOrder(children.mark_absent, NOT_ENDED, _has_children, {"pupil": number}),
    "present": SessionOrder(children.mark_present, NOT_ENDED, _has_children, {"pupil": number}),
    "add_team": SessionOrder(teams.add_team, NOT_ENDED, _has_teams, adds_pawn=True),
    "deal_teams": SessionOrder(teams.shuffle, NOT_ENDED, _can_make_teams),
    "last_teams": SessionOrder(
        teams.repeat_last,
        LOBBY,
        lambda snapshot: snapshot.session.has_last_teams and _can_make_teams(snapshot),
    ),
    "fill_practice": SessionOrder(seating.fill_with_practice_pupils, LOBBY, _has_no_practice, adds_pawn=True),
    "add_practice": SessionOrder(seating.add_practice_pupil, NOT_ENDED, adds_pawn=True),
    "whiteboard": SessionOrder(
        teams.turn_to_whiteboard, LOBBY, lambda snapshot: not _is_whiteboard(snapshot)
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
    "rename": PawnOrder(children.reassign, NOT_ENDED, _is_one_child, {"name": text}),
    "members": PawnOrder(teams.name_members, NOT_ENDED, _is_team, {"members": texts}),
    "seat": PawnOrder(
        seating.move_to_table,
        LOBBY,
        lambda snapshot, _: snapshot.session.preset == Preset.TABLES,
        {"table": number},
    ),
    **{name: _for_a_pawn_in_play(name) for name in lesson_control.FOR_A_PAWN},
    "free_seat": PawnOrder(claims.free_seat, NOT_ENDED, lambda _, seat: seat.device_id is not None),
    "remove": PawnOrder(seating.remove, NOT_ENDED),
    "take_in": PawnOrder(teams.take_in, NOT_ENDED, _is_team, {"pupil": number}),
    "allow_claim": PawnOrder(claims.allow, NOT_ENDED, _is_asked_for, reaches_removed=True),
    "refuse_claim": PawnOrder(claims.refuse, NOT_ENDED, _is_asked_for, reaches_removed=True),
    "let_back": PawnOrder(claims.let_back, STARTED, _may_come_back, reaches_removed=True),
}

ORDERS: dict[str, SessionOrder | PawnOrder] = {**SESSION_ORDERS, **PAWN_ORDERS}


def open_orders(snapshot: SessionSnapshot) -> list[str]:
    """List the orders for the whole session that would be obeyed now."""
    return [name for name, order in SESSION_ORDERS.items() if order.refusal(snapshot) is None]


def open_orders_for(snapshot: SessionSnapshot, seat: Seat) -> list[str]:
    """List the orders about this pawn that would be obeyed now."""
    return [name for name, order in PAWN_ORDERS.items() if order.is_open(snapshot, seat)]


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
            require(order.is_open(snapshot, seat))
            values["pawn"] = seat.pk
        elif code := order.refusal(snapshot):
            raise RefusalError(code)
        order.handler(write, **values)
