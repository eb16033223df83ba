"""Reading what a browser sends."""

import json
from typing import Any, TypeVar

from classroom.realtime.limits import DEEPEST_NESTING
from classroom.refusals import RefusalCode, RefusalError, require

Json = dict[str, Any]
T = TypeVar("T")

LONGEST_KEY = 64
LARGEST_NUMBER = 2**31 - 1


def parse(text: str) -> Json:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusalError(RefusalCode.MALFORMED) from None
    if not isinstance(message, dict) or not _is_shallow(message, DEEPEST_NESTING):
        raise RefusalError(RefusalCode.MALFORMED)
    if "id" in message:
        field(message, "id", int)  # It is sent back, so it must be harmless.
    return message


def _is_shallow(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in parts)


def field(message: Json, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RefusalError(RefusalCode.MALFORMED)
    require(not isinstance(value, int) or 0 <= value <= LARGEST_NUMBER, RefusalCode.MALFORMED)
    return value


def key(message: Json) -> str:
    """The sender's own name for a command, so that sending it again does no harm."""
    value = field(message, "key", str)
    require(0 < len(value) <= LONGEST_KEY and value.isascii() and value.isprintable(), RefusalCode.MALFORMED)
    return value


def texts(message: Json, name: str) -> list[str]:
    values = message.get(name)
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise RefusalError(RefusalCode.MALFORMED)
    return values
