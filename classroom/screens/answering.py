"""Every message gets an answer: the new view, or a coded refusal with the current one."""

import logging
from dataclasses import dataclass, field
from enum import Enum, auto

from django.utils import translation

from classroom import limits, presence
from classroom.commands import playing
from classroom.refusals import RefusalError, Why, require
from classroom.room import Room, read_room
from classroom.screens import messages
from classroom.screens.base import Screen, clock
from classroom.screens.messages import Json

logger = logging.getLogger(__name__)


class Nudge(Enum):
    """Reasons to speak to a screen that has said nothing."""

    ARRIVED = auto()
    BEHIND = auto()


@dataclass
class Letter:
    screen: Screen
    text: str | Nudge
    message: Json = field(default_factory=dict)
    tap: playing.Tap | None = None
    why: Why | None = None


def answer_all(letters: list[Letter]) -> list[Json | None]:
    """Answer screens of one session. None means that there is nothing new to say."""
    session = letters[0].screen.session
    try:
        for letter in letters:
            _open(letter)
        if tapped := [(letter, letter.tap) for letter in letters if letter.tap]:
            refusals = playing.tap_all(session, [tap for _, tap in tapped])
            for (letter, _), why in zip(tapped, refusals, strict=True):
                letter.why = why
        room = read_room(session)
        return [_reply(letter, room) for letter in letters]
    except RefusalError as refusal:
        return [_refusal(letter, refusal.why) for letter in letters]
    except Exception:  # A full disk, or a database that is away. The screens must hear of it, and stay.
        logger.exception("Session %s could not be read or written", session)
        return [_refusal(letter, Why.FAILED) for letter in letters]


def _open(letter: Letter) -> None:
    """Obey any command but a tap, which waits for the others that came with it."""
    screen = letter.screen
    try:
        if isinstance(letter.text, str):
            is_allowed = limits.allowance(screen.sender).take()
            letter.message = messages.parse(letter.text)
            require(is_allowed, Why.TOO_FAST)
        if letter.text is Nudge.ARRIVED or letter.message.get("do") == "ping":
            presence.notice(screen.session, screen.device)
        elif letter.text is not Nudge.BEHIND:
            letter.tap = screen.obey(letter.message)
    except RefusalError as refusal:
        letter.why = refusal.why


def _reply(letter: Letter, room: Room) -> Json | None:
    screen, message = letter.screen, letter.message
    if letter.why is Why.TOO_FAST:
        return _refusal(letter, letter.why)
    try:
        version = screen.version(room)
    except RefusalError as refusal:
        return _refusal(letter, refusal.why)
    if letter.text is Nudge.BEHIND and screen.shown == version:
        return None
    if message.get("do") == "ping" and message.get("version") == version and not screen.shows_presence:
        return {"version": version, "clock": clock(room.session)}
    answer = _refusal(letter, letter.why) if letter.why else _addressed(letter)
    return answer | {"view": screen.show(room)}


def _addressed(letter: Letter) -> Json:
    return {"id": letter.message["id"]} if "id" in letter.message else {}


def _refusal(letter: Letter, why: Why) -> Json:
    with translation.override(letter.screen.language):
        return _addressed(letter) | {"refused": why.value, "message": str(why.label)}
