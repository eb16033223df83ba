"""What a session's sockets share in one process: an ear on the channel layer, and trips to the database."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from channels.db import database_sync_to_async

from classroom import announcing, limits
from classroom.screens.answering import Letter, answer_all
from classroom.screens.base import Screen
from classroom.screens.messages import Json


class Hub:
    _open: ClassVar[dict[int, "Hub"]] = {}

    def __init__(self, session: int) -> None:
        self._session = session
        self._screens: dict[Screen, Callable[[], None]] = {}
        self._letters: list[tuple[Letter, asyncio.Future[Json | None]]] = []
        self._has_letters, self._is_listening = asyncio.Event(), asyncio.Event()
        self._tasks = [
            asyncio.create_task(announcing.listen(session, self._hear, self._is_listening)),
            asyncio.create_task(self._deliver()),
        ]

    @classmethod
    async def enter(cls, screen: Screen, on_change: Callable[[], None]) -> "Hub | None":
        """None if there are too many sockets already."""
        hub = cls._open[screen.session] = cls._open.get(screen.session) or cls(screen.session)
        if not limits.has_room_for_socket(screen.sender, [other.sender for other in hub._screens]):
            return None
        hub._screens[screen] = on_change
        await hub._is_listening.wait()  # Listen before looking, so that no change falls between the two.
        return hub

    def leave(self, screen: Screen) -> None:
        del self._screens[screen]
        if not self._screens:
            del self._open[self._session]
            for task in self._tasks:
                task.cancel()

    async def answer(self, letter: Letter) -> Json | None:
        reply = asyncio.get_running_loop().create_future()
        self._letters.append((letter, reply))
        self._has_letters.set()
        answer: Json | None = await reply
        return answer

    def _hear(self, audiences: list[str]) -> None:
        for screen, on_change in self._screens.items():
            if not screen.audiences.isdisjoint(audiences):
                on_change()

    async def _deliver(self) -> None:
        """Whatever arrives during one trip goes together on the next."""
        while await self._has_letters.wait():
            self._has_letters.clear()
            batch, self._letters = self._letters, []
            answers = await database_sync_to_async(answer_all)([letter for letter, _ in batch])
            for (_, reply), answer in zip(batch, answers, strict=True):
                if not reply.cancelled():
                    reply.set_result(answer)
