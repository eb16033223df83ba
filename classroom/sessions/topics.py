"""What a session's topic and its steps are called, in the active language."""

from django.utils.translation import gettext

from classroom.models import Session
from game.riddles.topics import TOPICS


def topic_name(session: Session) -> str:
    """Return the name of a session's topic or set, or "" if it has none."""
    if session.question_set:
        return session.question_set.name
    return name_of_topic(session.topic) if session.topic else ""


def name_of_topic(key: str) -> str:
    return gettext(TOPICS[key].name) if key in TOPICS else gettext("The teacher’s own questions")


def practised_at(key: str, step: int | None) -> str:
    """Return what a step practises, or "" if there is no such step. The teacher's own questions have none."""
    steps = dict(enumerate(TOPICS[key].steps, 1)) if key in TOPICS else {}
    return gettext(steps[step]) if step in steps else ""
