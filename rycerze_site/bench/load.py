"""The load: every tablet taps about every three seconds, and then whole classes tap at once."""

import asyncio
import gc
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

from rycerze_site.bench import usage
from rycerze_site.bench.classes import Class
from rycerze_site.bench.client import Client

SECONDS_BETWEEN_TAPS = (2, 4)
SECONDS_BETWEEN_BURSTS = 0.3
BURSTS_A_SECOND_OF_PLAY = 3  # With too few, the 95th centile is just the worst burst.
FEWEST_BURSTS = 5


@dataclass
class Tally:
    taps: list[float] = field(default_factory=list)  # Seconds from a tap to its answer.
    boards: list[float] = field(default_factory=list)  # Seconds until the classroom screen shows a tap.
    bursts: list[float] = field(default_factory=list)  # As `taps`, when a whole class taps at once.
    bytes: int = 0  # Sent to all screens while the taps were timed.
    cores: float | None = None  # CPU cores that the server kept busy meanwhile.
    accepted: int = 0
    unanswered: int = 0


class Classroom:
    def __init__(self, tally: Tally, tablets: list[Client], board: Client, dashboard: Client) -> None:
        self.tally, self.tablets, self.board = tally, tablets, board
        self.screens = [*tablets, board, dashboard]
        self._unshown: list[tuple[int, float]] = []
        board.on_view = self._note_shown

    async def tap(self, tablet: Client, times: list[float]) -> None:
        if (tap := tablet.next_tap()) is None:
            return
        sent = perf_counter()
        answer = await tablet.ask(tap)
        if answer is None or answer.get("refused") == "failed":
            self.tally.unanswered += 1
        elif "refused" not in answer:
            times.append(perf_counter() - sent)
            self.tally.accepted += 1
            if tablet.view and times is self.tally.taps:
                self._unshown.append((tablet.view["version"], sent))
                self._note_shown()

    async def keep_tapping(self, tablet: Client, until: float) -> None:
        pause = tablet.random.uniform(0, sum(SECONDS_BETWEEN_TAPS) / 2)
        while perf_counter() + pause < until:
            await asyncio.sleep(pause)
            await self.tap(tablet, self.tally.taps)
            pause = tablet.random.uniform(*SECONDS_BETWEEN_TAPS)

    def _note_shown(self) -> None:
        shown = self.board.view["version"]
        self.tally.boards += [perf_counter() - sent for version, sent in self._unshown if version <= shown]
        self._unshown = [(version, sent) for version, sent in self._unshown if version > shown]


async def play(origin: str, server: int, classes: list[Class], seconds: float) -> Tally:
    """Run the load against a server and return the measurements. `server` is its process id."""
    tally, random = Tally(), Random(0)
    rooms = [await connect(origin, each, tally, random) for each in classes]
    screens = [screen for room in rooms for screen in room.screens]
    gc.disable()  # Or the bots' own pauses would be timed, and would flatter the ratio to the floor.

    before, until = sum(screen.bytes for screen in screens), perf_counter() + seconds
    idle = usage.cpu_seconds(server)
    await asyncio.gather(*(room.keep_tapping(tablet, until) for room in rooms for tablet in room.tablets))
    tally.bytes = sum(screen.bytes for screen in screens) - before
    if idle is not None and (busy := usage.cpu_seconds(server)) is not None:
        tally.cores = round((busy - idle) / seconds, 4)

    for burst in range(max(FEWEST_BURSTS, int(seconds * BURSTS_A_SECOND_OF_PLAY))):
        await asyncio.sleep(SECONDS_BETWEEN_BURSTS)
        room = rooms[burst % len(rooms)]
        await asyncio.gather(*(room.tap(tablet, tally.bursts) for tablet in room.tablets))

    gc.enable()
    await asyncio.gather(*(screen.close() for screen in screens))
    return tally


async def connect(origin: str, seated: Class, tally: Tally, random: Random) -> Classroom:
    endpoints = [seated.board, seated.dashboard, *seated.tablets]
    screens = await asyncio.gather(
        *(Client.open(origin, endpoint, Random(random.random())) for endpoint in endpoints)
    )
    await asyncio.gather(*(screen.ask({"do": "hello"}) for screen in screens))  # Its answer follows the view.
    return Classroom(tally, screens[2:], *screens[:2])
