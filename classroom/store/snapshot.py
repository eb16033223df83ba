"""A session as it stood at one version, for commands, views and summaries.

Each process keeps the last room that it read or wrote, and asks the database only whether that is still
the latest. So rooms are shared, and nothing may change one.
"""

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from django.db import transaction

from classroom.models import Device, Game, Pawn, Session
from classroom.refusals import RefusalError, Why
from classroom.store import sql
from classroom.store.sql import Pulse
from game.events import PRIVATE

ROOMS_KEPT = 256
STEPS_KEPT = 40  # A screen that is further behind just shows how things stand.
PRIVATE_KINDS = {event.kind for event in PRIVATE}

T = TypeVar("T")
Facts = TypeVarTuple("Facts")


class Memo(dict[Hashable, Any]):
    """Parts of views, built once for all the screens that show them."""

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        if key not in self:
            self[key] = build()
        built: T = self[key]
        return built

    def latest(self, key: Hashable, build: Callable[[*Facts], T], *facts: *Facts) -> T:
        """The very same part for as long as its facts hold, which a patch passes over at a glance."""
        kept: tuple[object, T] | None = self.get(key)
        if kept is None or kept[0] != facts:
            kept = self[key] = facts, build(*facts)
        return kept[1]


class News(NamedTuple):
    """What anyone in the room may know of one entry in the log."""

    number: int
    table: int | None
    events: list[dict[str, Any]]

    @classmethod
    def of(cls, number: int, table: int | None, events: list[dict[str, Any]]) -> "News":
        return cls(number, table, [e | {"table": table} for e in events if e["kind"] not in PRIVATE_KINDS])


@dataclass(frozen=True)
class Room:
    session: Session
    pawns: list[Pawn]
    devices: dict[int, Device]
    games: dict[int, Game]  # By table.
    news: tuple[News, ...] = ()  # The latest.
    seating_memo: Memo = field(default_factory=Memo)  # It lasts while only games change.
    memo: Memo = field(default_factory=Memo)

    def pawns_at(self, table: int) -> list[Pawn]:
        """In the order of their game, since latecomers come last in both."""
        return self.seating_memo.once(("table", table), lambda: [p for p in self.pawns if p.table == table])

    @property
    def free_seats(self) -> list[Pawn]:
        """Pawns that wait for a tablet, and have a game to play on it."""
        free = self.seating_memo.once("free", lambda: [pawn for pawn in self.pawns if pawn.is_free])
        return [pawn for pawn in free if pawn.index is None or not self.games[pawn.table].state.over]

    def is_benched(self, pawn: Pawn) -> bool:
        return pawn.index is not None and self.games[pawn.table].state.pawns[pawn.index].is_benched

    def after(self, session: Session, games: dict[int, Game], news: Iterable[News]) -> "Room":
        """The same seating, with a clock or games that have moved on."""
        latest, memo = (*self.news, *news)[-STEPS_KEPT:], Memo() if games else self.memo
        return replace(self, session=session, games=self.games | games, news=latest, memo=memo)


def read_room(session: int, *, lock: bool = False) -> Room:
    return room_at(session, sql.read_pulses([session], lock=lock).get(session))


def room_at(session: int, pulse: Pulse | None) -> Room:
    """For a pulse that has just been read. A session that has none is gone."""
    shelf = _shelf(session)
    if pulse is None:
        shelf.clear()
        raise RefusalError(Why.GONE)
    old = next(iter(shelf), None)
    if old and Pulse.of(old.session) == pulse:
        return old
    if old and old.session.seating_version == pulse.seating_version and old.session.version <= pulse.version:
        room = _catch_up(old, pulse)
    else:
        room = _read_anew(session)
    transaction.on_commit(partial(keep, room))  # At once, outside a transaction.
    return room


def keep(room: Room) -> None:
    _shelf(room.session.pk)[:] = [room]


@lru_cache(maxsize=ROOMS_KEPT)
def _shelf(session: int) -> list[Room]:
    return []


def _catch_up(old: Room, pulse: Pulse) -> Room:
    """After another process has played, or kept the clock."""
    session, since = copy(old.session), old.session.version
    vars(session).update(pulse._asdict())
    if since == pulse.version:
        return old.after(session, {}, [])
    states = sql.read_states(session.pk, since)
    games = {
        table: old.games[table].at(version, state) for table, version, state in states if table in old.games
    }
    return old.after(session, games, _news(session, since))


def _read_anew(pk: int) -> Room:
    """With no lock, so a write may fall between two reads. Pawns come first, so each is found in its game."""
    session = Session.objects.filter(pk=pk).first()
    if session is None:
        raise RefusalError(Why.GONE)
    pawns, devices = list(session.pawns.prefetch_related("pupils")), session.devices.in_bulk()
    has_started = any(pawn.index is not None for pawn in pawns)
    games = {game.table: game for game in session.games.all()} if has_started else {}
    return Room(session, pawns, devices, games, tuple(_news(session, 0)))


def _news(session: Session, since: int) -> list[News]:
    entries = sql.read_events(session.pk, max(since, session.version - STEPS_KEPT), session.version)
    return [News.of(*entry) for entry in entries]
