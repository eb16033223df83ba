"""A summary as CSV for a Polish Excel: a byte-order mark, semicolons and decimal commas."""

import csv
import io
from math import inf

from django.utils.translation import gettext as _

from classroom.reports.rows import Row


def as_csv(rows: list[Row]) -> bytes:
    """Return the file. Its rows go table by table, with knights first.

    A name is the session's own copy, so a lesson from the first release exports as it did then.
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
        ]
        for row in sorted(rows, key=_position)
    )
    return file.getvalue().encode("utf-8-sig")


def _position(row: Row) -> tuple[int, float]:
    return row.pawn.table, inf if row.result.knighted_at is None else row.result.knighted_at


def _text(name: str) -> str:
    """Prefix an apostrophe unless a name begins with a letter, so Excel sees no formula, number or date."""
    return name if name[:1].isalpha() else f"'{name}"


def _decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", ",")
