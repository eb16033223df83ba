"""Serve a demo session that is ready to start, from a temporary data folder by default."""

import json
import secrets
import socket
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError

from game.chapters import CHAPTERS
from game.presets import Preset
from game.riddles.topics import TOPICS
from rycerze_site import serving
from rycerze_site.cli import _options, _starting


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--preset", type=Preset, choices=list(Preset), default=Preset.CLASS)
    parser.add_argument(
        "--practice", type=_options.between(0, 36), default=3, metavar="N", help="practice pupils (3)"
    )
    parser.add_argument("--language", choices=["pl", "en", "uk"], default="en")
    parser.add_argument("--topic", choices=TOPICS, default="", help="what to practise (nothing)")
    parser.add_argument("--chapter", choices=CHAPTERS, default="", help="the legend to play (none)")
    _options.add_serving(parser, host="127.0.0.1")


def run(options: Namespace) -> None:
    with ExitStack() as stack:
        if not options.data_dir:
            options.data_dir = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        listener = stack.enter_context(_starting.ready_to_serve(options))
        ways_in = _prepare(options, listener)
        serving.serve(listener, lambda: _starting.greet(options, json.dumps(ways_in), ways_in["dashboard"]))


def _prepare(options: Namespace, listener: socket.socket) -> dict[str, str]:
    from classroom.commands import demo
    from classroom.refusals import RefusalError
    from rycerze_site.startup_message import own_origin

    settings.RYCERZE_DEMO_TOKEN = secrets.token_urlsafe(32)
    try:
        session = demo.prepare(
            options.preset, options.practice, options.language, options.topic, options.chapter
        )
    except RefusalError:
        raise CommandError(f"That is too many practice pupils for {options.preset}.") from None
    links = {name: own_origin(listener) + path for name, path in demo.paths(session).items()}
    return {"code": session.code, **links}
