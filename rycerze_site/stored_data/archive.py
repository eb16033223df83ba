"""A backup's file: a zip of the database and the secret key. The zip's checksums show any damage."""

import os
import shutil
import zlib
from pathlib import Path
from tempfile import mkstemp
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings

from rycerze_site import data_folder

DATABASE = "rycerze.sqlite3"
SECRET_KEY = "secret-key"  # noqa: S105 - a file's name


class DamagedError(Exception):
    pass


def pack(database: Path, backup: Path) -> None:
    """Zip the database and the secret key into a backup, atomically. Only its owner may read it."""
    descriptor, unfinished = mkstemp(suffix=".unfinished", dir=backup.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                archive.write(database, DATABASE)
                archive.writestr(SECRET_KEY, data_folder.secret_key(settings.DATA_DIR))
            file.flush()
            os.fsync(descriptor)
        Path(unfinished).replace(backup)
    finally:
        Path(unfinished).unlink(missing_ok=True)


def unpack(backup: Path, database: Path) -> str:
    """Write the database out, and return the secret key."""
    try:
        with ZipFile(backup) as archive, archive.open(DATABASE) as packed, database.open("wb") as file:
            shutil.copyfileobj(packed, file)
            file.flush()
            os.fsync(file.fileno())
            return archive.read(SECRET_KEY).decode()
    except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error) as error:
        raise DamagedError from error
