"""Pass sockets' requests to the database's thread in batches.

All that arrive while one batch is answered form the next, so the busier the server, the more taps share a
commit.
"""

import asyncio

from channels.db import database_sync_to_async

from classroom.realtime.dispatch import Answer, Request, answer_all, failure

TURNS_TO_GATHER = 4  # Event loop iterations to wait, so that requests already received join the batch.

_waiting: asyncio.Queue[tuple[Request, asyncio.Future[Answer | None]]] = asyncio.Queue()


async def submit(request: Request) -> Answer | None:
    """Queue a request, and wait for its answer."""
    answer: asyncio.Future[Answer | None] = asyncio.get_running_loop().create_future()
    _waiting.put_nowait((request, answer))
    return await answer


async def run() -> None:
    """Answer the queued requests, one batch at a time, until cancelled."""
    while True:
        batch = [await _waiting.get()]
        for _ in range(TURNS_TO_GATHER):
            await asyncio.sleep(0)
        batch += [_waiting.get_nowait() for _ in range(_waiting.qsize())]
        answers: list[Answer | None] = []
        try:
            answers = await database_sync_to_async(answer_all)([request for request, _ in batch])
        finally:  # If the batch failed, its sockets must not wait for ever.
            for number, (request, awaited) in enumerate(batch):
                if not awaited.cancelled():
                    awaited.set_result(answers[number] if answers else failure(request))
