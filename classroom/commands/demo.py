"""A session that is ready to start, for `rycerze demo`."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.urls import reverse

from classroom.commands import opening, seating
from classroom.models import MOST_PAWNS, Session, Teacher
from classroom.store.transaction import writing
from game.presets import Preset

# No form accepts a space in a user name, so this is never a real teacher's.
TEACHER = "demo teacher"


def prepare(preset: Preset, practice: int, language: str, topic: str = "", chapter: str = "") -> Session:
    teacher, _ = Teacher.objects.get_or_create(username=TEACHER, defaults={"password": make_password(None)})
    session = Session(
        teacher=teacher,
        preset=preset,
        language=language,
        printed=preset is Preset.TABLES and not (topic or chapter),
        topic=topic,
        chapter=chapter,
    )
    # On the whiteboard nobody joins, so the visitor's own teams are made here.
    opening.create(session, teams=min(MOST_PAWNS[preset] - practice, max(1, 4 - practice)))
    with writing(session.pk, "practice") as write:
        for _pupil in range(practice):
            seating.add_practice_pupil(write)
    return session


def paths(session: Session) -> dict[str, str]:
    """Return the paths of the demo's join page, classroom screen and dashboard."""
    return {
        "join": f"{reverse('join')}?code={session.code}",
        "board": reverse("board-link", args=[session.board_token]),
        "dashboard": reverse("demo-link", args=[settings.RYCERZE_DEMO_TOKEN]),
    }
