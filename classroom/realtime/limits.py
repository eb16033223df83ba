"""Limits on a browser's messages and sockets, well above real use. Each process keeps its own count."""

from collections.abc import Hashable
from functools import lru_cache
from time import monotonic

MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 100
SOCKETS_FOR_ONE = 8  # For one sender: a device, or all the holders of one link.
SOCKETS_FOR_A_SESSION = 150
DEEPEST_NESTING = 3


class Allowance:
    """A token bucket that limits one sender's rate of messages."""

    def __init__(self) -> None:
        self._left, self._counted_at = float(MESSAGES_AT_ONCE), monotonic()

    def take(self) -> bool:
        """Count one message, and return whether it is within the limit."""
        now = monotonic()
        self._left = min(MESSAGES_AT_ONCE, self._left + (now - self._counted_at) * MESSAGES_A_SECOND)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


@lru_cache(maxsize=16_384)
def allowance(sender: Hashable) -> Allowance:
    return Allowance()


def has_room_for_socket(sender: Hashable, others: list[Hashable]) -> bool:
    return len(others) < SOCKETS_FOR_A_SESSION and others.count(sender) < SOCKETS_FOR_ONE
