"""WebSocket consumers, which carry a screen's messages."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import orjson
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import Http404, QueryDict

from classroom.access import Visitor
from classroom.realtime import batcher, logins
from classroom.realtime.dispatch import PushReason, Request
from classroom.realtime.hub import Hub
from classroom.realtime.patches import patch
from classroom.refusals import RefusalCode
from classroom.screens.base import Screen

# Close codes, since a browser cannot read why a handshake was refused.
LOGGED_OUT = 4401  # The browser reconnects, and may still get in by a link's cookie.
GONE = 4404
TOO_MANY = 4429


class BaseConsumer(AsyncWebsocketConsumer):
    """A consumer with no channel of its own. It skips Channels' task and database clean-up per message."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send = scope, send
        with suppress(StopConsumer):
            while message := await receive():
                await getattr(self, get_handler_name(message))(message)


class ProbeConsumer(BaseConsumer):
    """A socket that sends one message and closes, so that anyone can test whether sockets get through."""

    async def connect(self) -> None:
        await self.accept()
        await self.send("{}", close=True)


class ScreenConsumer(BaseConsumer):
    """One screen's socket. It answers messages, and pushes changes to the view as patches."""

    def __init__(self, opener: Callable[..., Screen]) -> None:
        super().__init__()
        self._opener = opener
        self._hub: Hub | None = None
        self._view: Any = None
        self._patches = 0  # Numbered, so that the browser would notice a gap.
        self._is_gone = False
        self._tasks: list[asyncio.Task[None]] = []
        self._latest_version = 0  # The latest version that concerns this screen.
        self._has_update = asyncio.Event()
        self._send_lock = asyncio.Lock()  # A push must not overtake an answer.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            for task in self._tasks:
                task.cancel()
            if self._hub:
                self._hub.leave(self._screen)

    async def connect(self) -> None:
        scope: Any = self.scope
        visitor = Visitor(scope["user"].pk, scope["cookies"])
        await self.accept()
        try:
            self._screen = await database_sync_to_async(self._opener)(visitor, **scope["url_route"]["kwargs"])
        except Http404:
            await self.close(GONE)
            return
        self._screen.set_language(QueryDict(scope["query_string"]).get("language"))
        self._hub = await Hub.enter(self._screen, self._on_change)
        if self._hub is None:
            await self.close(TOO_MANY)
            return
        self._tasks.append(asyncio.create_task(self._push()))
        if self._screen.is_teacher and visitor.teacher:
            login = logins.Login(scope["session"].session_key, scope["user"].password)
            self._tasks.append(asyncio.create_task(self._close_on_logout(login)))
        await self._answer_in_order(PushReason.CONNECTED)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self._answer_in_order(text_data or "")

    def _on_change(self, version: int) -> None:
        self._latest_version = max(self._latest_version, version)
        self._has_update.set()

    async def _push(self) -> None:
        while await self._has_update.wait():
            async with self._send_lock:
                self._has_update.clear()
                if self._latest_version <= (self._screen.shown or 0):  # Sent already, as after its own tap.
                    continue
                await self._answer(PushReason.BEHIND)
            await asyncio.sleep(self._screen.seconds_between_pushes)

    async def _close_on_logout(self, login: logins.Login) -> None:
        await logins.wait_until_ended(login)
        async with self._send_lock:
            await self._close_once(LOGGED_OUT)

    async def _answer_in_order(self, text: str | PushReason) -> None:
        async with self._send_lock:
            await self._answer(text)

    async def _answer(self, text: str | PushReason) -> None:
        answer = self._hub and not self._is_gone and await batcher.submit(Request(self._screen, text))
        if not answer:
            return
        sent: dict[str, object] = dict(answer)
        if view := sent.pop("view", None):
            self._patches += 1
            sent |= {"patch": patch(self._view, view), "number": self._patches}
            self._view = view
        await self.send(orjson.dumps(sent).decode())
        if answer.get("refused") == RefusalCode.GONE:
            await self._close_once(GONE)

    async def _close_once(self, code: int) -> None:
        if not self._is_gone:
            self._is_gone = True
            await self.close(code)
