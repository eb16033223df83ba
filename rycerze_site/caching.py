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
        patience = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
        self._shared = RedisCache(url, {"OPTIONS": patience})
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


def _passed_on(method: str) -> Callable[..., Any]:
    return lambda self, *args, **kwargs: self._stores.ask(method, *args, **kwargs)


class RedisOrMemoryCache(BaseCache):
    """The cache backend. While Redis is down, each process tracks presence and wrong codes on its own."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._stores = _stores(url)

    add = _passed_on("add")
    get = _passed_on("get")
    get_many = _passed_on("get_many")
    has_key = _passed_on("has_key")
    set = _passed_on("set")
    set_many = _passed_on("set_many")
    touch = _passed_on("touch")
    incr = _passed_on("incr")
    delete = _passed_on("delete")
    clear = _passed_on("clear")
