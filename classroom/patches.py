"""The difference between two views. A socket carries these, since Safari 15 rules out compression.

A patch is either `[value]`, which replaces what was there, or an object of patches by key or index.
"""

from typing import Any


def patch(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: patch(old[key], part) for key, part in new.items() if _differ(old[key], part)}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return {str(n): patch(old[n], part) for n, part in enumerate(new) if _differ(old[n], part)}
    return [new]


def patched(old: Any, changes: Any) -> Any:
    if isinstance(changes, list):
        return changes[0]
    if isinstance(old, list):
        return [patched(part, changes[str(n)]) if str(n) in changes else part for n, part in enumerate(old)]
    return old | {key: patched(old[key], change) for key, change in changes.items()}


def _differ(old: Any, new: Any) -> bool:
    return old is not new and old != new
