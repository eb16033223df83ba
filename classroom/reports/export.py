"""A summary as CSV for a Polish Excel: a byte-order mark, semicolons and decimal commas."""

import csv
import io
from math import inf

from django.utils.translation import gettext as _

from classroom.models import Session
from classroom.reports.rounding import rounded
from classroom.reports.rows import Row
from classroom.sessions.topics import name_of_topic


def as_csv(session: Session, rows: list[Row]) -> bytes:
    """Return the file. Its rows go table by table, with knights first.

    A name is the session's own copy, so a lesson from the first release exports as it did then.
    Only a lesson with a topic has the columns of riddles, which come last.
    """
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";")
    writer.writerow(
        [
            _("Pupil"),
            _("Team"),
            _("Table"),
            _("Exercises confirmed"),
            _("Exercises passed"),
            _("Minutes confirmed"),
            _("Minutes together"),
            _("Cards"),
            _("Knighted after (min)"),
            *(_riddle_headings() if session.topic else ()),
        ]
    )
    writer.writerows(
        [
            _text(row.pupil.name if row.pupil else row.name),
            row.team,
            row.pawn.table,
            row.result.confirmed,
            row.result.passed,
            _decimal(row.result.minutes),
            _decimal(row.result.led_minutes),
            len(row.result.kit),
            "" if row.result.knighted_at is None else _decimal(row.result.knighted_at / 60),
            *(_riddles(session, row) if session.topic else ()),
        ]
        for row in sorted(rows, key=_position)
    )
    return file.getvalue().encode("utf-8-sig")


def _riddle_headings() -> list[str]:
    return [
        _("Topic"),
        _("Riddles tried"),
        _("Right at the first try"),
        _("Answered by"),
        _("Step reached"),
        _("The class’s riddles"),
    ]


def _riddles(session: Session, row: Row) -> list[object]:
    """Return a row's riddles. A set's name comes after other words, so Excel sees no formula or date."""
    topic, result = name_of_topic(session.topic), row.result
    answerer = _("Team") if session.has_teams else _("Pupil")
    return [
        f"{topic}: {session.question_set.name}" if session.question_set else topic,
        result.riddles_tried,
        result.riddles_right,
        answerer if result.riddles_tried else "",
        row.step or "",
        result.room_riddles,
    ]


def _position(row: Row) -> tuple[int, float]:
    return row.pawn.table, inf if row.result.knighted_at is None else row.result.knighted_at


def _text(name: str) -> str:
    """Prefix an apostrophe unless a name begins with a letter, so Excel sees no formula, number or date."""
    return name if name[:1].isalpha() else f"'{name}"


def _decimal(number: float) -> str:
    return str(rounded(number, 1)).replace(".", ",")
