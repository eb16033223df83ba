"""What commands do before their own work."""

import os
import socket
import threading
import webbrowser
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import CommandError, call_command
from django.db import DatabaseError

from rycerze_site import serving


def set_up_django(data_dir: str | None) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "rycerze_site.settings"
    if data_dir:
        os.environ["RYCERZE_DATA_DIR"] = data_dir
    with plain_errors():
        django.setup()


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError) as error:
        raise CommandError(f"Rycerze cannot open its data: {error}") from None


@contextmanager
def ready_to_serve(options: Namespace) -> Iterator[socket.socket]:
    """Take the port, and bring the data up to date."""
    with serving.listen(options.host, options.port) as listener:
        os.environ["RYCERZE_BOUND_TO"] = listener.getsockname()[0]
        set_up_django(options.data_dir)
        with plain_errors():
            call_command("migrate", verbosity=0)
        yield listener


def greet(options: Namespace, text: str, page: str) -> None:
    print(text, flush=True)
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
