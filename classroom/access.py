"""Who may open which screen. Pages and sockets both look sessions up here, so neither can forget to ask."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NoReturn

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare

from classroom.models import Device, Session
from classroom.screens.board import Board
from classroom.screens.dashboard import Dashboard
from classroom.screens.tablet import Tablet

DEVICE_COOKIE = "device"
BOARD_COOKIE = "board"


def fingerprint(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Visitor:
    teacher: int | None
    cookies: Mapping[str, str]

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        return cls(request.user.pk, request.COOKIES)

    def own_session(self, pk: int) -> Session:
        return get_object_or_404(Session, pk=pk, teacher=self.teacher or 0)

    def watched_session(self, pk: int) -> Session:
        session = get_object_or_404(Session, pk=pk)
        has_link = constant_time_compare(self.cookies.get(BOARD_COOKIE, ""), session.board_token)
        if not (has_link or self.owns(session)):
            raise Http404
        return session

    def owns(self, session: Session) -> bool:
        return session.teacher_id == self.teacher

    def dashboard(self, pk: int) -> Dashboard:
        return Dashboard(self.own_session(pk))

    def board(self, pk: int) -> Board:
        session = self.watched_session(pk)
        return Board(session, is_teacher=self.owns(session))

    def tablet(self, pk: int) -> Tablet:
        known_as = fingerprint(self.cookies.get(DEVICE_COOKIE, ""))
        device = get_object_or_404(Device, session=pk, fingerprint=known_as)
        return Tablet(device, is_teacher=self.owns(device.session))

    def nothing(self, anything: str) -> NoReturn:
        raise Http404
