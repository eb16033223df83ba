"""Recognises what a spreadsheet has made of what the teacher typed: a date of "3/4", or a number of "3,4"."""

import re
from collections.abc import Iterable

from classroom.imports.questions.problems import Problem
from classroom.imports.tables.rows import Row, Stored

MONTHS = {
    name: number
    for names in (
        "sty lut mar kwi maj cze lip sie wrz paź lis gru",
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "січ лют бер кві тра чер лип сер вер жов лис гру",  # noqa: RUF001
    )
    for number, name in enumerate(names.split(), 1)
}
MONTH = "|".join(MONTHS)
# How Excel writes into text a date that it made of two numbers: "03.kwi", "4-Mar" or "sty.50".
SHORT_DATE = re.compile(rf"(\d\d?)[-.]({MONTH})|(?:{MONTH})[-.]\d\d", re.IGNORECASE)
FULL_DATES = (
    re.compile(r"(?P<year>\d{4})-(\d\d)-(\d\d)(?: 00:00:00)?"),
    re.compile(r"(\d\d?)[./](\d\d?)[./](?P<year>\d{4})"),
)
ERROR = re.compile(r"#(?:[^\W\d_]{3,}(?:/0)?[!?]|N/[AD]!?)|#{5,}")
LETTERS = "abcdef"


def problem_in(row: Row, columns: Iterable[int]) -> Problem | None:
    """Return why one of these cells no longer has what was typed."""
    for column in columns:
        stored, text = row.stored.get(column), row[column]
        if stored is Stored.DATE or (stored is None and SHORT_DATE.fullmatch(text)):
            return Problem.DATE
        if stored is Stored.NO_RESULT or (stored is None and text.isupper() and ERROR.fullmatch(text)):
            return Problem.FORMULA
    return None


def answer_numbers(text: str) -> set[int] | None:
    """Read "3", "3,4" or "C", or return None. Their order is of no account, so a date gives them back too."""
    if (short := SHORT_DATE.fullmatch(text)) and short[1]:
        return {int(short[1]), MONTHS.get(short[2].lower(), 0)}
    for pattern in FULL_DATES:
        if full := pattern.fullmatch(text):
            numbers = {int(part) for part in full.groups() if len(part) <= 2}
            third = int(full["year"]) - 2000  # "1,2,3" becomes a day in 2003.
            return numbers | {third} if 0 < third <= len(LETTERS) else numbers
    items = re.split(r"[\s,;./&+)]+", re.sub(r"(?<=\d)[.,]?0+$(?<!^\d0)", "", text.lower()))
    items = [item for item in items if item not in ("", "i", "oraz", "and", "\u0456")]
    if not all(re.fullmatch(f"[0-9{LETTERS}]", item) for item in items):
        return None
    return {int(item) if item.isdigit() else LETTERS.index(item) + 1 for item in items}
