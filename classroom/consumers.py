"""Carrying a screen's messages over a socket."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import Http404, QueryDict

from classroom import announcing
from classroom.access import Visitor
from classroom.refusals import Why
from classroom.screens.base import Screen
from classroom.screens.messages import Json

SECONDS_BETWEEN_PUSHES = 0.2
GONE = 4404  # A close code, since a browser cannot read why a handshake was refused.


class ScreenConsumer(AsyncWebsocketConsumer):
    def __init__(self, opener: Callable[..., Screen]) -> None:
        super().__init__()
        self._opener = opener
        self._screen: Screen | None = None
        self._is_behind = asyncio.Event()
        self._in_order = asyncio.Lock()  # A push must not overtake an answer.
        self._pushing: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        scope: Any = self.scope
        visitor = Visitor(scope["user"].pk, scope["cookies"])
        await self.accept()
        try:
            screen = await database_sync_to_async(self._opener)(visitor, **scope["url_route"]["kwargs"])
        except Http404:
            await self.close(GONE)
            return
        screen.speak(QueryDict(scope["query_string"]).get("language"))
        self._screen = screen
        # Listen before looking, so that no change falls between the two.
        self.groups = [announcing.group(screen.session)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self._say(screen.arrive)
        self._pushing = asyncio.create_task(self._push(screen))

    async def disconnect(self, code: int) -> None:
        if self._pushing:
            self._pushing.cancel()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if screen := self._screen:
            await self._say(lambda: screen.answer(text_data))

    async def changed(self, announcement: Json) -> None:
        if self._screen and not self._screen.audiences.isdisjoint(announcement["audiences"]):
            self._is_behind.set()

    async def _push(self, screen: Screen) -> None:
        while True:
            await self._is_behind.wait()
            self._is_behind.clear()
            await self._say(screen.catch_up)
            await asyncio.sleep(SECONDS_BETWEEN_PUSHES)

    async def _say(self, compose: Callable[[], Json | None]) -> None:
        async with self._in_order:
            message = await database_sync_to_async(compose)() if self._screen else None
            if message is None:
                return
            await self.send(json.dumps(message, separators=(",", ":"), ensure_ascii=False))
            if message.get("refused") == Why.GONE:
                self._screen = None
                await self.close(GONE)
