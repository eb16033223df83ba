"""The one timer in each process. Deadlines are in the stored games, so a restart loses none."""

import asyncio
import logging

from channels.db import database_sync_to_async

from classroom.commands import forgetting, playing
from classroom.models import Session, Status

TICKS_AN_HOUR = 3600

logger = logging.getLogger(__name__)


async def run() -> None:
    while True:
        await _expire_names()
        for _ in range(TICKS_AN_HOUR):
            await asyncio.gather(asyncio.sleep(1), _tick_all())


async def _expire_names() -> None:
    try:
        await database_sync_to_async(forgetting.expire_names)()
    except Exception:
        logger.exception("Old names must wait for the next hour")


async def _tick_all() -> None:
    try:
        sessions = await database_sync_to_async(_running_sessions)()
    except Exception:
        logger.exception("The running sessions could not be read")
        return
    for session in sessions:
        try:
            await database_sync_to_async(playing.tick)(session)
        except Exception:  # One broken session must not stop the clock of the others.
            logger.exception("Session %s could not be advanced", session)


def _running_sessions() -> list[int]:
    return list(Session.objects.filter(status=Status.PLAYING).values_list("pk", flat=True))
