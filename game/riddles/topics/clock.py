"""Reading a clock with hands: whole hours, halves and quarters."""

from random import Random
from typing import ClassVar

from game.riddles.pictures import Picture, column, row, scaled, sprite, text
from game.riddles.pictures.number_pictures import Dial, Hand
from game.riddles.riddle import Riddle
from game.riddles.topic import Illustration, Reading, Topic
from game.riddles.wrong_numbers import wrong_numbers
from game.texts import gettext_noop as _

HOUR = 60
TIMES = range(1 * HOUR, 13 * HOUR)  # In minutes, from 1:00 to 12:59.
MINUTES = ((0,), (0, 30), (15, 30, 45))  # For each step.
BEATS = 4


class Clock(Topic):
    key = "clock"
    name = _("Telling the time")
    reading = Reading.DIGITS
    steps = (
        _("reading whole hours on a clock"),
        _("reading whole and half hours on a clock"),
        _("reading half and quarter hours on a clock"),
    )
    first_steps: ClassVar = {7: 1, 8: 2, 9: 3}
    area = _("Mathematics: money and time in everyday life")
    aims = (
        _("The child tells the hour hand from the minute hand."),
        _("The child reads whole hours, half hours and quarters on a clock with hands."),
        _("The child matches a clock with the time written in digits."),
    )
    register_line = _("Reading the clock: hours, half hours and quarters in a movement game.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        hour, minute = generator.randint(1, 12), generator.choice(MINUTES[step - 1])
        pointed_at = minute // 5 or 12
        mistakes = [
            pointed_at * HOUR + hour % 12 * 5,  # Mixing up the hands.
            hour * HOUR + pointed_at,  # Reading the long hand's numeral as the minutes.
        ]
        if step > 1:  # Taking the top for the bottom, or "past" for "to".
            mistakes.append(hour * HOUR + (minute + 30) % HOUR)
        time = hour * HOUR + minute
        wrong = wrong_numbers(generator, time, TIMES, mistakes=mistakes, slip=HOUR)
        return Riddle.of("read", step, _written(time), map(_written, wrong), numbers=(hour, minute))

    def question(self, riddle: Riddle) -> Illustration:
        return Illustration(row(_dial(riddle), text("? : ?")), _("What time is it?"))

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        hour, minute = riddle.numbers
        read_hour, read_minute = map(int, wrong.split(":"))
        is_misread: dict[Hand, bool] = {"minute": read_minute != minute, "hour": read_hour != hour}
        if all(is_misread.values()):
            words = _("The short hand shows the hour, and the long hand the minutes.")
        elif is_misread["hour"] and minute:
            words = _("Which number has the short hand passed?")
        elif is_misread["hour"]:
            words = _("The short hand shows the hour.")
        elif minute:
            words = _("Count in fives from the top to the long hand.")
        else:
            words = _("The long hand points up: a whole hour.")
        dial = _dial(riddle, *(hand for hand in is_misread if is_misread[hand]))
        return Illustration(row(dial, _under_hands("?", "?")), words)

    def solution(self, riddle: Riddle) -> Illustration:
        return Illustration(row(_dial(riddle), _under_hands(*riddle.answer.split(":"))))

    def chant(self, riddle: Riddle) -> list[str]:
        """Count up to the time in hours, half hours or quarters."""
        hour, minute = riddle.numbers
        stride = {0: HOUR, 30: 30}.get(minute, 15)
        return [_written(hour * HOUR + minute - stride * back) for back in reversed(range(BEATS))]


def _written(time: int) -> str:
    hour, minute = divmod(time, HOUR)
    return f"{hour % 12 or 12}:{minute:02}"


def _dial(riddle: Riddle, *marked: Hand) -> Dial:
    hour, minute = riddle.numbers
    rim = _minutes_before(minute) if "minute" in marked else []
    return {"kind": "dial", "hour": hour, "minute": minute, "marked": list(marked), "rim": rim}


def _minutes_before(minute: int) -> list[str]:
    """Return a rim with "?" at the long hand, after the fives or, for a whole hour, the other quarters."""
    written = range(5, minute, 5) if minute else range(15, HOUR, 15)
    return ["?" if each == minute else str(each) if each in written else "" for each in range(0, HOUR, 5)]


def _under_hands(hour: str, minute: str) -> Picture:
    """Return a time with each of its numbers under the hand that shows it."""
    short, long = (scaled(sprite("numbers", name), 1.3) for name in ("hour_hand", "minute_hand"))
    return row(
        column(short, text(hour)), column(scaled(text(""), 1.3), text(":")), column(long, text(minute))
    )


TOPIC = Clock()
