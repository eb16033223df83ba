"""Replace all the data with a backup's. With DATABASE_URL, this moves a laptop's data to PostgreSQL."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rycerze_site.cli import _options, _starting
from rycerze_site.stored_data import restoring


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a file made by `rycerze backup`")
    _options.add_data_dir(parser)


def run(options: Namespace) -> None:
    _starting.set_up_django(options.data_dir)
    with _starting.plain_errors("Nothing was restored"):
        kept = restoring.restore(options.file)
    print("The backup is restored." + (f" The data that it replaced is in {kept}" if kept else ""))
