"""Who is online. It is kept in the cache, outside any game, and lapses when heartbeats stop."""

from collections.abc import Iterable

from django.core.cache import cache

LAPSES_AFTER_SECONDS = 7  # Two missed heartbeats, and some slack.


def notice(sessions: Iterable[int], devices: Iterable[int]) -> None:
    """Record a heartbeat: mark these sessions as watched and these devices as online."""
    keys = [*(f"watched:{session}" for session in sessions), *(f"online:{device}" for device in devices)]
    cache.set_many(dict.fromkeys(keys, True), LAPSES_AFTER_SECONDS)


def is_watched(session: int) -> bool:
    return cache.has_key(f"watched:{session}")


def online(devices: Iterable[int]) -> set[int]:
    keys = {f"online:{device}": device for device in devices}
    return {keys[key] for key in cache.get_many(keys)}
