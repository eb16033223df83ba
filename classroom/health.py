"""Whether the services that a lesson needs are answering."""

import asyncio

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import Error
from redis import RedisError

from classroom.models import Session

PATIENCE_SECONDS = 2


def _database_answers() -> bool:
    try:
        Session.objects.exists()
    except Error:
        return False
    return True


@async_to_sync
async def _layer_answers() -> bool:
    layer = get_channel_layer()
    assert layer is not None
    try:
        await asyncio.wait_for(layer.group_send("health", {"type": "health"}), PATIENCE_SECONDS)
    except (OSError, RedisError):
        return False
    return True


CHECKS = {"database": _database_answers, "channel layer": _layer_answers}
