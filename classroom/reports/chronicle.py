"""What a class, and each of its children, has done over all its lessons. It reads results, and no game."""

from dataclasses import dataclass

from django.db.models import F, QuerySet, Sum

from classroom.models import Castle, ListedPupil, Result, SchoolClass, Session

LESSONS_IN_THE_TABLE = 40
MOVED_MINUTES = (F("seconds") + F("led_seconds")) / 60


@dataclass(frozen=True)
class Line:
    """One child's line in the table. Its minutes are of movement, confirmed or together."""

    child: ListedPupil
    minutes: float  # In all the class's lessons.
    recent: list[float | None]  # The minutes in each of `Chronicle.recent`. None where they did not play.


@dataclass(frozen=True)
class Chronicle:
    lessons: int
    minutes: float
    confirmed_minutes: float  # Of all children, as is the next.
    led_minutes: float
    castles: list[Castle]  # Oldest first.
    recent: list[Session]  # The table's lessons, newest first.
    lines: list[Line]


def chronicle_of(school_class: SchoolClass) -> Chronicle:
    """Return a class's totals and table. A lesson is a session in which a child has a result."""
    results = Result.objects.of_children().filter(pawn__session__school_class=school_class)
    played = school_class.sessions.filter(pk__in=results.values("pawn__session"))
    lessons = list(played.only("school_class", "created_at", "lesson_time"))
    seconds = results.aggregate(
        confirmed=Sum(F("seconds") * F("children"), default=0.0),
        led=Sum(F("led_seconds") * F("children"), default=0.0),
    )
    recent = lessons[:LESSONS_IN_THE_TABLE]
    return Chronicle(
        lessons=len(lessons),
        minutes=sum(lesson.lesson_time for lesson in lessons) / 60,
        confirmed_minutes=seconds["confirmed"] / 60,
        led_minutes=seconds["led"] / 60,
        castles=list(Castle.standing().filter(session__school_class=school_class)),
        recent=recent,
        lines=_lines(school_class, results, recent),
    )


def lessons_of(child: ListedPupil) -> list[Result]:
    """Return a child's results, newest first."""
    results = Result.objects.of_children().filter(pawn__pupils__listed=child)
    return list(
        results.select_related("pawn__session").order_by("-pawn__session__created_at", "-pawn__session__pk")
    )


def _lines(school_class: SchoolClass, results: QuerySet[Result], recent: list[Session]) -> list[Line]:
    sums = results.values_list("pawn__pupils__listed").annotate(moved=Sum(MOVED_MINUTES))
    totals: dict[int, float] = dict(sums)
    cells = results.filter(pawn__session__in=recent).values_list(
        "pawn__pupils__listed", "pawn__session", MOVED_MINUTES
    )
    moved = {(child, lesson): minutes for child, lesson, minutes in cells}
    return [
        Line(child, totals.get(child.pk, 0), [moved.get((child.pk, lesson.pk)) for lesson in recent])
        for child in school_class.pupils.all()
    ]
