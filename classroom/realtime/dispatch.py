"""Every message gets an answer: the new view, or a coded refusal with the current one."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from itertools import groupby
from operator import attrgetter

from django.db import transaction
from django.utils import translation

from classroom.commands import playing
from classroom.realtime import limits, messages
from classroom.realtime.messages import Json
from classroom.refusals import RefusalError, Why, require
from classroom.screens.base import Screen, clock
from classroom.store import presence, sql
from classroom.store.snapshot import Room, room_at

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

    @property
    def shows_life(self) -> bool:
        return self.text is Nudge.ARRIVED or self.message.get("do") == "ping"


def answer_all(letters: list[Letter]) -> list[Json | None]:
    """The answer to each, or None where there is nothing new to say."""
    for letter in letters:
        with _refusing([letter]):
            _open(letter)
    if alive := [letter for letter in letters if letter.shows_life and not letter.why]:
        with _refusing(alive):
            screens = [letter.screen for letter in alive]
            presence.notice({s.session for s in screens}, [s.device for s in screens if s.device])
    if tapped := [letter for letter in letters if letter.tap]:
        with _refusing(tapped), transaction.atomic():  # One wait for the disk serves them all.
            _take_taps(tapped)
    pulses = cache(lambda: sql.read_pulses({letter.screen.session for letter in letters}))
    read = cache(lambda session: room_at(session, pulses().get(session)))
    return [_answer(letter, read) for letter in letters]


@contextmanager
def _refusing(letters: list[Letter]) -> Iterator[None]:
    """Whatever goes wrong, the screens hear of it and stay connected."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, RefusalError):
            logger.exception("Session %s could not be read or written", letters[0].screen.session)
        for letter in letters:
            letter.why = error.why if isinstance(error, RefusalError) else Why.FAILED


def _open(letter: Letter) -> None:
    """Obey any command but a tap, which waits for the others that came with it."""
    screen = letter.screen
    if isinstance(letter.text, str):
        is_allowed = limits.allowance(screen.sender).take()
        letter.message = messages.parse(letter.text)
        require(is_allowed, Why.TOO_FAST)
        if not letter.shows_life:
            letter.tap = screen.obey(letter.message)


def _take_taps(letters: list[Letter]) -> None:
    """Sessions are locked in the order of their ids, so that two processes cannot deadlock."""
    of_session = attrgetter("screen.session")
    for session, together in groupby(sorted(letters, key=of_session), of_session):
        with _refusing(tapped := list(together)):
            refusals = playing.tap_all(session, [letter.tap for letter in tapped if letter.tap])
            for letter, why in zip(tapped, refusals, strict=True):
                letter.why = why


def _answer(letter: Letter, read: Callable[[int], Room]) -> Json | None:
    if letter.why not in (Why.TOO_FAST, Why.FAILED):
        with _refusing([letter]):
            return _with_view(letter, read(letter.screen.session))
    return _addressed(letter)


def _with_view(letter: Letter, room: Room) -> Json | None:
    screen, message = letter.screen, letter.message
    version = screen.version(room)
    if letter.text is Nudge.BEHIND and screen.shown == version:
        return None
    if message.get("do") == "ping" and message.get("version") == version and not screen.shows_presence:
        return _addressed(letter) | {"version": version, "clock": clock(room.session)}
    return _addressed(letter) | {"view": screen.show(room)}


def _addressed(letter: Letter) -> Json:
    answer = {"id": letter.message["id"]} if "id" in letter.message else {}
    if letter.why:
        with translation.override(letter.screen.language):
            answer |= {"refused": letter.why.value, "message": str(letter.why.label)}
    return answer
