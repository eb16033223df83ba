"""A class's report for a period. It reads results, and no game or log, in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from classroom.models import ListedPupil, Pupil, Result, SchoolClass, Session, Status
from classroom.sessions.topics import name_of_topic, practised_at, topic_name
from game.riddles.topics import TOPICS

FIRST_MONTHS = (2, 9)  # Of the two terms, roughly as Polish schools have them.


@dataclass(frozen=True)
class Lesson:
    session: Session
    children: int
    moved_minutes: float  # Of the average child, confirmed or together.
    has_names: bool  # False if no result of it belongs to a listed child, as after its names expire.


@dataclass
class Practised:
    """A child's riddles in one topic. All the teacher's own sets count as one."""

    topic: str
    tried: int = 0
    right: int = 0  # At the first try.
    team_tried: int = 0
    team_right: int = 0
    with_class: int = 0  # Answered by the whole room, and scored for nobody.
    step: int | None = None  # Where their latest riddle of the period left them.

    @property
    def name(self) -> str:
        return name_of_topic(self.topic)

    @property
    def practises(self) -> str:
        return practised_at(self.topic, self.step)


@dataclass(frozen=True)
class Record:
    """What one child did in the period."""

    child: ListedPupil
    lessons: int
    crowns: int
    moved_minutes: float
    has_played_in_team: bool
    topics: list[Practised]  # In the order in which they first came up.


@dataclass(frozen=True)
class Term:
    since: date
    until: date
    lessons: list[Lesson]  # Oldest first.
    records: list[Record]  # In the list's order, which ranks nobody.
    has_running_lesson: bool  # Its play is in no figure until it ends.

    @property
    def moved_minutes(self) -> float | None:
        """The mean of the listed children who played, if any did."""
        minutes = [record.moved_minutes for record in self.records if record.lessons]
        return fmean(minutes) if minutes else None

    @property
    def topics(self) -> list[tuple[str, int]]:
        """Each topic's or set's name, with its number of lessons."""
        return list(Counter(topic_name(each.session) for each in self.lessons if each.session.topic).items())

    @property
    def lessons_without_names(self) -> int:
        return sum(not lesson.has_names for lesson in self.lessons)


def usual_period(school_class: SchoolClass, today: date) -> tuple[date, date]:
    """Return the days from the beginning of the term of the class's latest lesson, up to today."""
    results = Result.objects.of_children().filter(pawn__session__school_class=school_class)
    latest = school_class.sessions.filter(pk__in=results.values("pawn__session")).first()
    day = min(latest.created_at.date(), today) if latest else today
    firsts = (date(year, month, 1) for year in (day.year - 1, day.year) for month in FIRST_MONTHS)
    return max(first for first in firsts if first <= day), today


def term_of(school_class: SchoolClass, since: date, until: date) -> Term:
    """Return the report on the lessons that were opened on these days, both included, and have ended."""
    in_period = school_class.sessions.filter(created_at__date__range=(since, until))
    sessions = in_period.select_related("question_set").defer("question_set__stored_questions").in_bulk()
    results = Result.objects.of_children().filter(pawn__session__in=in_period).select_related("pawn")
    listed = Pupil.objects.filter(session__in=in_period, listed__isnull=False)
    members = defaultdict(list)
    for pawn, pupil, child in listed.values_list("pawn", "pk", "listed"):
        members[pawn].append((pupil, child))

    by_lesson, by_child = defaultdict(list), defaultdict(list)
    for result in results.order_by("pawn__session__created_at", "pawn__session_id"):
        if session := sessions.get(result.pawn.session_id):  # It may have been opened between the queries.
            by_lesson[session].append(result)
            for pupil, child in members[result.pawn_id]:
                by_child[child].append((session, result, pupil))
    lessons = [
        _lesson(session, own, has_names=any(members[result.pawn_id] for result in own))
        for session, own in by_lesson.items()
    ]
    records = [_record(each, by_child[each.pk]) for each in school_class.pupils.all()]
    is_running = any(each.status in (Status.PLAYING, Status.PAUSED) for each in sessions.values())
    return Term(since, until, lessons, records, has_running_lesson=is_running)


def _lesson(session: Session, results: Sequence[Result], *, has_names: bool) -> Lesson:
    children = sum(result.children for result in results)
    moved = sum((result.minutes + result.led_minutes) * result.children for result in results)
    return Lesson(session, children, moved / children, has_names)


def _record(child: ListedPupil, played: Sequence[tuple[Session, Result, int]]) -> Record:
    """Add up a child's results. Each comes with its session, and with their pupil's id in that."""
    topics: dict[str, Practised] = {}
    for session, result, pupil in played:
        if not (result.riddles_tried or result.room_riddles):
            continue
        practised = topics.setdefault(session.topic, Practised(session.topic))
        if session.has_teams:
            practised.team_tried += result.riddles_tried
            practised.team_right += result.riddles_right
        else:
            practised.tried += result.riddles_tried
            practised.right += result.riddles_right
        practised.with_class += result.room_riddles
        if session.topic in TOPICS:
            practised.step = result.steps.get(str(pupil), practised.step)
    return Record(
        child,
        lessons=len(played),
        crowns=sum(result.is_crowned for _, result, _ in played),
        moved_minutes=sum(result.minutes + result.led_minutes for _, result, _ in played),
        has_played_in_team=any(session.has_teams for session, _, _ in played),
        topics=list(topics.values()),
    )
