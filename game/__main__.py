"""`python -m game`: the rules from the command line, with no Django."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.errors import MalformedError
from game.records import replay


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m game", description="The rules of Rycerze.")
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("replay", help="print the result of each game record")
    command.add_argument("file", help="one JSON record a line, or - for standard input")
    command.set_defaults(run=_replay)
    options = parser.parse_args(arguments)
    status: int = options.run(options)
    return status


def _replay(options: argparse.Namespace) -> int:
    if options.file == "-":
        return _replay_lines(sys.stdin.buffer)
    try:
        file = Path(options.file).open("rb")  # noqa: SIM115 - only the opening is guarded
    except OSError as error:
        print(f"cannot read {options.file}: {error.strerror}", file=sys.stderr)
        return 2
    with file:
        return _replay_lines(file)


def _replay_lines(lines: Iterable[bytes]) -> int:
    status = 0
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                print(json.dumps(replay(line)), flush=True)
        except MalformedError as error:
            print(f"line {number}: {error}", file=sys.stderr)
            status = 2
    return status


if __name__ == "__main__":
    sys.exit(main())
