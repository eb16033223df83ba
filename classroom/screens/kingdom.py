"""The view of a class's kingdom."""

from django.utils.translation import gettext

from classroom.models import Status
from classroom.screens import view_types as view
from classroom.store.snapshot import SessionSnapshot
from game.chapters import CHAPTERS, following


def on_screen(snapshot: SessionSnapshot) -> view.Kingdom | None:
    """Return the kingdom for the screen that all see, before and after a lesson with a chapter."""
    today = snapshot.session.chapter
    if not today or snapshot.status not in (Status.LOBBY, Status.ENDED):
        return None
    built: view.Building = {
        "chapter": today,
        "name": gettext(CHAPTERS[today].building),
        "choice": None,
        "stones": sum(game.state.stones for game in snapshot.games.values()),
        "flags": 0,
        "flowers": 0,
        "lights": 0,
    }
    return {
        "buildings": [built] if snapshot.games else [],
        "today": today,
        "next": following(today),
        "rank": {"number": 0, "name": gettext("Pages")},
    }
