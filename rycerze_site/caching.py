"""A Redis cache that falls back to local memory, so that a lesson goes on while Redis is down."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

PATIENCE_SECONDS = 0.5
SECONDS_BETWEEN_TRIES = 2

logger = logging.getLogger(__name__)


class _Stores:
    def __init__(self, url: str) -> None:
        timeouts = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
        self._shared = RedisCache(url, {"OPTIONS": timeouts})
        self._own = LocMemCache(url, {"OPTIONS": {"MAX_ENTRIES": 20_000}})
        self._next_try = 0.0

    def ask(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self._next_try:  # A Redis that hangs must not hold up every heartbeat.
            try:
                return getattr(self._shared, method)(*args, **kwargs)
            except RedisError:
                logger.exception("Redis is away, so each process keeps its own cache")
                self._next_try = time.monotonic() + SECONDS_BETWEEN_TRIES
        return getattr(self._own, method)(*args, **kwargs)


_stores = cache(_Stores)  # Django makes a backend for each request. They share one pool of connections.


def _delegate(method: str) -> Callable[..., Any]:
    return lambda self, *args, **kwargs: self._stores.ask(method, *args, **kwargs)


class RedisOrMemoryCache(BaseCache):
    """The cache backend. While Redis is down, each process tracks presence and wrong codes on its own."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._stores = _stores(url)

    add = _delegate("add")
    get = _delegate("get")
    get_many = _delegate("get_many")
    has_key = _delegate("has_key")
    set = _delegate("set")
    set_many = _delegate("set_many")
    touch = _delegate("touch")
    incr = _delegate("incr")
    delete = _delegate("delete")
    clear = _delegate("clear")
