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
from classroom.refusals import RefusalCode, require
from classroom.store.snapshot import SessionSnapshot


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
    def version(self, snapshot: SessionSnapshot) -> int:
        """Of what this screen shows. Raises `GONE` if it may no longer look."""

    @abstractmethod
    def draw(self, snapshot: SessionSnapshot) -> Json:
        """This audience's part of the view."""

    def obey(self, message: Json) -> Tap | None:
        require(messages.field(message, "do", str) in registry.ORDERS, RefusalCode.MALFORMED)
        require(self.is_teacher, RefusalCode.NOT_YOURS)
        registry.obey(self.session, message, self.version)
        return None

    def show(self, snapshot: SessionSnapshot) -> Json:
        session, version = snapshot.session, self.version(snapshot)
        with translation.override(self.language):
            view = {
                "version": version,
                "status": session.status,
                "preset": session.preset,
                "is_muted": session.is_muted,
                "clock": clock(session),
                "orders": registry.open_to(snapshot) if self.is_teacher else [],
                **self.draw(snapshot),
            }
        self.shown = version
        return view


def clock(session: Session) -> Json:
    return {"now": session.now(), "running": session.status == Status.PLAYING}
