"""Raw SQL for taps, ticks and heartbeats. Building it through the ORM would be most of a tap's cost."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import orjson
from django.db import connection
from django.utils import timezone

from classroom.models.sessions import Status, lesson_time_now


class SessionVersion(NamedTuple):
    """The columns of a session that play changes. They tell whether a cached snapshot is still current."""

    version: int
    seating_version: int
    status: str
    lesson_time: float
    ticked_at: float
    watched_at: float

    @classmethod
    def of(cls, session: object) -> "SessionVersion":
        return cls._make(getattr(session, name) for name in cls._fields)

    def now(self) -> float:
        return lesson_time_now(self.status, self.lesson_time, self.ticked_at)

    def since_end(self) -> float | None:
        """Return the seconds since the session ended, if it has."""
        if self.status != Status.ENDED:
            return None
        return round(max(0, timezone.now().timestamp() - self.ticked_at), 3)


class LogRow(NamedTuple):
    """The columns of a `LogEntry` that has not been stored yet."""

    number: int
    table: int | None
    lesson_time: float
    command: str
    key: str
    detail: dict[str, Any]
    dice: list[int]
    events: list[dict[str, Any]]


class GameRow(NamedTuple):
    """The columns of a `Game` that play changes."""

    table: int
    version: int
    stored_state: dict[str, Any]


def _columns(names: Iterable[str], suffix: str = "") -> str:
    return ", ".join(f'"{name}"{suffix}' for name in names)


def _placeholders(count: int) -> str:
    return ", ".join(["%s"] * count)


# Only field names from this file are formatted into the statements. Values are always parameters.
_SELECT_VERSIONS = f"SELECT id, {_columns(SessionVersion._fields)} FROM classroom_session"  # noqa: S608
_UPDATE_VERSION = f"UPDATE classroom_session SET {_columns(SessionVersion._fields, ' = %s')} WHERE id = %s"  # noqa: S608
_SELECT_GAMES = f"SELECT {_columns(GameRow._fields)} FROM classroom_game"  # noqa: S608
_UPDATE_GAME = (
    'UPDATE classroom_game SET version = %s, stored_state = %s WHERE session_id = %s AND "table" = %s'
)
_INSERT_LOG = (
    f"INSERT INTO classroom_logentry (session_id, {_columns(LogRow._fields)})"  # noqa: S608
    f" VALUES (%s, {_placeholders(len(LogRow._fields))})"
)


def read_versions(sessions: Collection[int], *, lock: bool = False) -> dict[int, SessionVersion]:
    """Read the versions of those sessions that still exist, by id."""
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    rows = _rows(f"{_SELECT_VERSIONS} WHERE id IN ({_placeholders(len(sessions))}){locking}", *sessions)
    return {session: SessionVersion._make(columns) for session, *columns in rows}


def read_games(session: int, since: int) -> list[GameRow]:
    """Read the games that have changed after this version."""
    rows = _rows(f"{_SELECT_GAMES} WHERE session_id = %s AND version > %s", session, since)
    return [GameRow(table, version, orjson.loads(state)) for table, version, state in rows]


def read_events(session: int, since: int, until: int) -> list[tuple[int, int, str]]:
    """Read the number, table and events, as JSON, of each log entry that is a game's step."""
    query = (
        'SELECT number, "table", events FROM classroom_logentry'
        ' WHERE session_id = %s AND number > %s AND number <= %s AND "table" IS NOT NULL ORDER BY number'
    )
    return _rows(query, session, since, until)


def write(session: int, version: SessionVersion, games: Iterable[GameRow], log: list[LogRow]) -> None:
    """Store a session's version columns, its changed games and its new log entries."""
    with connection.cursor() as cursor:
        cursor.execute(_UPDATE_VERSION, [*version, session])
        for game in games:
            cursor.execute(_UPDATE_GAME, [game.version, _json(game.stored_state), session, game.table])
        if log:
            cursor.executemany(
                _INSERT_LOG,
                [
                    [session, *plain, _json(detail), _json(dice), _json(events)]
                    for *plain, detail, dice, events in log
                ],
            )


def _rows(query: str, *values: int) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        rows: list[Any] = cursor.fetchall()
    return rows


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
