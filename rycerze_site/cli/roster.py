"""Print the first names that importing a class list would keep."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace

from django.core.management import CommandError

from rycerze_site.cli import _imported


def add_arguments(parser: ArgumentParser) -> None:
    _imported.add_file(parser)
    parser.add_argument(
        "--surname-first", action=BooleanOptionalAction, help="say which part of a full name comes first"
    )
    parser.add_argument("--whole", action="store_true", help="say that names of two words have no surname")
    parser.add_argument(
        "--column", type=_column, metavar="N", help="the column that a refusal offered, or all"
    )
    parser.add_argument(
        "--keep-unsure", action=BooleanOptionalAction, help="say whether the rows in doubt are pupils"
    )
    _imported.add_encoding(parser)


def run(options: Namespace) -> None:
    from classroom.imports import rosters

    answers = {name: getattr(options, name) for name in ("encoding", "surname_first", "whole", "column")}
    data = _imported.read(options.file)
    try:
        roster = rosters.read_roster(data, keep_unsure=bool(options.keep_unsure), **answers)
    except rosters.AmbiguousRosterError as doubt:
        raise _refusal(doubt.message, [_flags(**option.arguments) for option in doubt.options]) from None
    except rosters.RosterError as error:
        is_garbled = error.code is rosters.Cause.GARBLED
        may_be_encoding = is_garbled or error.code is rosters.Cause.NOT_A_LIST
        spellings = rosters.other_spellings(data, **answers) if may_be_encoding else []
        advice = " Correct that name in your list, and try again." if is_garbled and not spellings else ""
        raise _refusal(f"{error}{advice}", [f"--encoding {found.encoding}" for found in spellings]) from None
    unsure = [str(row.row) for row in roster.left_out if row.is_unsure]
    if unsure and options.keep_unsure is None:
        question = f"It is not clear that these rows each have one pupil’s first name: {', '.join(unsure)}."
        raise _refusal(question, ["--keep-unsure", "--no-keep-unsure"])
    if roster.left_out:
        print("Rows left out:", ", ".join(str(row.row) for row in roster.left_out), file=sys.stderr)
    print(*roster.names, sep="\n")


def _column(text: str) -> int | str:
    if text != "all" and not text.isdecimal():
        raise ArgumentTypeError("give a number, or all")
    return text if text == "all" else int(text)


def _refusal(message: str, flags: list[str]) -> CommandError:
    lines = [f"{message} Run it again with one of:", *flags] if flags else [message]
    return CommandError("\n  ".join(lines), returncode=_imported.UNUSABLE)


def _flags(column: int | str | None = None, surname_first: bool | None = None, whole: bool = False) -> str:
    flags = [] if column is None else [f"--column {column}"]
    if surname_first is not None:
        flags.append("--surname-first" if surname_first else "--no-surname-first")
    return " ".join([*flags, "--whole"] if whole else flags)
