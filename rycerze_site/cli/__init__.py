"""The `rycerze` command.

Each command is a module with `add_arguments(parser)` and `run(options)`, whose docstring is its help. It
refuses by raising `CommandError`. It imports models inside `run`, since the options decide Django's settings.
"""

import argparse
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from django.core.management import CommandError

COMMANDS = (
    "serve",
    "demo",
    "backup",
    "restore",
    "roster",
    "questions",
    "reset-password",
    "bench",
)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # Windows gives a pipe a code page that lacks most alphabets.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _parser().parse_args(arguments)
    # Exit by exception on SIGTERM, so that a command can clean up. Uvicorn re-raises it after stopping.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        options.run(options)
    except CommandError as error:
        print(error, file=sys.stderr)
        return error.returncode
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rycerze", description="A classroom game of knights.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
