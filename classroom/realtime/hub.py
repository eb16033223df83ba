"""The sockets of one session in one process. They share one ear on the channel layer."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from classroom.realtime import broadcast, limits
from classroom.screens.base import Screen

SECONDS_FOR_THE_LAYER = 2  # If it hangs, heartbeats carry the news.


class Hub:
    _open: ClassVar[dict[int, "Hub"]] = {}

    def __init__(self, session: int) -> None:
        self._session = session
        self._screens: dict[Screen, Callable[[int], None]] = {}
        self._is_listening = asyncio.Event()
        self._listening = asyncio.create_task(broadcast.listen(session, self._hear, self._is_listening))

    @classmethod
    async def enter(cls, screen: Screen, on_change: Callable[[int], None]) -> "Hub | None":
        """None if there are too many sockets already."""
        hub = cls._open[screen.session] = cls._open.get(screen.session) or cls(screen.session)
        if not limits.has_room_for_socket(screen.sender, [other.sender for other in hub._screens]):
            return None
        hub._screens[screen] = on_change
        with suppress(TimeoutError):  # Listen before looking, so that no change falls between the two.
            await asyncio.wait_for(hub._is_listening.wait(), SECONDS_FOR_THE_LAYER)
        return hub

    def leave(self, screen: Screen) -> None:
        del self._screens[screen]
        if not self._screens:
            del self._open[self._session]
            self._listening.cancel()

    def _hear(self, versions: dict[str, int]) -> None:
        for screen, on_change in self._screens.items():
            for audience in screen.audiences.intersection(versions):
                on_change(versions[audience])
