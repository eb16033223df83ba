"""A session's summary. It reports only what was confirmed, since the product cannot see movement."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext

from classroom.models import Pawn, Pupil, Session
from classroom.reports.chart import Chart, chart_of
from game import storage
from game.events import Confirmed, Event, Passed
from game.items import KIT
from game.lesson.ceremony import Honour, honours
from game.state import Effort, State

MOST_PASSED = 3


@dataclass(frozen=True)
class Row:
    """One pupil's results. A team's members share its figures, and a pawn with no pupil gets a row too."""

    pupil: Pupil | None
    pawn: Pawn
    knight: int | None  # Its place in the order of knighting, if that came before the closing.
    knighted_minute: float | None
    had_closing: bool
    kit: dict[str, bool]
    effort: Effort
    honour: Honour

    @property
    def name(self) -> str:
        return self.pupil.name if self.pupil else self.pawn.title

    @property
    def team(self) -> str:
        return self.pawn.title if self.pupil and self.pawn.session.has_teams else ""

    @property
    def minutes(self) -> float:
        return self.effort.seconds / 60

    @property
    def led_minutes(self) -> float:
        return self.effort.led_seconds / 60


@dataclass(frozen=True)
class Table:
    number: int
    rows: list[Row]  # Knights first, in order.


@dataclass(frozen=True)
class Avoided:
    """An exercise that children passed: how often, and out of how many answers."""

    name: str
    passed: int
    offered: int


@dataclass(frozen=True)
class Summary:
    """A session's results and totals. The totals count pawns, so a team's exercise counts once."""

    tables: list[Table]
    children: list[Row]  # Those whom the totals count.
    minutes: float
    knights: int
    confirmed: int
    passed: int
    moved_minutes: float
    chart: Chart | None
    avoided: list[Avoided]

    @property
    def rows(self) -> list[Row]:
        return [row for table in self.tables for row in table.rows]

    @property
    def leaves_out_practice(self) -> bool:
        return len(self.children) < len(self.rows)

    @property
    def finishers(self) -> list[Row]:
        return sorted((row for row in self.children if row.knight), key=lambda row: row.knighted_minute or 0)

    @property
    def longest_seconds(self) -> float:
        return max((row.effort.seconds for row in self.rows), default=0)


def tables_of(session: Session) -> list[Table]:
    """Return each table's results. Pawns are read before games, so that each is found in its game."""
    prefetch_related_objects([session], "pawns__pupils", "games")
    return [
        _table(game.table, game.state, [pawn for pawn in session.pawns.all() if pawn.table == game.table])
        for game in session.games.all()
    ]


def children_at(tables: list[Table]) -> list[Row]:
    """Return the tables' rows without practice pupils, unless there is nobody else."""
    rows = [row for table in tables for row in table.rows]
    return [row for row in rows if not row.pawn.is_practice] or rows


def summarise(session: Session) -> Summary:
    tables = tables_of(session)
    children = children_at(tables)
    pawns = {(row.pawn.table, row.pawn.index): row for row in children}
    answers = [(at, e) for at, table, e in _answers(session) if (table, e.pawn) in pawns]
    movement = [(at, answer.seconds) for at, answer in answers if isinstance(answer, Confirmed)]
    return Summary(
        tables=tables,
        children=children,
        minutes=session.lesson_time / 60,
        knights=sum(row.knight is not None for row in pawns.values()),
        confirmed=sum(row.effort.confirmed for row in pawns.values()),
        passed=sum(row.effort.passed for row in pawns.values()),
        moved_minutes=sum(row.minutes for row in pawns.values()),
        chart=chart_of(movement, session.lesson_time) if movement else None,
        avoided=_avoided([answer for _, answer in answers], session),
    )


def _table(number: int, state: State, seats: list[Pawn]) -> Table:
    rows = [
        Row(
            pupil=pupil,
            pawn=seat,
            knight=state.knights.index(index) + 1 if index in state.knights else None,
            knighted_minute=None if pawn.knighted_at is None else pawn.knighted_at / 60,
            had_closing=state.over and state.setup.rules.shape,
            kit={card: card in pawn.has for card in KIT},
            effort=pawn.effort,
            honour=honour,
        )
        for index, (seat, pawn, honour) in enumerate(zip(seats, state.pawns, honours(state), strict=False))
        if not seat.is_removed
        for pupil in _pupils_of(seat)
    ]
    rows.sort(key=lambda row: row.knight or inf)
    return Table(number, rows)


def _pupils_of(seat: Pawn) -> list[Pupil | None]:
    pupils: list[Pupil | None] = [*seat.pupils.all()]
    return pupils or [None]


def _answers(session: Session) -> Iterator[tuple[float, int | None, Confirmed | Passed]]:
    """Yield every Done and Pass in the log, with its lesson time and its table."""
    for at, table, events in session.log.values_list("lesson_time", "table", "events").iterator():
        for event in events:
            if event["kind"] in (Confirmed.kind, Passed.kind):
                yield at, table, storage.load(Event, event)


def _avoided(answers: list[Confirmed | Passed], session: Session) -> list[Avoided]:
    known = {key: entry for game in session.games.all() for key, entry in game.state.setup.exercises.items()}
    offered = Counter(answer.exercise for answer in answers)
    passed = Counter(answer.exercise for answer in answers if isinstance(answer, Passed) and answer.exercise)
    return [
        Avoided(gettext(known[key].name), count, offered[key])
        for key, count in passed.most_common(MOST_PASSED)
    ]
