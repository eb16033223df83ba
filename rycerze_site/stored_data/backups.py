"""Taking backups without blocking play, and pruning the automatic ones."""

import shutil
import time
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, OperationalError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor

from rycerze_site.stored_data import archive, checking, rows, schema, sqlite_files

# Few automatic backups are kept, since they hold children's names, even those deleted since.
MOST_KEPT = 3
LONGEST_KEPT = timedelta(days=30)
DAMAGE_NOTICE = "This is damaged, and was copied as it is: "  # A page follows.


def dated(name: str) -> str:
    """Return the name with the local date and time appended."""
    return f"{name}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"


def write(backup: Path) -> None:
    """Back up the live database, SQLite or PostgreSQL, to this file."""
    with sqlite_files.scratch() as copy:
        if sqlite_files.live():
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(copy)])
        else:
            _copy_postgresql(copy)
        archive.pack(copy, backup)


def write_checked(backup: Path) -> list[str]:
    """Write a backup, and read it back as `restore` would. Return the pages of what is damaged in it.

    A backup that could not be restored is deleted, so that nobody relies on it.
    """
    write(backup)
    try:
        with sqlite_files.scratch() as copy:
            archive.unpack(backup, copy)
            return checking.check_and_upgrade(copy)
    except BaseException as error:
        backup.unlink()
        is_damage = isinstance(error, archive.DamagedError | DatabaseError)
        if is_damage and not isinstance(error, OperationalError):  # That is a full disk, say.
            raise CommandError(
                "No backup was made: the data is damaged, and could not have been restored."
                " To go back to an earlier backup: rycerze restore FILE"
            ) from None
        raise


def own_place(reason: str) -> Path:
    """Return an unused path for an automatic backup, in the data folder's `backups`."""
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    name = dated(f"before-{reason}")
    same_name = len(list(folder.glob(f"{name}*")))
    return folder / f"{name}{f'-{same_name + 1}' if same_name else ''}.zip"


def prune() -> None:
    """Delete old automatic backups and scratch folders. Backups with other names are a person's, and stay."""
    own = {file: file.stat().st_mtime for file in settings.DATA_DIR.glob("backups/before-*-????-??-??-*.zip")}
    for place, file in enumerate(sorted(own, key=own.__getitem__, reverse=True)):
        if place >= MOST_KEPT or time.time() - own[file] > LONGEST_KEPT.total_seconds():
            file.unlink()
    for scratch in settings.DATA_DIR.glob("scratch-*"):  # Left by a backup that was killed.
        if time.time() - scratch.stat().st_mtime > timedelta(days=1).total_seconds():
            shutil.rmtree(scratch, ignore_errors=True)


def _copy_postgresql(copy: Path) -> None:
    """Copy PostgreSQL's data to an SQLite file, at its applied migrations, since an upgrade may be due."""
    schema.refuse_newer("This data")
    applied = schema.applied()
    with sqlite_files.opened(copy, DEFAULT_DB_ALIAS) as file:
        executor = MigrationExecutor(file)
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        plan = [step for step in plan if (step[0].app_label, step[0].name) in applied]
        models = executor.migrate(applied, plan).apps
    with sqlite_files.opened(copy) as file, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")  # One consistent view.
        rows.replace_all(models, connections[DEFAULT_DB_ALIAS], file)
