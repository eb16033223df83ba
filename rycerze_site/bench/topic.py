"""What a topic adds to a tap: two classes, one with riddles, tap by turns on an otherwise idle server."""

import asyncio
from random import Random
from time import perf_counter

from rycerze_site.bench.classes import Class
from rycerze_site.bench.load import Tally, connect

TOPIC = "sums"
SECONDS_BETWEEN_PAIRS = 0.03


async def time_taps(origin: str, classes: list[Class], seconds: float) -> list[list[float]]:
    """Return the seconds that each class's taps took. A slow moment of the machine's slows them all."""
    random = Random(0)
    rooms = [await connect(origin, each, Tally(), random) for each in classes]
    times: list[list[float]] = [[] for _ in rooms]
    until = perf_counter() + seconds
    while perf_counter() < until:
        await asyncio.sleep(SECONDS_BETWEEN_PAIRS)
        able = [[tablet for tablet in room.tablets if tablet.next_tap()] for room in rooms]
        for index in random.sample(range(len(rooms)), len(rooms)) if all(able) else ():
            await rooms[index].tap(random.choice(able[index]), times[index])
    await asyncio.gather(*(screen.close() for room in rooms for screen in room.screens))
    return times
