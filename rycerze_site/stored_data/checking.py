"""The check that a backup can be restored. It runs on a copy, both when one is made and before it is used."""

import json
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection
from django.urls import reverse

from rycerze_site.stored_data import archive, rows, schema, sqlite_files

IN_EVERY_RELEASE = {"classroom_game", "classroom_logentry"}
# For a table with JSON: the page that a row belongs to, and the SQL for that page's id.
PAGES = {
    "classroom_listedpupil": ("child", "id"),
    "classroom_questionset": ("question-set", "id"),
    "classroom_result": ("summary", "(SELECT session_id FROM classroom_pawn WHERE id = pawn_id)"),
    "classroom_session": ("summary", "id"),
}
PAGE_OF_THE_OTHERS = ("summary", "session_id")


def check_and_upgrade(copy: Path) -> list[str]:
    """Bring a database file up to this release, and return the pages of the things whose JSON was broken.

    That harms only those things, so it must not cost the backup. Any other damage raises `DamagedError` or
    `DatabaseError`.
    """
    with sqlite_files.opened(copy, DEFAULT_DB_ALIAS) as file:
        schema.refuse_newer("This backup")
        if schema.is_empty() or not IN_EVERY_RELEASE.issubset(file.introspection.table_names()):
            raise archive.DamagedError
        damaged = _quote_broken_json()
        with file.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            if cursor.fetchone() != ("ok",):
                raise archive.DamagedError
        call_command("migrate", verbosity=0)
        file.check_constraints()
        for model in rows.stored_models(apps):
            model._base_manager.first()  # Raises if its table or a column is missing.
    return damaged


def _quote_broken_json() -> list[str]:
    """Keep each cell that is not JSON as a JSON string, which its column accepts. Return their pages."""
    pages = set()
    with connection.cursor() as cursor:
        connection.connection.create_function("is_utf8", 1, _is_utf8)
        for table, column in _json_columns():
            page, page_id = PAGES.get(table, PAGE_OF_THE_OTHERS)
            content = f"CAST({column} AS BLOB)"
            is_sound = f"json_valid({column}) AND is_utf8({content})"
            cursor.execute(f"SELECT id, {content}, {page_id} FROM {table} WHERE NOT ({is_sound})")  # noqa: S608
            for row, broken, owner in cursor.fetchall():
                quoted = json.dumps(broken.decode(errors="backslashreplace"))
                cursor.execute(f"UPDATE {table} SET {column} = %s WHERE id = %s", [quoted, row])  # noqa: S608
                pages.add(reverse(page, args=[owner or 0]))  # A row with no owner fails a later check.
    return sorted(pages)


def _json_columns() -> list[tuple[str, str]]:
    """Return each JSON column that the file has, with its table. One of an older release has fewer."""
    introspection = connection.introspection
    with connection.cursor() as cursor:
        return [
            (table, column.name)
            for table in introspection.table_names()
            for column in introspection.get_table_description(cursor, table)
            if introspection.get_field_type(column.type_code, column) == "JSONField"
        ]


def _is_utf8(content: bytes) -> bool:
    """Return whether a cell can be read as text. SQLite's `json_valid` does not look at that."""
    return content.decode(errors="ignore").encode() == content
