"""A read-only copy of a session at one version, which screens draw from and commands consult.

Threads share snapshots, so every part is frozen and none holds a model instance.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from classroom import avatars
from classroom.models import ClaimState, Game, Status
from classroom.store.memo import Memo
from classroom.store.sql import GameRow, SessionVersion
from game import storage
from game.events import PRIVATE, Event
from game.lesson.kingdom import Building
from game.presets import Preset
from game.riddles.own import Question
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
    language: str
    preset: str
    chapter: str
    topic: str
    quiet: bool
    printed: bool
    has_teams: bool
    has_room: bool  # For one more pawn.
    has_last_teams: bool  # Whether the class has played in teams before.
    is_stopped: bool
    is_locked: bool
    is_muted: bool
    ceremony_starts: float


@dataclass(frozen=True)
class Child(_RowCopy):
    """A `Pupil` row, with the settings that the child has now."""

    pk: int
    name: str
    pawn_id: int | None
    is_listed: bool
    is_absent: bool
    language: str
    shield: int | None
    calm: bool
    reads_aloud: bool
    one_switch: bool
    seated_first: bool
    left_out: tuple[str, ...]
    step: int | None  # In the session's topic, if the class's list has one for them.
    badges: tuple[str, ...]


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
    children: tuple[Child, ...]

    @property
    def title(self) -> str:
        return self.own_name or avatars.title(self.shield)


@dataclass(frozen=True)
class DeviceSnapshot(_RowCopy):
    pk: int
    fingerprint: str
    has_control: bool
    claim_state: str
    claimed_id: int | None
    settings: Mapping[str, str | bool]
    seats: tuple[Seat, ...]  # Those that it plays for.

    @property
    def children(self) -> list[Child]:
        return [child for seat in self.seats for child in seat.children]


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
    children: tuple[Child, ...]
    seats: tuple[Seat, ...]
    devices: Mapping[int, DeviceSnapshot]
    games: Mapping[int, GameSnapshot]  # By table.
    recent: tuple[PublicEvents, ...]
    questions: tuple[Question, ...]  # The teacher's own, if the games ask them.
    # With a chapter, in the lobby and once ended: each that the class has earned, by session, oldest first.
    buildings: Mapping[int, Building]
    seating_memo: Memo = field(default_factory=Memo)  # It lasts while only games and the clock change.
    memo: Memo = field(default_factory=Memo)  # It lasts while only the clock changes.

    @property
    def status(self) -> str:
        return self.at.status

    def seat(self, pk: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.pk == pk), None)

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

    @property
    def seats_to_choose(self) -> list[Seat]:
        """The seats that a child who gives no name may pick from: in a pause, also those with no name."""
        if self.status != Status.PAUSED or self.session.preset == Preset.WHITEBOARD:
            return self.free_seats
        return [*self.free_seats, *(seat for seat in self.seats if seat.device_id and not seat.children)]

    def asker_for(self, seat: Seat) -> DeviceSnapshot | None:
        """Return the newest device that waits for the teacher to let it have this seat."""
        askers = self.seating_memo.once(
            "askers",
            lambda: {
                d.claimed_id: d for _, d in sorted(self.devices.items()) if d.claim_state == ClaimState.ASKING
            },
        )
        return askers.get(seat.pk)

    def shields_kept_from(self, seat: Seat | None) -> set[int]:
        """Return the shields that other pawns have, or that belong to children who may yet come."""
        in_play = {other.shield for other in self.seats if other is not seat and not other.is_removed}
        expected = (
            [] if self.session.has_teams else [c for c in self.children if not (c.pawn_id or c.is_absent)]
        )
        return in_play | {child.shield for child in expected if child.shield is not None}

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
