"""The difference between two views. A socket carries these, since Safari 15 rules out compression.

A patch is either `[value]`, which replaces what was there, or an object of patches by key or index.
"""

from collections.abc import Iterable
from typing import Any


def patch(old: Any, new: Any) -> Any:
    """Return the patch that turns `old` into `new`."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        parts: Iterable[tuple[Any, Any]] = new.items()
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        parts = enumerate(new)
    else:
        return [new]
    return {
        str(key): patch(was, part) for key, part in parts if (was := old[key]) is not part and was != part
    }


def patched(old: Any, changes: Any) -> Any:
    """Return `old` with a patch applied."""
    if isinstance(changes, list):
        return changes[0]
    if isinstance(old, list):
        return [patched(part, changes[str(n)]) if str(n) in changes else part for n, part in enumerate(old)]
    return old | {key: patched(old[key], change) for key, change in changes.items()}
