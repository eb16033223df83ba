"""The one timer in each process. Deadlines are in the stored games, so a restart loses none.

Whichever process first finds a session due takes it, so more workers share the ticks and add none.
"""

import asyncio
import logging
from collections.abc import Callable

from channels.db import database_sync_to_async
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.commands import deletion, playing
from classroom.models import Session, Status

SECONDS_BETWEEN_LOOKS = 0.25
DUE_AFTER_SECONDS = 1 - SECONDS_BETWEEN_LOOKS / 2
LOOKS_AN_HOUR = round(3600 / SECONDS_BETWEEN_LOOKS)
SESSIONS_A_COMMIT = 10  # More would keep their taps waiting.

logger = logging.getLogger(__name__)


async def run() -> None:
    while True:
        await _try(deletion.expire_names)
        for _ in range(LOOKS_AN_HOUR):
            await asyncio.gather(asyncio.sleep(SECONDS_BETWEEN_LOOKS), _try(tick_due))


async def _try(chore: Callable[[], object]) -> None:
    try:
        await database_sync_to_async(chore)()
    except Exception:
        logger.exception("The ticker will try again")


def tick_due() -> None:
    found = list(_due())
    for first in range(0, len(found), SESSIONS_A_COMMIT):
        with transaction.atomic():
            batch = _due().filter(pk__in=found[first : first + SESSIONS_A_COMMIT])
            for session in batch.select_for_update(skip_locked=True):
                try:
                    playing.tick(session)
                except Exception:  # One broken session must not stop the clock of the others.
                    logger.exception("Session %s could not be advanced", session)


def _due() -> QuerySet[Session, int]:
    now = timezone.now().timestamp()
    recently = (now - DUE_AFTER_SECONDS, now + DUE_AFTER_SECONDS)  # Both ways, since a clock can be set back.
    running = Session.objects.filter(status=Status.PLAYING).exclude(ticked_at__range=recently)
    return running.order_by("pk").values_list("pk", flat=True)
