"""A session's summary. It keeps confirmed minutes apart from the rest, since nothing can see movement."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.db import OperationalError
from django.utils.translation import gettext

from classroom import names
from classroom.commands.results import played_pawns
from classroom.models import DAMAGE, Game, LessonQuestions, Session, Status
from classroom.reports.chart import Chart, chart_of
from classroom.reports.hardest import HardRiddle, hardest_of
from classroom.reports.rounding import rounded
from classroom.reports.rows import Row, rows_of
from classroom.screens.riddles import illustrator_for
from game import storage
from game.events import Confirmed, Event, Passed, RiddleAnswered

MOST_PASSED = 3


@dataclass(frozen=True)
class Avoided:
    """An exercise that children passed: how often, and out of how many answers."""

    name: str
    passed: int
    offered: int


@dataclass(frozen=True)
class Summary:
    """A session's rows and totals. A team's exercise counts once, and its minutes for each member."""

    rows: list[Row]  # By name, which ranks nobody.
    is_whole: bool  # False if a game cannot be read, and so some rows are missing.
    has_whole_log: bool  # If not, there is no chart, and no list of exercises or riddles.
    minutes: float
    children: int
    knights: int
    confirmed: int
    passed: int
    confirmed_minutes: float  # Of the average child, as is the next.
    led_minutes: float
    chart: Chart | None
    avoided: list[Avoided]
    riddles_tried: int  # By children and teams.
    room_riddles: int  # At the table that had the most.
    can_show_riddles: bool  # False once the teacher's own questions have been deleted.
    hardest: list[HardRiddle]

    @property
    def moved_minutes(self) -> float:
        """The sum of the two kinds as they are shown, so that the headline adds up."""
        return float(rounded(self.confirmed_minutes, 1) + rounded(self.led_minutes, 1))

    @property
    def is_rehearsal(self) -> bool:
        return any(row.pawn.is_practice for row in self.rows)


def summarise(session: Session) -> Summary:
    rows = [row for row in rows_of(session) if row.result.children]
    games, is_open = list(session.games.all()), session.status != Status.ENDED
    unstored = played_pawns(session.pk).filter(result=None)
    results = {(row.pawn.table, row.pawn.index): row.result for row in rows}
    children = sum(result.children for result in results.values())
    illustrator = illustrator_for(session.topic, LessonQuestions.of(session.pk))
    try:
        logged = [
            (at, e, results[table, e.pawn])
            for at, table, e in _answers(session)
            if (table, e.pawn) in results
        ]
        riddles = [e for _, e, _ in logged if isinstance(e, RiddleAnswered)]
        hardest, has_whole_log = hardest_of(riddles, illustrator) if illustrator else [], True
    except (*DAMAGE, OperationalError):  # SQLite raises the last for text that is not UTF-8.
        logged, hardest, has_whole_log = [], [], False
    movement = [(at, e.seconds * result.children) for at, e, result in logged if isinstance(e, Confirmed)]
    return Summary(
        rows=sorted(rows, key=lambda row: names.plain_key(row.name)),
        is_whole=all(game.is_readable for game in games) if is_open else not unstored.exists(),
        has_whole_log=has_whole_log,
        minutes=session.lesson_time / 60,
        children=children,
        knights=sum(result.children for result in results.values() if result.is_crowned),
        confirmed=sum(result.confirmed for result in results.values()),
        passed=sum(result.passed for result in results.values()),
        confirmed_minutes=sum(each.minutes * each.children / children for each in results.values()),
        led_minutes=sum(each.led_minutes * each.children / children for each in results.values()),
        chart=chart_of(movement, session.lesson_time) if movement else None,
        avoided=_avoided([e for _, e, _ in logged if not isinstance(e, RiddleAnswered)], games),
        riddles_tried=sum(result.riddles_tried for result in results.values()),
        room_riddles=max((result.room_riddles for result in results.values()), default=0),
        can_show_riddles=illustrator is not None,
        hardest=hardest,
    )


def _answers(session: Session) -> Iterator[tuple[float, int, Confirmed | Passed | RiddleAnswered]]:
    """Yield every Done, Pass and answer to a riddle in the log, with its lesson time and its table."""
    for at, table, events in session.log.values_list("lesson_time", "table", "events").iterator():
        for event in events:
            if table and event["kind"] in (Confirmed.kind, Passed.kind, RiddleAnswered.kind):
                yield at, table, storage.load(Event, event)


def _avoided(answers: list[Confirmed | Passed], games: list[Game]) -> list[Avoided]:
    setups = [game.state.setup for game in games if game.is_readable]
    known = {key: entry for setup in setups for key, entry in setup.exercises.items()}
    offered = Counter(answer.exercise for answer in answers)
    passed = Counter(
        a.exercise for a in answers if isinstance(a, Passed) and a.exercise and a.exercise in known
    )
    return [
        Avoided(gettext(known[key].name), count, offered[key])
        for key, count in passed.most_common(MOST_PASSED)
    ]
