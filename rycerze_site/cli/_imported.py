"""What the commands that read a teacher's file share."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from django.core.management import CommandError

from classroom.imports.limits import LARGEST_FILE

UNUSABLE = 2
EXAMPLES = "utf-8, windows-1250, windows-1251, windows-1252, iso-8859-2 or cp852"


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, text or XLSX")


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help=f"of a CSV or text file, such as {EXAMPLES}"
    )


def read(path: Path) -> bytes:
    """Return a file's bytes, or just enough of them to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}", returncode=UNUSABLE) from None


def _encoding(name: str) -> str:
    """Check that Python can decode any bytes with this codec. It also has some that are not for text."""
    try:
        b"\xff".decode(name, "replace")
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"unknown encoding {name!r}. Try {EXAMPLES}.") from None
    return name
