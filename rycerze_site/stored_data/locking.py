"""Guards against using data that a running server has open."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

from rycerze_site.stored_data import sqlite_files


@contextmanager
def sole_use_of_sqlite() -> Iterator[None]:
    """Lock the SQLite file, or refuse if it is in use. Two servers would miss each other's broadcasts.

    The operating system frees the lock of a process that dies.
    """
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
    """Refuse if another Rycerze process is connected. The settings give each its own `application_name`."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND starts_with(application_name, 'rycerze ')"
            " AND application_name <> current_setting('application_name')"
        )
        if cursor.fetchone():
            raise CommandError("Rycerze is running on this database. Stop it first.")
