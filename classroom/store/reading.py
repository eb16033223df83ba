"""Read sessions as snapshots, through a cache in each process.

Reading 25 pawns through the ORM costs ten times the rest of a tap. So a process keeps each session's last
snapshot, and asks the database only for its version.
"""

import logging
from functools import lru_cache, partial
from types import MappingProxyType

import orjson
from django.db import transaction
from django.db.models import Q

from classroom.models import DAMAGE, Castle, LessonQuestions, Pupil, Session, Status
from classroom.refusals import RefusalCode, RefusalError
from classroom.store import sql
from classroom.store.snapshot import (
    STEPS_KEPT,
    Child,
    DeviceSnapshot,
    GameSnapshot,
    PublicEvents,
    Seat,
    SessionSettings,
    SessionSnapshot,
)
from classroom.store.sql import SessionVersion
from game import storage
from game.events import Event
from game.lesson.kingdom import Building
from game.riddles.own import OWN

SESSIONS_CACHED = 256

logger = logging.getLogger(__name__)


def read_snapshot(session: int, *, lock: bool = False) -> SessionSnapshot:
    return snapshot_at(session, sql.read_versions([session], lock=lock).get(session))


def snapshot_at(session: int, at: SessionVersion | None) -> SessionSnapshot:
    """Return the snapshot for a version that has just been read. None means that the session is gone."""
    cached = _cache(session)
    if at is None:
        cached.clear()
        raise RefusalError(RefusalCode.GONE)
    old = next(iter(cached), None)
    if old and old.at == at:
        return old
    if old and old.at.seating_version == at.seating_version and old.at.version <= at.version:
        snapshot = _catch_up(old, at)
    else:
        snapshot = _read_whole(session)
    transaction.on_commit(partial(remember, snapshot))  # Outside a transaction, this runs at once.
    return snapshot


def remember(snapshot: SessionSnapshot) -> None:
    """Cache a snapshot as its session's latest."""
    _cache(snapshot.session.pk)[:] = [snapshot]


@lru_cache(maxsize=SESSIONS_CACHED)
def _cache(session: int) -> list[SessionSnapshot]:
    """Return the list that holds this session's last snapshot, if there is one."""
    return []


def _catch_up(old: SessionSnapshot, at: SessionVersion) -> SessionSnapshot:
    """Read only the games and events that another process has written since `old`."""
    pk, since = old.session.pk, old.at.version
    if since == at.version:
        return old.after(at, {}, [])
    games = {
        row.table: old.games[row.table].after(row)
        for row in sql.read_games(pk, since)
        if row.table in old.games
    }
    return old.after(at, games, _read_events(pk, since, at.version))


def _read_whole(pk: int) -> SessionSnapshot:
    """Read every row, with no lock. Pawns are read before games, so that each is found in its game."""
    session = Session.objects.filter(pk=pk).first()
    if session is None:
        raise RefusalError(RefusalCode.GONE)
    pawns = session.pawns.prefetch_related("pupils")
    children = tuple(_child(pupil, session.topic) for pupil in session.pupils.select_related("listed"))
    seats = {
        pawn: Seat.of(pawn, children=tuple(c for c in children if c.pawn_id == pawn.pk)) for pawn in pawns
    }
    devices = {
        device.pk: DeviceSnapshot.of(
            device,
            settings=MappingProxyType(device.settings),
            seats=tuple(seats[pawn] for pawn in seats if device.controls(pawn)),
        )
        for device in session.devices.all()
    }
    has_started = any(pawn.index is not None for pawn in seats)
    games = {game.table: GameSnapshot.of(game) for game in session.games.all()} if has_started else {}
    return SessionSnapshot(
        SessionVersion.of(session),
        SessionSettings.of(
            session, has_room=session.has_room_beside(seats), has_last_teams=bool(session.last_with_teams())
        ),
        children,
        tuple(seats.values()),
        MappingProxyType(devices),
        MappingProxyType(games),
        tuple(_read_events(pk, 0, session.version)),
        LessonQuestions.of(pk) if session.topic == OWN else (),
        MappingProxyType(_buildings(session)),
    )


def _buildings(session: Session) -> dict[int, Building]:
    """Read the kingdom, at the times when a screen shows it. With no class it is this lesson's alone."""
    if not session.chapter or session.status not in (Status.LOBBY, Status.ENDED):
        return {}
    whose = (
        Q(session__school_class=session.school_class_id) if session.school_class_id else Q(session=session)
    )
    return {castle.session_id: castle.building for castle in Castle.standing().filter(whose)}


def _child(pupil: Pupil, topic: str) -> Child:
    return Child.of(
        pupil.child,
        pk=pupil.pk,
        pawn_id=pupil.pawn_id,
        is_listed=pupil.listed_id is not None,
        is_absent=pupil.is_absent,
        left_out=tuple(pupil.child.left_out),
        step=pupil.listed.steps.get(topic) if pupil.listed else None,
        badges=tuple(pupil.listed.badges) if pupil.listed else (),
    )


def _read_events(session: int, since: int, until: int) -> list[PublicEvents]:
    """Read the latest steps' events. They only drive animation, so play goes on without a damaged entry."""
    steps = []
    for number, table, stored in sql.read_events(session, max(since, until - STEPS_KEPT), until):
        try:
            events = [storage.load(Event, event) for event in orjson.loads(stored)]
        except DAMAGE:
            logger.error("Entry %s in the log of session %s is damaged", number, session)
        else:
            steps.append(PublicEvents.of(number, table, events))
    return steps
