"""What all screens share. Every view is whole, has a version, and is built from an allow-list."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from django.conf import settings
from django.utils import translation

from classroom.commands import registry
from classroom.commands.playing import Tap
from classroom.models import Session, Status
from classroom.realtime import broadcast, messages
from classroom.realtime.messages import Json
from classroom.refusals import Why, require
from classroom.store.snapshot import Room


class Screen(ABC):
    device: int | None = None
    seconds_between_pushes = 0.2
    shows_presence = False  # Who is online changes without a new version.

    def __init__(self, session: Session, *, is_teacher: bool) -> None:
        self.session = session.pk
        self.language = session.language
        self.is_teacher = is_teacher
        self.audiences = {broadcast.EVERYONE, broadcast.ROOM}
        self.shown: int | None = None  # The version last sent. The next view has the events since.

    @property
    def sender(self) -> Hashable:
        """Whose limits apply."""
        return self.session, type(self).__name__, self.device, self.is_teacher

    def speak(self, language: str | None) -> None:
        """Use another language than the room's, if it is one that we have."""
        if language in dict(settings.LANGUAGES):
            self.language = str(language)

    @abstractmethod
    def version(self, room: Room) -> int:
        """Of what this screen shows. Raises `GONE` if it may no longer look."""

    @abstractmethod
    def draw(self, room: Room) -> Json:
        """This audience's part of the view."""

    def obey(self, message: Json) -> Tap | None:
        require(messages.field(message, "do", str) in registry.ORDERS, Why.MALFORMED)
        require(self.is_teacher, Why.NOT_YOURS)
        registry.obey(self.session, message, self.version)
        return None

    def show(self, room: Room) -> Json:
        session, version = room.session, self.version(room)
        with translation.override(self.language):
            view = {
                "version": version,
                "status": session.status,
                "preset": session.preset,
                "is_muted": session.is_muted,
                "clock": clock(session),
                "orders": registry.open_to(room) if self.is_teacher else [],
                **self.draw(room),
            }
        self.shown = version
        return view


def clock(session: Session) -> Json:
    return {"now": session.now(), "running": session.status == Status.PLAYING}
