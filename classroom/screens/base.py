"""What all screens share: who is looking, their language, and the common part of every view."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from django.conf import settings
from django.utils import translation

from classroom.commands import arguments, registry
from classroom.commands.arguments import Message
from classroom.commands.playing import Tap
from classroom.models import Session, Status
from classroom.refusals import RefusalCode, require
from classroom.screens.valley import vote
from classroom.screens.view_types import Clock, View
from classroom.store import audiences
from classroom.store.snapshot import SessionSnapshot
from game.chapters import CHAPTERS
from game.steering import may


class Screen(ABC):
    """One open page of a session. It builds that page's views, and takes its commands."""

    device: int | None = None
    seconds_between_pushes = 0.2
    shows_presence = False  # Who is online changes without a new version.

    def __init__(self, session: Session, *, is_teacher: bool) -> None:
        self.session = session.pk
        self.language = session.language
        self.is_teacher = is_teacher
        self.audiences = {audiences.EVERYONE, audiences.ROOM}
        self.shown: int | None = None  # The version last sent. The next view has the events since.

    @property
    def sender(self) -> Hashable:
        """The key under which its messages and sockets are counted against the limits."""
        return self.session, type(self).__name__, self.device, self.is_teacher

    def set_language(self, language: str | None) -> None:
        """Use another language than the session's, if it is one that we have."""
        if language in dict(settings.LANGUAGES):
            self.language = str(language)

    @abstractmethod
    def version(self, snapshot: SessionSnapshot) -> int:
        """Return the version of what this screen shows, or refuse as `gone` if it has lost access."""

    @abstractmethod
    def draw(self, snapshot: SessionSnapshot, common: View) -> View:
        """Return the whole view: `common`, and this screen's own fields."""

    def obey(self, message: Message) -> Tap | None:
        """Carry out a command. A tap is returned instead, for the caller to apply with others."""
        require(arguments.text(message, "do") in registry.ORDERS, RefusalCode.MALFORMED)
        require(self.is_teacher, RefusalCode.NOT_YOURS)
        registry.obey(self.session, message, self.version)
        return None

    def show(self, snapshot: SessionSnapshot) -> View:
        """Build the view in this screen's language, and remember its version as shown."""
        session = snapshot.session
        orders = registry.open_orders(snapshot) if self.is_teacher else []
        winner = _vote_winner(snapshot) if "correct_vote" in orders else None
        has_vote = "vote" in orders or winner is not None
        with translation.override(self.language):
            common: View = {
                "version": self.version(snapshot),
                "status": snapshot.status,
                "preset": session.preset,
                "is_muted": session.is_muted,
                "is_quiet": session.quiet,
                "clock": clock(snapshot),
                "orders": orders,
                "vote_options": vote(CHAPTERS[session.chapter])["options"] if has_vote else [],
                "vote_winner": winner,
            }
            view = self.draw(snapshot, common)
        self.shown = view["version"]
        return view


def _vote_winner(snapshot: SessionSnapshot) -> int | None:
    return next(game.state.choice for game in snapshot.games.values() if "correct_vote" in may(game.state))


def clock(snapshot: SessionSnapshot) -> Clock:
    at = snapshot.at
    return {"now": at.now(), "running": at.status == Status.PLAYING, "since_end": at.since_end()}
