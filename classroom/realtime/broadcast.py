"""Tell every process, through the channel layer, that a session has reached a new version.

Screens then build their own views, and heartbeats carry the version too, so a lost broadcast is harmless.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import get_channel_layer

from classroom.store.transaction import session_changed

SECONDS_BETWEEN_RENEWALS = 5

logger = logging.getLogger(__name__)


async def run() -> None:
    """Send each `session_changed` signal to the channel layer. It is queued, so that no tap waits."""
    loop, layer = asyncio.get_running_loop(), _layer()
    waiting: dict[int, dict[str, int]] = {}  # For each session, the version that each audience should have.
    has_changes = asyncio.Event()

    def add(session: int, version: int, audiences: set[str]) -> None:
        versions = waiting.setdefault(session, {})
        versions.update({audience: max(version, versions.get(audience, 0)) for audience in audiences})
        has_changes.set()

    def on_change(session: int, version: int, audiences: set[str], **kwargs: Any) -> None:
        loop.call_soon_threadsafe(add, session, version, audiences)

    session_changed.connect(on_change)
    try:
        while await has_changes.wait():
            has_changes.clear()
            for session in list(waiting):
                try:
                    await layer.group_send(_group(session), {"type": "changed", "to": waiting.pop(session)})
                except Exception as error:
                    logger.error("Screens of session %s must wait for a heartbeat: %r", session, error)
    finally:
        session_changed.disconnect(on_change)


async def listen(
    session: int, on_broadcast: Callable[[dict[str, int]], None], is_listening: asyncio.Event
) -> None:
    """Pass a session's broadcasts to a callback until cancelled. Subscribe again if the layer fails."""
    layer = _layer()
    channel = f"listener.{uuid4().hex}"  # `new_channel` would need Redis to be there.

    async def renew() -> None:
        while True:  # A layer that restarts forgets its groups.
            await layer.group_add(_group(session), channel)
            is_listening.set()
            await asyncio.sleep(SECONDS_BETWEEN_RENEWALS)

    async def receive() -> None:
        while True:
            on_broadcast((await layer.receive(channel))["to"])

    try:
        while True:
            try:
                async with asyncio.TaskGroup() as both:
                    both.create_task(receive())  # First, since it opens the channel.
                    both.create_task(renew())
            except Exception as error:
                logger.error("The channel layer is away: %r", error)
                is_listening.set()
                await asyncio.sleep(1)
    finally:
        with suppress(Exception):
            await layer.group_discard(_group(session), channel)


def _group(session: int) -> str:
    return f"session.{session}"


def _layer() -> Any:
    return get_channel_layer()
