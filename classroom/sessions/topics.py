"""What a session's topic is called."""

from django.utils.translation import gettext

from classroom.models import Session
from game.riddles.topics import TOPICS


def topic_name(session: Session) -> str:
    """Return the name of a session's topic or set in the active language, or "" if it has none."""
    if session.topic in TOPICS:
        return gettext(TOPICS[session.topic].name)
    if session.question_set:
        return session.question_set.name
    return gettext("The teacher’s own questions") if session.topic else ""
