"""What a starting server tells the person at the keyboard."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address

from django.conf import settings
from django.db import DatabaseError
from django.urls import reverse

from classroom.accounts import first_teacher
from classroom.sessions import addresses


@dataclass(frozen=True)
class StartupMessage:
    url: str
    text: str


def own_origin(listener: socket.socket) -> str:
    """Return the origin at which a browser on this machine reaches the server."""
    if settings.RYCERZE_HTTPS:
        return f"https://{settings.RYCERZE_HOSTS[0].lstrip('.')}"
    host, port = listener.getsockname()[:2]
    return addresses.origin("localhost" if ip_address(host).is_unspecified else host, port)


def startup_message(listener: socket.socket) -> StartupMessage:
    host, port = listener.getsockname()[:2]
    url = own_origin(listener) + _first_page()
    on_the_network = addresses.origin(addresses.for_tablets(host)[0], port)
    tablets = own_origin(listener) if settings.RYCERZE_HTTPS else on_the_network
    # In Polish and English, since nobody has chosen a language yet.
    lines = (
        "Rycerze",
        f"  Nauczyciel / Teacher:  {url}",
        f"  Tablety / Tablets:     {tablets}/",
        "Nie zamykaj tego okna. / Keep this window open. (Ctrl+C: stop)",
    )
    return StartupMessage(url, "\n".join(lines))


def _first_page() -> str:
    try:
        if first_teacher.is_awaited():
            return reverse("set-up-link", args=[first_teacher.token()])
    except DatabaseError:
        pass  # Under runserver, before the first migrate.
    return reverse("sessions")
