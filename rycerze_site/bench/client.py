"""One screen's socket, which behaves as a browser's does."""

import asyncio
import json
from collections.abc import Callable
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from classroom.realtime.patches import patched
from rycerze_site.bench.classes import Endpoint

HEARTBEAT_SECONDS = 2.5
PATIENCE_SECONDS = 10
PREFERRED = ("train", "done", "buy", "pay", "roll", "choose", "answer", "pass")


class Client:
    def __init__(self, socket: ClientConnection, random: Random) -> None:
        self.view: Any = None
        self.bytes = 0
        self.on_view: Callable[[], None] = lambda: None
        self.random, self._socket = random, socket
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._sent = 0
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._send_heartbeats())]

    @classmethod
    async def open(cls, origin: str, endpoint: Endpoint, random: Random) -> "Client":
        path, cookie = endpoint
        url, headers = origin.replace("http", "ws") + path, {"Origin": origin, "Cookie": cookie}
        return cls(await connect(url, additional_headers=headers, proxy=None, ping_interval=None), random)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self._socket.close()

    async def ask(self, message: dict[str, Any]) -> Any:
        """Send a message and return its answer, or None on a timeout."""
        self._sent += 1
        answer = self._answers[self._sent] = asyncio.get_running_loop().create_future()
        await self._socket.send(json.dumps({"id": self._sent, **message}))
        await asyncio.wait([answer], timeout=PATIENCE_SECONDS)
        return answer.result() if answer.done() else None

    def next_tap(self) -> dict[str, Any] | None:
        """Return a legal tap, if there is one. It passes an exercise still being counted, to keep tapping."""
        if self.view is None:  # The echo has no views.
            return {"do": "roll", "prompt": "1-1"}
        prompt = self.view["prompt"]
        moves = [{"do": "move", "path": move["path"]} for move in prompt["moves"]]
        best = ([action for action in prompt["legal"] if action["do"] == verb] for verb in PREFERRED)
        actions = moves or next((some for some in best if some), [])
        return self.random.choice(actions) | {"prompt": prompt["id"]} if actions else None

    async def _listen(self) -> None:
        async for data in self._socket:
            self.bytes += len(data.encode() if isinstance(data, str) else data)
            message = json.loads(data)
            if "patch" in message:
                self.view = patched(self.view, message["patch"])
                self.on_view()
            if answer := self._answers.pop(message.get("id"), None):
                answer.set_result(message)

    async def _send_heartbeats(self) -> None:
        await asyncio.sleep(self.random.uniform(0, HEARTBEAT_SECONDS))
        while True:
            await self._socket.send(json.dumps({"do": "ping", "version": self.view and self.view["version"]}))
            await asyncio.sleep(HEARTBEAT_SECONDS)
