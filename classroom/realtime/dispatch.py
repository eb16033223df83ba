"""Answer screens' messages, from sockets and polls alike: with the new view, or a coded refusal."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import TypedDict

from django.db import transaction
from django.utils import translation

from classroom.commands import playing
from classroom.commands.arguments import Message
from classroom.realtime import limits, messages
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.screens.base import Screen, clock
from classroom.screens.view_types import Clock, View
from classroom.store import presence, sql
from classroom.store.reading import snapshot_at
from classroom.store.snapshot import SessionSnapshot

logger = logging.getLogger(__name__)


class PushReason(Enum):
    """Why the server sends a view that the screen did not ask for."""

    CONNECTED = auto()
    BEHIND = auto()


class Answer(TypedDict, total=False):
    id: int  # The id of the message that it answers.
    view: View
    version: int  # With `clock`, in place of a view that the screen has already.
    clock: Clock
    refused: str
    message: str


@dataclass
class Request:
    """One message from a screen, or a push to it. The last three fields are filled in as it is handled."""

    screen: Screen
    text: str | PushReason
    message: Message = field(default_factory=dict)
    tap: playing.Tap | None = None
    refusal: RefusalCode | None = None

    @property
    def is_heartbeat(self) -> bool:
        return self.text is PushReason.CONNECTED or self.message.get("do") == "ping"


def answer_all(requests: list[Request]) -> list[Answer | None]:
    """Handle a batch, and return each request's answer, or None where there is nothing new to push."""
    for request in requests:
        with _refusing([request]):
            _parse_and_obey(request)
    if heartbeats := [request for request in requests if request.is_heartbeat and not request.refusal]:
        with _refusing(heartbeats):
            screens = [request.screen for request in heartbeats]
            presence.notice({s.session for s in screens}, [s.device for s in screens if s.device])
    if tapped := [request for request in requests if request.tap]:
        with _refusing(tapped), transaction.atomic():  # One commit for all, so one disk sync.
            _apply_taps(tapped)
    versions = cache(lambda: sql.read_versions({request.screen.session for request in requests}))
    read = cache(lambda session: snapshot_at(session, versions().get(session)))
    return [_answer(request, read) for request in requests]


def failure(request: Request) -> Answer:
    """Return the answer for a request whose whole batch failed."""
    request.refusal = RefusalCode.FAILED
    return _without_view(request)


@contextmanager
def _refusing(requests: list[Request]) -> Iterator[None]:
    """Turn any exception into a refusal of these requests, so that their screens stay connected."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, RefusalError):
            logger.exception("Session %s could not be read or written", requests[0].screen.session)
        for request in requests:
            request.refusal = error.code if isinstance(error, RefusalError) else RefusalCode.FAILED


def _parse_and_obey(request: Request) -> None:
    """Obey any command at once. A tap is only noted, to share a commit with the batch's other taps."""
    screen = request.screen
    if isinstance(request.text, str):
        is_allowed = limits.allowance(screen.sender).take()
        request.message = messages.parse(request.text)
        require(is_allowed, RefusalCode.TOO_FAST)
        if not request.is_heartbeat:
            request.tap = screen.obey(request.message)


def _apply_taps(requests: list[Request]) -> None:
    """Apply each session's taps. Sessions are locked in the order of their ids, which rules out deadlock."""
    of_session = attrgetter("screen.session")
    for session, together in groupby(sorted(requests, key=of_session), of_session):
        with _refusing(tapped := list(together)):
            refusals = playing.tap_all(session, [request.tap for request in tapped if request.tap])
            for request, refusal in zip(tapped, refusals, strict=True):
                request.refusal = refusal


def _answer(request: Request, read: Callable[[int], SessionSnapshot]) -> Answer | None:
    if request.refusal not in (RefusalCode.TOO_FAST, RefusalCode.FAILED):
        with _refusing([request]):
            return _with_view(request, read(request.screen.session))
    return _without_view(request)


def _with_view(request: Request, snapshot: SessionSnapshot) -> Answer | None:
    screen, message = request.screen, request.message
    version = screen.version(snapshot)
    if request.text is PushReason.BEHIND and screen.shown == version:
        return None
    if message.get("do") == "ping" and message.get("version") == version and not screen.shows_presence:
        return {**_without_view(request), "version": version, "clock": clock(snapshot)}
    return {**_without_view(request), "view": screen.show(snapshot)}


def _without_view(request: Request) -> Answer:
    answer: Answer = {"id": request.message["id"]} if "id" in request.message else {}
    if request.refusal:
        with translation.override(request.screen.language):
            answer["refused"], answer["message"] = request.refusal.value, str(request.refusal.label)
    return answer
