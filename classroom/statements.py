"""The four statements that every tap runs, written out. Building them was most of what a tap cost."""

import json
from collections.abc import Iterable
from typing import Any

from django.db import connection

from classroom.models import Game, LogEntry, Session

PULSE = ("version", "lesson_time", "ticked_at", "watched_at")  # All of a session that play changes.
_READ_PULSE = "SELECT version, lesson_time, ticked_at, watched_at FROM classroom_session WHERE id = %s"


def read_pulse(session: int, *, lock: bool) -> dict[str, Any] | None:
    is_lockable = lock and connection.features.has_select_for_update
    with connection.cursor() as cursor:
        cursor.execute(_READ_PULSE + (" FOR UPDATE" if is_lockable else ""), [session])
        row = cursor.fetchone()
    return dict(zip(PULSE, row, strict=True)) if row else None


def write(session: Session, games: Iterable[Game], entries: list[LogEntry]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE classroom_session SET version = %s, lesson_time = %s, ticked_at = %s, watched_at = %s"
            " WHERE id = %s",
            [*(getattr(session, name) for name in PULSE), session.pk],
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
                [_row(entry) for entry in entries],
            )


def _row(entry: LogEntry) -> list[Any]:
    plain = [entry.session_id, entry.number, entry.table, entry.lesson_time, entry.command, entry.key]
    return [*plain, _json(entry.detail), _json(entry.dice), _json(entry.events)]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
