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
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.screens.base import Screen, clock
from classroom.store import presence, sql
from classroom.store.snapshot import SessionSnapshot, snapshot_at

logger = logging.getLogger(__name__)


class PushReason(Enum):
    """Reasons to speak to a screen that has said nothing."""

    ARRIVED = auto()
    BEHIND = auto()


@dataclass
class Request:
    screen: Screen
    text: str | PushReason
    message: Json = field(default_factory=dict)
    tap: playing.Tap | None = None
    code: RefusalCode | None = None

    @property
    def shows_life(self) -> bool:
        return self.text is PushReason.ARRIVED or self.message.get("do") == "ping"


def answer_all(requests: list[Request]) -> list[Json | None]:
    """The answer to each, or None where there is nothing new to say."""
    for request in requests:
        with _refusing([request]):
            _open(request)
    if alive := [request for request in requests if request.shows_life and not request.code]:
        with _refusing(alive):
            screens = [request.screen for request in alive]
            presence.notice({s.session for s in screens}, [s.device for s in screens if s.device])
    if tapped := [request for request in requests if request.tap]:
        with _refusing(tapped), transaction.atomic():  # One wait for the disk serves them all.
            _take_taps(tapped)
    pulses = cache(lambda: sql.read_versions({request.screen.session for request in requests}))
    read = cache(lambda session: snapshot_at(session, pulses().get(session)))
    return [_answer(request, read) for request in requests]


@contextmanager
def _refusing(requests: list[Request]) -> Iterator[None]:
    """Whatever goes wrong, the screens hear of it and stay connected."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, RefusalError):
            logger.exception("Session %s could not be read or written", requests[0].screen.session)
        for request in requests:
            request.code = error.code if isinstance(error, RefusalError) else RefusalCode.FAILED


def _open(request: Request) -> None:
    """Obey any command but a tap, which waits for the others that came with it."""
    screen = request.screen
    if isinstance(request.text, str):
        is_allowed = limits.allowance(screen.sender).take()
        request.message = messages.parse(request.text)
        require(is_allowed, RefusalCode.TOO_FAST)
        if not request.shows_life:
            request.tap = screen.obey(request.message)


def _take_taps(requests: list[Request]) -> None:
    """Sessions are locked in the order of their ids, so that two processes cannot deadlock."""
    of_session = attrgetter("screen.session")
    for session, together in groupby(sorted(requests, key=of_session), of_session):
        with _refusing(tapped := list(together)):
            refusals = playing.tap_all(session, [request.tap for request in tapped if request.tap])
            for request, code in zip(tapped, refusals, strict=True):
                request.code = code


def _answer(request: Request, read: Callable[[int], SessionSnapshot]) -> Json | None:
    if request.code not in (RefusalCode.TOO_FAST, RefusalCode.FAILED):
        with _refusing([request]):
            return _with_view(request, read(request.screen.session))
    return _addressed(request)


def _with_view(request: Request, snapshot: SessionSnapshot) -> Json | None:
    screen, message = request.screen, request.message
    version = screen.version(snapshot)
    if request.text is PushReason.BEHIND and screen.shown == version:
        return None
    if message.get("do") == "ping" and message.get("version") == version and not screen.shows_presence:
        return _addressed(request) | {"version": version, "clock": clock(snapshot.session)}
    return _addressed(request) | {"view": screen.show(snapshot)}


def _addressed(request: Request) -> Json:
    answer = {"id": request.message["id"]} if "id" in request.message else {}
    if request.code:
        with translation.override(request.screen.language):
            answer |= {"refused": request.code.value, "message": str(request.code.label)}
    return answer
