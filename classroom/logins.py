"""A socket is let in once, and may outlive the log-in that opened it."""

import asyncio
from contextlib import suppress

from channels.db import database_sync_to_async
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error
from django.http import HttpRequest

SECONDS_BETWEEN_LOOKS = 3


async def ending(session_key: str) -> None:
    """Wait until the teacher logs out, gets a new password or is removed."""
    while await _holds(session_key):  # noqa: ASYNC110 - another process may end it, and tells nobody
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


@database_sync_to_async
def _holds(session_key: str) -> bool:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    with suppress(Error):
        return get_user(request).is_authenticated
    return True  # A database that is away has logged nobody out.
