"""A read-only copy of a session at one version, which screens draw from and commands consult.

Threads share snapshots, so every part is frozen and none holds a model instance.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from classroom import avatars
from classroom.models import Game
from classroom.store.memo import Memo
from classroom.store.sql import GameRow, SessionVersion
from game import storage
from game.events import PRIVATE, Event
from game.state import State

STEPS_KEPT = 40  # How many steps' events are kept. A screen that is further behind misses the older ones.


@dataclass(frozen=True)
class _RowCopy:
    @classmethod
    def of(cls, row: object, **given: Any) -> Self:
        """Copy each field that is not given from the row's attribute of the same name."""
        return cls(
            **{each.name: getattr(row, each.name) for each in fields(cls) if each.name not in given}, **given
        )


@dataclass(frozen=True)
class SessionSettings(_RowCopy):
    """What screens and orders need of a `Session`, apart from its `SessionVersion`."""

    pk: int
    school_class_id: int | None
    code: str
    address: str
    board_token: str
    control_token: str
    phone_token: str
    preset: str
    quiet: bool
    has_teams: bool
    has_room: bool  # For one more pawn.
    is_locked: bool
    is_muted: bool


@dataclass(frozen=True)
class Seat(_RowCopy):
    """A `Pawn` row with its pupils' names. The pawn's play is in its game's state, at `index`."""

    pk: int
    shield: int
    table: int
    index: int | None
    device_id: int | None
    is_practice: bool
    is_removed: bool
    is_free: bool
    own_name: str
    members: tuple[str, ...]

    @property
    def title(self) -> str:
        return self.own_name or avatars.title(self.shield)


@dataclass(frozen=True)
class DeviceSnapshot(_RowCopy):
    pk: int
    fingerprint: str
    has_control: bool
    seats: tuple[Seat, ...]  # Those that it plays for.


@dataclass(frozen=True)
class GameSnapshot:
    table: int
    version: int
    _stored_state: Mapping[str, Any]
    _load: Callable[[], State]

    @classmethod
    def of(cls, game: Game) -> "GameSnapshot":
        """Decode the state only when it is used, so that an unreadable game can still be deleted."""
        stored_setup, stored_state = game.stored_setup, game.stored_state

        @cache
        def load() -> State:
            setup = storage.load_setup(stored_setup)
            setup = replace(
                setup, dice=MappingProxyType(setup.dice), exercises=MappingProxyType(setup.exercises)
            )
            return storage.load_state(stored_state, setup)

        return cls(game.table, game.version, stored_state, load)

    @property
    def state(self) -> State:
        return self._load()

    def row_for(self, version: int, state: State) -> GameRow:
        """Encode a later state of this game. Only the pawns that have changed are converted."""
        return GameRow(self.table, version, storage.dump_state(state, like=(self.state, self._stored_state)))

    def after(self, row: GameRow, state: State | None = None) -> "GameSnapshot":
        """Return this game at a later version. Give `state` where it is known, to save decoding the row."""
        later = state or storage.load_state(
            row.stored_state, self.state.setup, like=(self.state, self._stored_state)
        )
        return GameSnapshot(self.table, row.version, row.stored_state, lambda: later)


class PublicEvents(NamedTuple):
    """The events of one log entry that anyone in the room may see."""

    number: int
    table: int
    events: tuple[Event, ...]

    @classmethod
    def of(cls, number: int, table: int, events: Iterable[Event]) -> "PublicEvents":
        return cls(number, table, tuple(event for event in events if not isinstance(event, PRIVATE)))


@dataclass(frozen=True)
class SessionSnapshot:
    at: SessionVersion
    session: SessionSettings
    seats: tuple[Seat, ...]
    devices: Mapping[int, DeviceSnapshot]
    games: Mapping[int, GameSnapshot]  # By table.
    recent: tuple[PublicEvents, ...]
    seating_memo: Memo = field(default_factory=Memo)  # It lasts while only games and the clock change.
    memo: Memo = field(default_factory=Memo)  # It lasts while only the clock changes.

    @property
    def status(self) -> str:
        return self.at.status

    def seat(self, pk: int) -> Seat | None:
        """Find a pawn of this session that has not been removed."""
        return self.seating_memo.once("by id", lambda: {s.pk: s for s in self.seats if not s.is_removed}).get(
            pk
        )

    def seats_at(self, table: int) -> tuple[Seat, ...]:
        """Return a table's seats in the order of its game's pawns. Latecomers are last in both."""
        return self.seating_memo.once(
            ("table", table), lambda: tuple(s for s in self.seats if s.table == table)
        )

    @property
    def free_seats(self) -> list[Seat]:
        """The seats that wait for a tablet, unless their game is over."""
        free = self.seating_memo.once("free", lambda: [seat for seat in self.seats if seat.is_free])
        return [seat for seat in free if seat.index is None or not self.games[seat.table].state.over]

    def is_benched(self, seat: Seat) -> bool:
        return seat.index is not None and self.games[seat.table].state.pawns[seat.index].is_benched

    def after(
        self, at: SessionVersion, games: Mapping[int, GameSnapshot], events: Iterable[PublicEvents]
    ) -> "SessionSnapshot":
        """Return a snapshot with the same seating, whose clock or games have moved on."""
        return replace(
            self,
            at=at,
            games=MappingProxyType({**self.games, **games}),
            recent=(*self.recent, *events)[-STEPS_KEPT:],
            memo=Memo() if games else self.memo,
        )
