"""Start-up steps that commands share: setting up Django, opening the port and upgrading the data."""

import os
import socket
import threading
import webbrowser
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import django
from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connections

from rycerze_site import serving
from rycerze_site.stored_data import locking, upgrading


def set_up_django(data_dir: str | None) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "rycerze_site.settings"
    if data_dir:
        os.environ["RYCERZE_DATA_DIR"] = data_dir
    with plain_errors():
        django.setup()


@contextmanager
def plain_errors(outcome: str = "Rycerze cannot open its data") -> Iterator[None]:
    """Turn file and database errors into a `CommandError` that begins with `outcome`."""
    try:
        yield
    except (OSError, DatabaseError) as error:
        is_damage = type(error) is DatabaseError  # Every other cause has a subclass.
        advice = ". To go back to a backup: rycerze restore FILE" if is_damage else ""
        raise CommandError(f"{outcome}: {error}{advice}") from None


@contextmanager
def ready_to_serve(options: Namespace) -> Iterator[socket.socket]:
    """Open the port, lock and upgrade the data, and yield the listening socket."""
    with serving.listen(options.host, options.port) as listener, ExitStack() as stack:
        os.environ["RYCERZE_BOUND_TO"] = listener.getsockname()[0]
        set_up_django(options.data_dir)
        _require_a_proxy_for_https()
        with plain_errors():
            stack.enter_context(locking.sole_use_of_sqlite())
            upgrading.upgrade()
        connections.close_all()
        yield listener


def _require_a_proxy_for_https() -> None:
    """Refuse HTTPS without a host name and a trusted proxy, or every page would redirect to itself."""
    if settings.RYCERZE_HTTPS and not (settings.RYCERZE_PROXIES and settings.RYCERZE_HOSTS):
        raise CommandError(
            "RYCERZE_HTTPS needs RYCERZE_HOSTS, the site's name, and RYCERZE_PROXIES, the proxy's address."
        )


def greet(options: Namespace, text: str, page: str) -> None:
    """Print the start-up text, and open `page` in a browser unless --no-browser was given."""
    print(text, flush=True)
    if not options.no_browser:
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
