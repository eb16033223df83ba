"""The statements that taps and heartbeats run, written out. Building them was most of what a tap cost."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import orjson
from django.db import connection

from classroom.models import Game, Session


class SessionVersion(NamedTuple):
    """All of a session that play changes, and whether anything else has."""

    version: int
    seating_version: int
    lesson_time: float
    ticked_at: float
    watched_at: float

    @classmethod
    def of(cls, session: Session) -> "SessionVersion":
        return cls._make(getattr(session, name) for name in cls._fields)


class Entry(NamedTuple):
    """A `LogEntry` on its way to the database."""

    number: int
    table: int | None
    lesson_time: float
    command: str
    key: str
    detail: dict[str, Any]
    dice: list[int]
    events: list[dict[str, Any]]


def read_versions(sessions: Collection[int], *, lock: bool = False) -> dict[int, SessionVersion]:
    rows = _rows(
        "SELECT id, version, seating_version, lesson_time, ticked_at, watched_at FROM classroom_session"  # noqa: S608
        f" WHERE id IN ({', '.join(['%s'] * len(sessions))})"
        f"{' FOR UPDATE' if lock and connection.features.has_select_for_update else ''}",
        *sessions,
    )
    return {session: SessionVersion._make(pulse) for session, *pulse in rows}


def read_states(session: int, since: int) -> list[tuple[int, int, dict[str, Any]]]:
    """The table, version and stored state of each game that has changed."""
    query = 'SELECT "table", version, stored_state FROM classroom_game WHERE session_id = %s AND version > %s'
    return [(table, version, orjson.loads(state)) for table, version, state in _rows(query, session, since)]


def read_events(session: int, since: int, until: int) -> list[tuple[int, int | None, list[dict[str, Any]]]]:
    """The number, table and events of each entry in the log."""
    query = (
        'SELECT number, "table", events FROM classroom_logentry'
        " WHERE session_id = %s AND number > %s AND number <= %s ORDER BY number"
    )
    rows = _rows(query, session, since, until)
    return [(number, table, orjson.loads(events)) for number, table, events in rows]


def write(session: Session, games: Iterable[Game], entries: list[Entry]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE classroom_session SET version = %s, seating_version = %s, lesson_time = %s,"
            " ticked_at = %s, watched_at = %s WHERE id = %s",
            [*SessionVersion.of(session), session.pk],
        )
        for game in games:
            cursor.execute(
                "UPDATE classroom_game SET stored_state = %s, version = %s WHERE id = %s",
                [_json(game.stored_state), game.version, game.pk],
            )
        if entries:
            cursor.executemany(
                'INSERT INTO classroom_logentry (session_id, number, "table", lesson_time, command, "key",'
                " detail, dice, events) VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)",
                [
                    [session.pk, *plain, _json(detail), _json(dice), _json(events)]
                    for *plain, detail, dice, events in entries
                ],
            )


def _rows(query: str, *values: int) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        rows: list[Any] = cursor.fetchall()
    return rows


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
