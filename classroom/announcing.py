"""Telling screens that something has changed. They fetch the view themselves, so a lost word is harmless."""

import logging

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from game.rules import Pace
from game.state import State

EVERYONE = "everyone"
ROOM = "room"  # The classroom screen and the dashboard.

logger = logging.getLogger(__name__)


def group(session: int) -> str:
    return f"session.{session}"


def table(number: int) -> str:
    return f"table {number}"


def pawn(number: int, index: int) -> str:
    return f"pawn {number}.{index}"


def concerned(number: int, before: State, after: State) -> set[str]:
    """Who should see a step at once. When all play together, classmates' moves wait for the heartbeat."""
    is_private = after.setup.rules.pace is Pace.TOGETHER and (
        before.stage,
        before.bell,
        len(before.pawns),
    ) == (after.stage, after.bell, len(after.pawns))
    if not is_private:
        return {ROOM, table(number)}
    return {ROOM, *(pawn(number, n) for n, old in enumerate(before.pawns) if old != after.pawns[n])}


def announce(session: int, audiences: set[str]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async_to_sync(layer.group_send)(group(session), {"type": "changed", "audiences": sorted(audiences)})
    except Exception:  # The change is stored, so it must not be reported as failed.
        logger.exception("Screens of session %s must wait for their next heartbeat", session)
