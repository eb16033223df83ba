"""Parse the text that a browser sends."""

import json

from classroom.commands import arguments
from classroom.commands.arguments import Message
from classroom.realtime.limits import DEEPEST_NESTING
from classroom.refusals import RefusalCode, RefusalError


def parse(text: str) -> Message:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusalError(RefusalCode.MALFORMED) from None
    if not isinstance(message, dict) or not _is_shallow(message, DEEPEST_NESTING):
        raise RefusalError(RefusalCode.MALFORMED)
    if "id" in message:
        arguments.number(message, "id")  # Checked here, since the answer echoes it.
    return message


def _is_shallow(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in parts)
