"""A summary as CSV for a Polish Excel: a byte-order mark, semicolons and decimal commas."""

import csv
import io

from django.utils.translation import gettext as _

from classroom.reports.summary import Row


def as_csv(rows: list[Row]) -> bytes:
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
            _text(row.name),
            row.team,
            row.pawn.table,
            row.effort.confirmed,
            row.effort.passed,
            _decimal(row.minutes),
            _decimal(row.led_minutes),
            sum(row.kit.values()),
            "" if row.knighted_minute is None else _decimal(row.knighted_minute),
        ]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _text(name: str) -> str:
    """Prefix an apostrophe unless a name begins with a letter, so Excel sees no formula, number or date."""
    return name if name[:1].isalpha() else f"'{name}"


def _decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", ",")
