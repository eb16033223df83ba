"""Writes a workbook's numbers, times and truth values as a spreadsheet shows them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import time, timedelta
from fractions import Fraction

# The parts of a number format: a currency, quoted text, an escaped sign, padding or a colour, and digits.
FORMAT_PART = re.compile(
    r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|[_*].|\[[^\]]*\]|([#0?][#0?,./ ]*(?<! ))|(.)'
)
LARGEST_DENOMINATOR = 1000


@dataclass(frozen=True)
class Notation:
    """What depends on the spreadsheet's language. A workbook does not store that, so its text has to tell."""

    decimal_mark: str = "."
    truths: tuple[str, str] = ("FALSE", "TRUE")

    @classmethod
    def of(cls, values: Iterable[object]) -> "Notation":
        text = " ".join({value for value in values if isinstance(value, str)}).lower()
        if re.search(r"[ąćęłńóśźż]|\b(ile|czy|jest|pytanie)\b", text):
            return cls(",", ("FAŁSZ", "PRAWDA"))
        return cls(",") if re.search(r"[\u0400-\u04ff]", text) else cls()


def shown(value: object, number_format: str, notation: Notation) -> str:
    match value:
        case None:
            return ""
        case bool():
            return notation.truths[value]
        case int() | float():
            return _number(value, number_format.partition(";")[0], notation)
        case time():
            return _clock(value.hour * 3600 + value.minute * 60 + value.second, number_format)
        case timedelta():
            return _clock(round(value.total_seconds()), number_format)
    return str(value)


def _number(value: float, number_format: str, notation: Notation) -> str:
    """Write a number with its format's decimals, per cent sign and unit, as in "2,50 zł"."""
    parts = FORMAT_PART.findall(number_format)
    patterns = [pattern for *_, pattern, _sign in parts if pattern]
    if len(patterns) != 1:
        return f"{value:.15g}".replace(".", notation.decimal_mark)
    if any(sign == "%" for *_, sign in parts):
        value *= 100
    digits = _digits(abs(value), patterns[0]).replace(".", notation.decimal_mark)
    return "-" * (value < 0) + "".join(digits if part[3] else "".join(part) for part in parts).strip()


def _digits(value: float, pattern: str) -> str:
    if "/" in pattern:
        fraction = Fraction(value).limit_denominator(LARGEST_DENOMINATOR)
        whole, rest = divmod(fraction, 1)
        return f"{whole} {rest}" if whole and rest and " " in pattern else str(fraction)
    decimals = pattern.partition(".")[2]
    if "#" in decimals:
        return f"{round(value, len(decimals)):.15g}"
    return f"{value:0{pattern.count('0')}.{decimals.count('0')}f}"


def _clock(seconds: int, number_format: str) -> str:
    hours, minutes, seconds = seconds // 3600, seconds // 60 % 60, seconds % 60
    if "AM/PM" in number_format:
        return f"{(hours - 1) % 12 + 1}:{minutes:02} {'AM' if hours < 12 else 'PM'}"
    return f"{hours:0{1 + ('hh' in number_format.lower())}}:{minutes:02}" + f":{seconds:02}" * bool(seconds)
