"""Erase deleted names from SQLite's files, where they would otherwise stay until overwritten."""

from django.db import connection, transaction

from classroom.models import ListedPupil, Pupil, SchoolClass

HOLDING_NAMES = (Pupil, ListedPupil, SchoolClass)


def scrub() -> None:
    """Rewrite the tables that hold names, and empty the WAL. Call it after a commit. SQLite only."""
    if connection.vendor != "sqlite":
        return
    with transaction.atomic():
        for model in HOLDING_NAMES:
            _rewrite_table(model._meta.db_table)
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _rewrite_table(table: str) -> None:
    """Delete and reinsert a table's rows, to erase the old copies that `secure_delete` misses.

    Rows leave such copies when they move between pages. VACUUM would erase them too, but holds up every
    lesson while it copies the logs.
    """
    with connection.cursor() as cursor:
        if rows := cursor.execute(f"SELECT * FROM {table}").fetchall():  # noqa: S608 - a model's own table
            cursor.execute(f"DELETE FROM {table}")  # noqa: S608
            cursor.executemany(f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(rows[0]))})", rows)  # noqa: S608
