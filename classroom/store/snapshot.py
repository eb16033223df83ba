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
from classroom.refusals import RefusalCode, RefusalError
from classroom.store import sql
from classroom.store.sql import SessionVersion
from game.events import PRIVATE

SESSIONS_CACHED = 256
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


class PublicEvents(NamedTuple):
    """What anyone in the room may know of one entry in the log."""

    number: int
    table: int | None
    events: list[dict[str, Any]]

    @classmethod
    def of(cls, number: int, table: int | None, events: list[dict[str, Any]]) -> "PublicEvents":
        return cls(number, table, [e | {"table": table} for e in events if e["kind"] not in PRIVATE_KINDS])


@dataclass(frozen=True)
class SessionSnapshot:
    session: Session
    pawns: list[Pawn]
    devices: dict[int, Device]
    games: dict[int, Game]  # By table.
    news: tuple[PublicEvents, ...] = ()  # The latest.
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

    def after(
        self, session: Session, games: dict[int, Game], news: Iterable[PublicEvents]
    ) -> "SessionSnapshot":
        """The same seating, with a clock or games that have moved on."""
        latest, memo = (*self.news, *news)[-STEPS_KEPT:], Memo() if games else self.memo
        return replace(self, session=session, games=self.games | games, news=latest, memo=memo)


def read_snapshot(session: int, *, lock: bool = False) -> SessionSnapshot:
    return snapshot_at(session, sql.read_versions([session], lock=lock).get(session))


def snapshot_at(session: int, pulse: SessionVersion | None) -> SessionSnapshot:
    """For a pulse that has just been read. A session that has none is gone."""
    shelf = _cache(session)
    if pulse is None:
        shelf.clear()
        raise RefusalError(RefusalCode.GONE)
    old = next(iter(shelf), None)
    if old and SessionVersion.of(old.session) == pulse:
        return old
    if old and old.session.seating_version == pulse.seating_version and old.session.version <= pulse.version:
        snapshot = _catch_up(old, pulse)
    else:
        snapshot = _read_anew(session)
    transaction.on_commit(partial(keep, snapshot))  # At once, outside a transaction.
    return snapshot


def keep(snapshot: SessionSnapshot) -> None:
    _cache(snapshot.session.pk)[:] = [snapshot]


@lru_cache(maxsize=SESSIONS_CACHED)
def _cache(session: int) -> list[SessionSnapshot]:
    return []


def _catch_up(old: SessionSnapshot, pulse: SessionVersion) -> SessionSnapshot:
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


def _read_anew(pk: int) -> SessionSnapshot:
    """With no lock, so a write may fall between two reads. Pawns come first, so each is found in its game."""
    session = Session.objects.filter(pk=pk).first()
    if session is None:
        raise RefusalError(RefusalCode.GONE)
    pawns, devices = list(session.pawns.prefetch_related("pupils")), session.devices.in_bulk()
    has_started = any(pawn.index is not None for pawn in pawns)
    games = {game.table: game for game in session.games.all()} if has_started else {}
    return SessionSnapshot(session, pawns, devices, games, tuple(_news(session, 0)))


def _news(session: Session, since: int) -> list[PublicEvents]:
    entries = sql.read_events(session.pk, max(since, session.version - STEPS_KEPT), session.version)
    return [PublicEvents.of(*entry) for entry in entries]
