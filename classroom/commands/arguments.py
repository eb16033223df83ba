"""Read a command's arguments from a browser's message. A missing or mistyped one is refused as malformed."""

from typing import Any

from classroom.refusals import RefusalCode, RefusalError, require

Message = dict[str, Any]

LONGEST_KEY = 64
LARGEST_NUMBER = 2**31 - 1


def number(message: Message, name: str) -> int:
    value = message.get(name)
    if type(value) is not int or not 0 <= value <= LARGEST_NUMBER:  # isinstance would accept true and false.
        raise RefusalError(RefusalCode.MALFORMED)
    return value


def text(message: Message, name: str) -> str:
    value = message.get(name)
    if not isinstance(value, str):
        raise RefusalError(RefusalCode.MALFORMED)
    return value


def texts(message: Message, name: str) -> list[str]:
    values = message.get(name)
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise RefusalError(RefusalCode.MALFORMED)
    return values


def key(message: Message) -> str:
    """Read the idempotency key, which makes it harmless to send a command again."""
    value = text(message, "key")
    require(0 < len(value) <= LONGEST_KEY and value.isascii() and value.isprintable(), RefusalCode.MALFORMED)
    return value
