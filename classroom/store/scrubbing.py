"""Erase deleted names from SQLite's files, where they would otherwise stay until overwritten.

The transaction that deletes a name also stores a `PendingScrub`, and only a finished scrub deletes that.
So a scrub that is held up or killed is taken up again, and none runs without need.
"""

import logging
import time
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from classroom.models import LessonQuestions, ListedPupil, PendingScrub, Pupil, QuestionSet, SchoolClass
from classroom.store import pacing

HOLDING_NAMES = (Pupil, ListedPupil, SchoolClass, QuestionSet, LessonQuestions)
TRIES = 20
SECONDS_BETWEEN_TRIES = 0.05
WAIT_FOR_READERS_MS = 10  # Taps wait meanwhile.
OVERDUE_AFTER = timedelta(minutes=1)  # A backup holds a scrub up for less.

logger = logging.getLogger(__name__)


def schedule() -> None:
    """Leave a scrub to the background task. Call it in the transaction that deletes a name."""
    PendingScrub.objects.create()


def scrub_on_commit() -> None:
    """Schedule a scrub, and try it straight after the commit. Not for the thread that answers taps."""
    schedule()
    transaction.on_commit(scrub, robust=True)


def scrub() -> None:
    """If a scrub is pending, rewrite the tables that hold names, and empty the WAL."""
    noted = list(PendingScrub.objects.values_list("pk", flat=True))
    if not noted:
        return
    pending = PendingScrub.objects.filter(pk__in=noted)  # Later ones need a scrub of their own.
    if connection.vendor == "sqlite":
        if pending.filter(is_rewritten=False).exists():
            for model in HOLDING_NAMES:
                with pacing.step():
                    _rewrite_table(model._meta.db_table)
            pending.update(is_rewritten=True)
        if not _empty_the_wal():
            if pending.filter(created_at__lt=timezone.now() - OVERDUE_AFTER).exists():
                logger.error("Deleted names stay in the database's files while another program reads them")
            return
    pending.delete()


def _rewrite_table(table: str) -> None:
    """Delete and reinsert a table's rows, to erase the old copies that `secure_delete` misses.

    Rows leave such copies when they move between pages. VACUUM would erase them too, but holds up every
    lesson while it copies the logs. The settings keep temporary tables in memory.
    """
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")  # noqa: S608 - a model's own table
        cursor.execute(f"DELETE FROM {table}")  # noqa: S608
        cursor.execute("PRAGMA ignore_check_constraints = ON")  # A row with broken JSON goes back as it was.
        try:
            cursor.execute(f"INSERT INTO {table} SELECT * FROM kept")  # noqa: S608
        finally:
            cursor.execute("PRAGMA ignore_check_constraints = OFF")
        cursor.execute("DROP TABLE kept")


def _empty_the_wal() -> bool:
    """Try for about a second to truncate the WAL, which no reader may be using. Return whether it worked.

    Truncating holds the write lock while it waits for readers, so each try waits very briefly.
    """
    with connection.cursor() as cursor:
        [usual_wait] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {WAIT_FOR_READERS_MS}")
        try:
            for _ in range(TRIES):
                cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")  # This does the copying, without that lock.
                is_busy, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                if not is_busy:
                    return True
                time.sleep(SECONDS_BETWEEN_TRIES)
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual_wait}")
    return False
