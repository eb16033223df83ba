"""Print the first names that importing a class list would keep."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from django.core.management import CommandError

UNUSABLE = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, text or XLSX")
    parser.add_argument(
        "--surname-first", action=BooleanOptionalAction, help="say which part of a full name comes first"
    )
    parser.add_argument("--column", type=int, metavar="N", help="the column that a refusal offered")


def run(options: Namespace) -> None:
    from classroom.imports import rosters

    try:
        with options.file.open("rb") as file:
            data = file.read(rosters.LARGEST_FILE + 1)
        roster = rosters.read_roster(data, surname_first=options.surname_first, column=options.column)
    except OSError as error:
        raise CommandError(f"{options.file} cannot be read: {error.strerror}", returncode=UNUSABLE) from None
    except rosters.AmbiguousRosterError as doubt:
        answers = "\n".join(f"  {_flags(**option.arguments)}" for option in doubt.options)
        raise CommandError(f"{doubt} Run it again with one of:\n{answers}", returncode=UNUSABLE) from None
    except rosters.RosterError as error:
        raise CommandError(error.message, returncode=UNUSABLE) from None
    print(*roster.names, sep="\n")


def _flags(column: int | None = None, surname_first: bool | None = None) -> str:
    flags = [] if column is None else [f"--column {column}"]
    if surname_first is not None:
        flags.append("--surname-first" if surname_first else "--no-surname-first")
    return " ".join(flags)
