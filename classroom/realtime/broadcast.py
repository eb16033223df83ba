"""Telling screens that something has changed. They fetch the view themselves, so a lost word is harmless."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import get_channel_layer

from game.rules import Pace
from game.state import State

EVERYONE = "everyone"
ROOM = "room"  # The classroom screen and the dashboard.
SECONDS_BETWEEN_RENEWALS = 5

logger = logging.getLogger(__name__)
_post: Callable[[int, int, set[str]], object] | None = None


def table(number: int) -> str:
    return f"table {number}"


def pawn(number: int, index: int) -> str:
    return f"pawn {number}.{index}"


def concerned(number: int, before: State, after: State) -> set[str]:
    """Who should see a step at once. When all play together, classmates' moves wait for the heartbeat."""
    is_same_scene = (before.stage, before.bell, len(before.pawns)) == (
        after.stage,
        after.bell,
        len(after.pawns),
    )
    if after.setup.rules.pace is Pace.TOGETHER and is_same_scene:
        return {ROOM, *(pawn(number, n) for n, old in enumerate(before.pawns) if old is not after.pawns[n])}
    return {ROOM, table(number)}


def announce(session: int, version: int, audiences: set[str]) -> None:
    """It returns at once, so no tap waits for the layer. Outside a server, heartbeats carry the news."""
    if _post:
        _post(session, version, audiences)


async def run() -> None:
    """Carry announcements from the threads that write to the channel layer."""
    global _post
    loop, layer = asyncio.get_running_loop(), _layer()
    waiting: dict[int, dict[str, int]] = {}  # For each session, the version that each audience should have.
    has_news = asyncio.Event()

    def add(session: int, version: int, audiences: set[str]) -> None:
        versions = waiting.setdefault(session, {})
        versions.update({audience: max(version, versions.get(audience, 0)) for audience in audiences})
        has_news.set()

    _post = lambda *news: loop.call_soon_threadsafe(add, *news)  # noqa: E731
    try:
        while await has_news.wait():
            has_news.clear()
            for session in list(waiting):
                try:
                    await layer.group_send(_group(session), {"type": "changed", "to": waiting.pop(session)})
                except Exception as error:
                    logger.error("Screens of session %s must wait for a heartbeat: %r", session, error)
    finally:
        _post = None


async def listen(session: int, hear: Callable[[dict[str, int]], None], is_listening: asyncio.Event) -> None:
    """Hand on a session's announcements until cancelled, whatever befalls the layer."""
    layer = _layer()
    channel = f"listener.{uuid4().hex}"  # `new_channel` would need Redis to be there.

    async def renew() -> None:
        while True:  # A layer that restarts forgets its groups.
            await layer.group_add(_group(session), channel)
            is_listening.set()
            await asyncio.sleep(SECONDS_BETWEEN_RENEWALS)

    async def receive() -> None:
        while True:
            hear((await layer.receive(channel))["to"])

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
