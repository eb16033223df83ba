"""Write all the data to one file, and check that it can be restored. A game may be running meanwhile."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError

from rycerze_site.cli import _options, _starting
from rycerze_site.stored_data import backups, schema, sqlite_files


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", default=Path(), help="a new file, or a folder for it (this one)"
    )
    _options.add_data_dir(parser)


def run(options: Namespace) -> None:
    _starting.set_up_django(options.data_dir)
    file: Path = options.file
    with _starting.plain_errors("No backup was made"):
        if file.is_dir():
            file /= f"{backups.dated('rycerze')}.zip"
        if file.exists():
            raise CommandError(f"{file} exists already. Choose another name.")
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        live = sqlite_files.live()
        if (live and not live.exists()) or schema.is_empty():
            raise CommandError(
                f"There is no data to back up in {settings.DATA_DIR if live else 'the database'}."
            )
        damaged = backups.write_checked(file)
    print(f"The backup is in {file.resolve()}\nIt holds children's names, so keep it safe.")
    for page in damaged:
        print(backups.DAMAGE_NOTICE + page, file=sys.stderr)
