"""A session as it stood at one version, for commands, views and summaries.

Each process keeps the last room that it read or wrote, and asks the database only whether that is still
the latest. So rooms are shared, and nothing may change one.
"""

from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any, TypeVar

from django.db import transaction

from classroom import statements
from classroom.models import Device, Game, LogEntry, Pawn, Session
from classroom.refusals import RefusalError, Why

ROOMS_KEPT = 256
STEPS_KEPT = 40  # A screen that is further behind just shows how things stand.

T = TypeVar("T")


class Memo(dict[Hashable, Any]):
    """Parts of views, built once for all the screens that show them."""

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        if key not in self:
            self[key] = build()
        built: T = self[key]
        return built


@dataclass(frozen=True)
class Room:
    session: Session
    pawns: list[Pawn]
    devices: dict[int, Device]
    games: dict[int, Game] = field(default_factory=dict)  # By table.
    steps: tuple[LogEntry, ...] = ()  # The latest.
    seating_memo: Memo = field(default_factory=Memo)  # It lasts while only games change.
    memo: Memo = field(default_factory=Memo)

    def pawns_at(self, table: int) -> list[Pawn]:
        """In the order of their game, since latecomers come last in both."""
        return [pawn for pawn in self.pawns if pawn.table == table]

    @property
    def free_seats(self) -> list[Pawn]:
        """Pawns that wait for a tablet, and have a game to play on it."""
        free = self.seating_memo.once("free", lambda: [pawn for pawn in self.pawns if pawn.is_free])
        return [pawn for pawn in free if pawn.index is None or not self.games[pawn.table].state.over]

    def is_benched(self, pawn: Pawn) -> bool:
        return pawn.index is not None and pawn.index not in self.games[pawn.table].state.present

    def after(self, session: Session, games: dict[int, Game], steps: list[LogEntry]) -> "Room":
        """The same seating, with games that have moved on."""
        latest = (*self.steps, *steps)[-STEPS_KEPT:]
        return replace(self, session=session, games=self.games | games, steps=latest, memo=Memo())


def read_room(session: int, *, lock: bool = False) -> Room:
    pulse = statements.read_pulse(session, lock=lock)
    if pulse is None:
        _shelf(session).clear()
        raise RefusalError(Why.GONE)
    room = next(iter(_shelf(session)), None)
    if room is None or room.session.version != pulse["version"]:
        room = _read_anew(session, room)
        transaction.on_commit(partial(keep, room))  # At once, outside a transaction.
    # The clock runs without new versions.
    timed = copy(room.session)
    vars(timed).update(pulse, version=room.session.version)
    return replace(room, session=timed)


def keep(room: Room) -> None:
    _shelf(room.session.pk)[:] = [room]


@lru_cache(maxsize=ROOMS_KEPT)
def _shelf(session: int) -> list[Room]:
    return []


def _read_anew(pk: int, old: Room | None) -> Room:
    """With no lock, so a write may fall between two reads. Pawns come first, so each is found in its game."""
    session = Session.objects.filter(pk=pk).first()
    if session is None:
        raise RefusalError(Why.GONE)
    if (
        old
        and old.session.seating_version == session.seating_version
        and old.session.version < session.version
    ):
        room, since = old, old.session.version
    else:
        pawns, devices = list(session.pawns.prefetch_related("pupils")), session.devices.all()
        room, since = Room(session, pawns, {device.pk: device for device in devices}), -1
    has_started = any(pawn.index is not None for pawn in room.pawns)
    games = session.games.filter(version__gt=since) if has_started else []
    steps = session.log.filter(number__gt=since, number__lte=session.version).reverse()[:STEPS_KEPT]
    return room.after(session, {game.table: game for game in games}, list(steps)[::-1])
