"""A topic's lesson plan: the game in a school lesson, with a few minutes before and after it."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil

from django.utils.translation import gettext

from classroom.reports.samples import Sample, sample_of_topic
from game.lesson.schedule import closing_seconds
from game.presets import CHAPTER_CEREMONY_SECONDS
from game.riddles.topic import Topic

USUAL_MINUTES = 25
JOINING_MINUTES = 5
WARM_UP_MINUTES = 1
CLOSING_MINUTES = ceil(closing_seconds(CHAPTER_CEREMONY_SECONDS) / 60)  # Every lesson has a chapter.
REVIEW_MINUTES = 5


@dataclass(frozen=True)
class Part:
    """A part of the lesson, between two minutes counted from its beginning."""

    begins: int
    ends: int
    name: str
    text: str


@dataclass(frozen=True)
class LessonPlan:
    topic: Topic
    game_minutes: int
    samples: list[Sample]  # One for each step.
    course: list[Part]


def plan_for(topic: Topic, game_minutes: int, language: str) -> LessonPlan:
    samples = [sample_of_topic(topic, step, language) for step in range(1, len(topic.steps) + 1)]
    return LessonPlan(topic, game_minutes, samples, _course(game_minutes))


def _course(game_minutes: int) -> list[Part]:
    return timetable(
        (
            JOINING_MINUTES,
            gettext("Getting ready"),
            gettext("Work out one riddle together. The children join the game, and each finds room to move."),
        ),
        (WARM_UP_MINUTES, gettext("Warm-up"), gettext("The classroom screen leads the whole class.")),
        (
            game_minutes - WARM_UP_MINUTES - CLOSING_MINUTES,
            gettext("Riddles and exercises"),
            gettext(
                "The children solve riddles, and follow each with an exercise. A wrong answer gets a hint "
                "and another try. Some riddles are for the whole room. The dashboard shows who needs you."
            ),
        ),
        (CLOSING_MINUTES, gettext("The finale"), gettext("A last exercise together, and the knighting.")),
        (
            REVIEW_MINUTES,
            gettext("Looking back"),
            gettext("Open the summary, and go through the hardest riddles with the class."),
        ),
    )


def timetable(*parts: tuple[int, str, str]) -> list[Part]:
    """Lay parts end to end. Each is its minutes, its name and its text."""
    times = pairwise(accumulate((minutes for minutes, _, _ in parts), initial=0))
    return [Part(*span, name, text) for span, (_, name, text) in zip(times, parts, strict=True)]
