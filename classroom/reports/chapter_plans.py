"""A chapter's plan: the legend before the game, and a talk about it afterwards."""

from dataclasses import dataclass

from django.utils.translation import gettext

from classroom.reports.lesson_plans import CLOSING_MINUTES, JOINING_MINUTES, REVIEW_MINUTES, Part, timetable
from game.chapters import Chapter

READING_MINUTES = 3
OPENING_MINUTES = 2  # The story's pictures and the warm-up.


@dataclass(frozen=True)
class ChapterPlan:
    chapter: Chapter
    game_minutes: int
    course: list[Part]


def plan_for(chapter: Chapter, game_minutes: int) -> ChapterPlan:
    course = timetable(
        (
            READING_MINUTES,
            gettext("The legend"),
            gettext("Read it aloud, before the tablets are handed out."),
        ),
        (
            JOINING_MINUTES - READING_MINUTES,
            gettext("Getting ready"),
            gettext("The children join the game, and each finds room to move."),
        ),
        (OPENING_MINUTES, gettext("Warm-up"), gettext("The story in three pictures, then everyone moves.")),
        (
            game_minutes - OPENING_MINUTES - CLOSING_MINUTES,
            gettext("The journey"),
            gettext("Every exercise adds a stone. About halfway, the class votes."),
        ),
        (
            CLOSING_MINUTES,
            gettext("The finale"),
            gettext("A last exercise, the legend’s ending and the knighting."),
        ),
        (REVIEW_MINUTES, gettext("Looking back"), gettext("Sit down together, and ask the three questions.")),
    )
    return ChapterPlan(chapter, game_minutes, course)
