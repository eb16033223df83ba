"""The check that a backup can be restored. It runs on a copy, both when one is made and before it is used."""

from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection

from rycerze_site.stored_data import archive, rows, schema, sqlite_files

# The JSON of a lesson's play. Damage there harms only that lesson, and so must not cost the whole backup.
PLAY = {
    "classroom_game": ("stored_setup", "stored_state"),
    "classroom_logentry": ("detail", "dice", "events"),
    "classroom_lessonquestions": ("stored_questions",),
}
IN_EVERY_RELEASE = {"classroom_game", "classroom_logentry"}


def check_and_upgrade(copy: Path) -> list[int]:
    """Bring a database file up to this release, and return the ids of the sessions whose JSON was broken.

    Any other damage raises `DamagedError` or `DatabaseError`.
    """
    with sqlite_files.opened(copy, DEFAULT_DB_ALIAS) as file:
        schema.refuse_newer("This backup")
        tables = {*file.introspection.table_names()}
        if schema.is_empty() or not tables.issuperset(IN_EVERY_RELEASE):
            raise archive.DamagedError
        damaged = _quote_broken_json(tables)
        with file.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            if cursor.fetchone() != ("ok",):
                raise archive.DamagedError
        call_command("migrate", verbosity=0)
        file.check_constraints()
        for model in rows.stored_models(apps):
            model._base_manager.first()  # Raises if its table or a column is missing.
    return damaged


def _quote_broken_json(tables: set[str]) -> list[int]:
    """Keep each cell that is not JSON as a JSON string, which its column accepts. Return their sessions."""
    sessions: set[int] = set()
    with connection.cursor() as cursor:
        for table in PLAY.keys() & tables:
            columns = PLAY[table]
            is_sound = " AND ".join(f"json_valid({column})" for column in columns)
            quoted = ", ".join(
                f"{column} = CASE WHEN json_valid({column}) THEN {column}"
                f" ELSE json_quote(CAST({column} AS TEXT)) END"
                for column in columns
            )
            cursor.execute(f"SELECT session_id FROM {table} WHERE NOT ({is_sound})")  # noqa: S608
            if found := {session for (session,) in cursor.fetchall()}:
                cursor.execute(f"UPDATE {table} SET {quoted} WHERE NOT ({is_sound})")  # noqa: S608
                sessions |= found
    return sorted(sessions)
