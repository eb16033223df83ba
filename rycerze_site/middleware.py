"""ASGI middleware that turns a request away before Django spends anything on it."""

import socket
from collections.abc import Awaitable, Callable
from functools import cache
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Any, Any], Awaitable[None]]


def known_hosts_only(inner: Application) -> Application:
    """Refuse unknown host names. This stops DNS rebinding, where another site points its name here."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        if _is_known(_header(scope, b"host")):
            await inner(scope, receive, send)
        else:
            reason = "Rycerze does not answer under this name. Use its IP address, or set RYCERZE_HOSTS."
            await _refuse(scope, send, HTTPStatus.BAD_REQUEST, reason)

    return middleware


def own_pages_only(inner: Application) -> Application:
    """Refuse a socket whose Origin is not this host, since any site can open one with a visitor's cookies."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        host = _header(scope, b"host")
        if _header(scope, b"origin") in (f"http://{host}", f"https://{host}"):
            await inner(scope, receive, send)
        else:
            await _refuse(scope, send, HTTPStatus.FORBIDDEN)

    return middleware


def small_bodies_only(inner: Application) -> Application:
    """Refuse a body as soon as it is too large. Django would spool all of it to disk before checking."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        larger = (
            most for path, most in settings.RYCERZE_MAX_BODY_AT.items() if scope["path"].startswith(path)
        )
        size, most = 0, next(larger, settings.RYCERZE_MAX_BODY)

        async def receive_some() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size <= most:
                return message
            await _refuse(scope, send, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too much to send.")
            return {"type": "http.disconnect"}

        await inner(scope, receive_some, send)

    return middleware


def _is_known(host: str) -> bool:
    name, _ = split_domain_port(host)
    try:
        ip_address(urlsplit(f"//{name}").hostname or "")
    except ValueError:
        return validate_host(name, [*_own_names(), *settings.RYCERZE_HOSTS])
    return True


@cache
def _own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return "localhost", name, short, f"{short}.local"


def _header(scope: Scope, name: bytes) -> str:
    return ",".join(value.decode("latin-1") for key, value in scope["headers"] if key == name).lower()


async def _refuse(scope: Scope, send: Send, status: HTTPStatus, reason: str = "") -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    headers = [(b"content-type", b"text/plain; charset=utf-8"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": reason.encode()})
