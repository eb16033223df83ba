"""The `rycerze` command. Django is imported late, because the options decide its settings."""

import argparse
import json
import os
import secrets
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from tempfile import TemporaryDirectory

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError

from game.presets import Preset
from rycerze_site.serving import CannotServeError, listen, serve

Greeting = tuple[str, str]  # What to print, and the page to open.


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    # Uvicorn passes the signal on once it has stopped. Leaving by exception lets a demo clean up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        _run(options)
    except CannotServeError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rycerze", description="A classroom game of knights.")
    commands = parser.add_subparsers(required=True, dest="command")

    serving = commands.add_parser("serve", help="serve the game to the local network")
    _add_serving_options(serving, host="0.0.0.0")  # noqa: S104 - the tablets must reach it
    serving.set_defaults(greet=_greet_teacher)

    demo = commands.add_parser("demo", help="serve a session that is ready to start, and keep nothing")
    demo.add_argument("--preset", type=Preset, choices=list(Preset), default=Preset.CLASS)
    demo.add_argument("--practice", type=_up_to(36), default=3, metavar="N", help="practice pupils (3)")
    demo.add_argument("--language", choices=["pl", "en", "uk"], default="en")
    _add_serving_options(demo, host="127.0.0.1")
    demo.set_defaults(greet=_greet_with_demo)
    return parser


def _add_serving_options(parser: argparse.ArgumentParser, host: str) -> None:
    parser.add_argument("--host", default=host, help=f"the address to listen on ({host})")
    parser.add_argument(
        "--port", type=_up_to(65535), default=8000, help="8000 by default; 0 takes a free one"
    )
    parser.add_argument("--data-dir", help="the folder for the database and the secret key")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 0 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 0 to {most}")
        return int(text)

    return number


def _run(options: argparse.Namespace) -> None:
    with ExitStack() as stack:
        listener = stack.enter_context(listen(options.host, options.port))
        if options.command == "demo" and not options.data_dir:
            options.data_dir = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        _set_up_django(options.data_dir, listener)
        text, page = options.greet(options, listener)

        def greet() -> None:
            print(text, flush=True)
            if not options.no_browser:
                threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()

        serve(listener, greet)


def _set_up_django(data_dir: str | None, listener: socket.socket) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "rycerze_site.settings"
    os.environ["RYCERZE_BOUND_TO"] = listener.getsockname()[0]
    if data_dir:
        os.environ["RYCERZE_DATA_DIR"] = data_dir
    try:
        django.setup()
        call_command("migrate", verbosity=0)
    except (OSError, DatabaseError) as error:
        raise CannotServeError(f"Rycerze cannot open its data: {error}") from None


def _greet_teacher(options: argparse.Namespace, listener: socket.socket) -> Greeting:
    from rycerze_site.welcome import welcome

    greeting = welcome(listener)
    return greeting.text, greeting.url


def _greet_with_demo(options: argparse.Namespace, listener: socket.socket) -> Greeting:
    from classroom import demo
    from classroom.refusals import RefusalError
    from rycerze_site.welcome import own_origin

    settings.RYCERZE_DEMO_TOKEN = secrets.token_urlsafe(32)
    try:
        session = demo.prepare(options.preset, options.practice, options.language)
    except RefusalError:
        raise CannotServeError(f"That is too many practice pupils for {options.preset}.") from None
    links = {name: own_origin(listener) + path for name, path in demo.paths(session).items()}
    return json.dumps({"code": session.code, **links}), links["dashboard"]
