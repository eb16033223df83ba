"""Options that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable


def add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", help="the folder for the database and the secret key")


def add_serving(parser: ArgumentParser, host: str) -> None:
    parser.add_argument("--host", default=host, help=f"the address to listen on ({host})")
    parser.add_argument("--port", type=between(0, 65535), default=8000, help="8000; 0 takes a free one")
    add_data_dir(parser)
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def between(least: int, most: int) -> Callable[[str], int]:
    """Return an argparse type for a whole number in this range."""

    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number
