"""Keeping others away from the data."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

from rycerze_site.stored_data import sqlite_files


@contextmanager
def sole_use_of_sqlite() -> Iterator[None]:
    """Two servers on one file would not hear of each other's taps. The system frees a dead one's lock."""
    file = sqlite_files.live()
    if file is None:
        yield
        return
    try:
        lock = FileLock(f"{file}.lock").acquire(timeout=0)
    except Timeout:
        raise CommandError(
            f"Rycerze is running already with the data in {file.parent}. Close it first."
        ) from None
    with lock:
        yield


def refuse_served_postgresql() -> None:
    """Each process gives its connections a name of its own, in the settings."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND starts_with(application_name, 'rycerze ')"
            " AND application_name <> current_setting('application_name')"
        )
        if cursor.fetchone():
            raise CommandError("Rycerze is running on this database. Stop it first.")
