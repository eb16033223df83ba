"""The choices that several forms offer: topics, ages and exercises."""

from collections.abc import Iterable

from django.utils.translation import gettext

from classroom import labels
from classroom.models import QuestionSet, Session
from classroom.sessions import planning
from game.riddles.own import OWN
from game.riddles.topic import Reading, Topic
from game.riddles.topics import TOPICS

AGES = range(5, 10)

Choices = list[tuple[str, str]]


def value_of_set(pk: int) -> str:
    return f"{OWN}-{pk}"


def value_of(session: Session) -> str:
    """Return the choice that stands for a session's topic or set."""
    return value_of_set(session.question_set_id) if session.question_set_id else session.topic


def topic_choices(sets: Iterable[QuestionSet]) -> list[tuple[str, str | Choices]]:
    """List nothing, the topics, and the teacher's own sets. An empty group is left out."""
    pictures_only = [topic for topic in TOPICS.values() if topic.reading is Reading.NONE]
    groups = {
        gettext("No reading needed"): [_choice(topic) for topic in pictures_only],
        gettext("With digits or words"): [_choice(t) for t in TOPICS.values() if t not in pictures_only],
        gettext("Your own questions"): [(value_of_set(each.pk), each.name) for each in sets],
    }
    return [("", gettext("Nothing, only movement")), *((name, each) for name, each in groups.items() if each)]


def age_choices() -> list[tuple[int | str, str]]:
    return [("", gettext("Not given")), *((age, str(age)) for age in AGES)]


def exercise_choices() -> list[tuple[str, str]]:
    """List the exercises that can be left out, for a session or for one child."""
    return [
        (key, gettext(entry.name)) for key, entry in planning.exercises().items() if entry.may_be_switched_off
    ]


def _choice(topic: Topic) -> tuple[str, str]:
    return topic.key, f"{gettext(topic.name)} ({labels.ages_of(topic)})"
