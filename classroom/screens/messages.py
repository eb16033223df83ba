"""Reading what a browser sends."""

import json
from typing import Any, TypeVar

from classroom.refusals import RefusalError, Why, require

Json = dict[str, Any]
T = TypeVar("T", str, int)

LONGEST_KEY = 64
LARGEST_NUMBER = 2**31 - 1


def parse(text: str | None) -> Json:
    try:
        message = json.loads(text or "")
    except (ValueError, RecursionError):
        raise RefusalError(Why.MALFORMED) from None
    if not isinstance(message, dict):
        raise RefusalError(Why.MALFORMED)
    return message


def field(message: Json, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RefusalError(Why.MALFORMED)
    require(not isinstance(value, int) or 0 <= value <= LARGEST_NUMBER, Why.MALFORMED)
    return value


def key(message: Json) -> str:
    """The sender's own name for a command, so that sending it again does no harm."""
    value = field(message, "key", str)
    require(0 < len(value) <= LONGEST_KEY and value.isascii() and value.isprintable(), Why.MALFORMED)
    return value


def texts(message: Json, name: str) -> list[str]:
    values = message.get(name)
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise RefusalError(Why.MALFORMED)
    return values
