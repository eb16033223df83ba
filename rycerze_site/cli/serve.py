"""Serve the game to the local network."""

import os
from argparse import ArgumentParser, Namespace
from functools import partial

from django.core.management import CommandError

from rycerze_site import serving
from rycerze_site.cli import _options, _starting


def add_arguments(parser: ArgumentParser) -> None:
    _options.add_serving(parser, host="0.0.0.0")  # noqa: S104 - the tablets must reach it
    parser.add_argument(
        "--workers",
        type=_options.between(1, 64),
        default=1,
        metavar="N",
        help="server processes (1); more need DATABASE_URL and REDIS_URL",
    )


def run(options: Namespace) -> None:
    if options.workers > 1:
        _require_shared_services()
    with _starting.ready_to_serve(options) as listener:
        from rycerze_site.startup_message import startup_message

        greeting = startup_message(listener)
        greet = partial(_starting.greet, options, greeting.text, greeting.url)
        if options.workers == 1:
            serving.serve(listener, greet)
        else:
            greet()  # The port is open, so a browser that comes early waits for the first worker.
            serving.serve_in_workers(listener, options.workers)


def _require_shared_services() -> None:
    missing = []
    if not os.environ.get("DATABASE_URL", "").startswith(("postgres", "psql", "pgsql")):
        missing.append("DATABASE_URL for PostgreSQL, since SQLite takes one writer at a time")
    if not os.environ.get("REDIS_URL"):
        missing.append("REDIS_URL, through which they hear of each other's taps")
    if missing:
        raise CommandError(f"Several workers need {', and '.join(missing)}.")
