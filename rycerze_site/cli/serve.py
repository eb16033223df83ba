"""Serve the game to the local network."""

from argparse import ArgumentParser, Namespace

from rycerze_site import serving
from rycerze_site.cli import _options, _starting


def add_arguments(parser: ArgumentParser) -> None:
    _options.add_serving(parser, host="0.0.0.0")  # noqa: S104 - the tablets must reach it


def run(options: Namespace) -> None:
    with _starting.ready_to_serve(options) as listener:
        from rycerze_site.welcome import welcome

        greeting = welcome(listener)
        serving.serve(listener, lambda: _starting.greet(options, greeting.text, greeting.url))
