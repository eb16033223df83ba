"""A cache for values that are worked out from one snapshot."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Memo:
    """A cache that builds each part of a view once, for all the screens that show it."""

    def __init__(self) -> None:
        self._built: dict[Hashable, Any] = {}

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        """Return the value under a key, building it on first use."""
        if key not in self._built:
            self._built[key] = build()
        built: T = self._built[key]
        return built

    def latest(self, key: Hashable, build: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Return the same object until the arguments change, so that a patch can skip it by identity."""
        kept: tuple[object, T] | None = self._built.get(key)
        if kept is None or kept[0] != arguments:
            kept = self._built[key] = arguments, build(*arguments)
        return kept[1]
