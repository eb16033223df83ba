"""What all screens share: every message gets an answer, and every view is whole and has a version."""

import logging
from abc import ABC, abstractmethod

from django.conf import settings
from django.db import DatabaseError
from django.utils import translation

from classroom import announcing, presence
from classroom.models import Session, Status
from classroom.refusals import RefusalError, Why, require
from classroom.room import Room
from classroom.screens import messages, orders
from classroom.screens.messages import Json

logger = logging.getLogger(__name__)


class Screen(ABC):
    device: int | None = None

    def __init__(self, session: Session, *, is_teacher: bool) -> None:
        self.session = session.pk
        self.language = session.language
        self.is_teacher = is_teacher
        self.audiences = {announcing.EVERYONE, announcing.ROOM}
        self.shown: int | None = None  # The version last sent. The next view has the events since.

    def speak(self, language: str | None) -> None:
        """Use another language than the room's, if it is one that we have."""
        if language in dict(settings.LANGUAGES):
            self.language = str(language)

    @abstractmethod
    def draw(self, room: Room) -> Json:
        """This audience's part of the view, with its `version`. Raises `GONE` if it may no longer look."""

    def latest_version(self, session: Session) -> int | None:
        """None if there is no telling without drawing the view."""
        return session.version

    def obey(self, message: Json) -> None:
        require(messages.field(message, "do", str) in orders.ORDERS, Why.MALFORMED)
        require(self.is_teacher, Why.NOT_YOURS)
        orders.obey(self.session, message)

    def show(self) -> Json:
        with translation.override(self.language):
            try:
                room = Room(self._read_session())
                view = self._frame(room) | self.draw(room)
            except RefusalError as refusal:
                return _refused(refusal.why)
        self.shown = view["version"]
        return {"view": view}

    def answer(self, text: str | None) -> Json:
        answer: Json = {}
        with translation.override(self.language):
            try:
                message = messages.parse(text)
                if message.get("do") == "ping":
                    return self._heartbeat(message.get("version"))
                if "id" in message:
                    answer["id"] = messages.field(message, "id", int)
                self.obey(message)
            except RefusalError as refusal:
                answer |= _refused(refusal.why)
            except DatabaseError:
                logger.exception("A command in session %s was not stored", self.session)
                return answer | _refused(Why.FAILED)
        return answer | self.show()

    def arrive(self) -> Json:
        presence.notice(self.session, self.device)
        return self.show()

    def catch_up(self) -> Json | None:
        """A new view, unless the last one sent is still the latest."""
        session = Session.objects.filter(pk=self.session).first()
        return None if session and self.shown == self.latest_version(session) else self.show()

    def _heartbeat(self, version: object) -> Json:
        presence.notice(self.session, self.device)
        session = self._read_session()
        if version is not None and version == self.latest_version(session):
            return {"version": version, "clock": _clock(session)}
        return self.show()

    def _read_session(self) -> Session:
        try:
            return Session.objects.get(pk=self.session)
        except Session.DoesNotExist:
            raise RefusalError(Why.GONE) from None

    def _frame(self, room: Room) -> Json:
        session = room.session
        return {
            "status": session.status,
            "preset": session.preset,
            "is_muted": session.is_muted,
            "clock": _clock(session),
            "orders": orders.open_to(room) if self.is_teacher else [],
        }


def _clock(session: Session) -> Json:
    return {"now": session.now(), "running": session.status == Status.PLAYING}


def _refused(why: Why) -> Json:
    return {"refused": why.value, "message": str(why.label)}
