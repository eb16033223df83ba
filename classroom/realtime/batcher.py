"""Carrying the sockets' letters to the database's thread. All that arrive during one trip go on the next.

So the busier the server, the more taps share each commit.
"""

import asyncio

from channels.db import database_sync_to_async

from classroom.realtime.dispatch import Request, answer_all
from classroom.realtime.messages import Json

TURNS_TO_GATHER = 4  # Of the event loop, in which letters that have reached their sockets get here.

_waiting: asyncio.Queue[tuple[Request, asyncio.Future[Json | None]]] = asyncio.Queue()


async def deliver(request: Request) -> Json | None:
    answer: asyncio.Future[Json | None] = asyncio.get_running_loop().create_future()
    _waiting.put_nowait((request, answer))
    return await answer


async def run() -> None:
    while True:
        batch = [await _waiting.get()]
        for _ in range(TURNS_TO_GATHER):
            await asyncio.sleep(0)
        batch += [_waiting.get_nowait() for _ in range(_waiting.qsize())]
        answers = await database_sync_to_async(answer_all)([request for request, _ in batch])
        for (_, awaited), answer in zip(batch, answers, strict=True):
            if not awaited.cancelled():
                awaited.set_result(answer)
