"""The one timer in each process. Deadlines are in the stored games, so a restart loses none."""

import asyncio
import logging
from collections.abc import Callable

from channels.db import database_sync_to_async
from django.db import transaction

from classroom.commands import forgetting, playing
from classroom.models import Session, Status

TICKS_AN_HOUR = 3600
SESSIONS_A_COMMIT = 20  # More would keep their taps waiting.

logger = logging.getLogger(__name__)


async def run() -> None:
    while True:
        await _try(forgetting.expire_names)
        for _ in range(TICKS_AN_HOUR):
            await asyncio.gather(asyncio.sleep(1), _try(_tick_all))


async def _try(chore: Callable[[], object]) -> None:
    try:
        await database_sync_to_async(chore)()
    except Exception:
        logger.exception("The ticker will try again")


def _tick_all() -> None:
    running = list(Session.objects.filter(status=Status.PLAYING).order_by("pk").values_list("pk", flat=True))
    for first in range(0, len(running), SESSIONS_A_COMMIT):
        with transaction.atomic():
            for session in running[first : first + SESSIONS_A_COMMIT]:
                try:
                    playing.tick(session)
                except Exception:  # One broken session must not stop the clock of the others.
                    logger.exception("Session %s could not be advanced", session)
