"""Adding and taking away: from two dice to two-digit numbers."""

from dataclasses import replace
from random import Random
from typing import ClassVar

from game.riddles.counting_on import in_leaps, in_ones, in_tens_and_ones
from game.riddles.pictures import Picture, column, marked, row, scaled, text
from game.riddles.riddle import Riddle
from game.riddles.teaching_aids import (
    MINUS,
    THINGS,
    counted_places,
    number_line,
    over_equation,
    rods,
    ten_frames,
)
from game.riddles.topic import Illustration, Reading, Topic
from game.riddles.wrong_numbers import swapped_digits, wrong_numbers
from game.texts import gettext_noop as _

DICE, ADD, TAKE = "dice", "add", "take"
FIRST, SECOND = THINGS["shield"], THINGS["coin"]
# For each step, the pairs that are added. Taking away undoes one: 8 + 3 gives 11 - 3.
PAIRS = (
    [(a, b) for a in range(1, 7) for b in range(1, 7)],
    [(a, b) for a in range(1, 10) for b in range(1, 7) if a + b <= 10],
    [(a, b) for a in range(2, 10) for b in range(2, 10) if a + b > 10],
    [(a, b) for a in range(21, 90) for b in (*range(3, 10), 20, 30, 40, 50) if a + b <= 100],
    [(a, b) for a in range(12, 80) for b in range(12, 50) if a + b <= 100 and b % 10],
)
CHOICES_WITHIN = (range(1, 14), range(1, 12), range(1, 21), range(1, 101), range(1, 101))


class Sums(Topic):
    key = "sums"
    name = _("Adding and taking away")
    reading = Reading.DIGITS
    steps = (
        _("adding the dots on two dice"),
        _("adding and taking away within 10"),
        _("adding and taking away across ten, within 20"),
        _("adding and taking away ones or whole tens, within 100"),
        _("adding and taking away two-digit numbers, within 100"),
    )
    first_steps: ClassVar = {6: 1, 7: 2, 8: 3, 9: 4}
    area = _("Mathematics: numbers and calculating")
    aims = (
        _("The child adds by counting on, and takes away by counting back."),
        _("The child crosses ten in two steps, by first reaching a whole ten."),
        _("The child splits a two-digit number into tens and ones to calculate with it."),
    )
    register_line = _("Adding and taking away: mental arithmetic in a movement game.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        kind = DICE if step == 1 else generator.choice((ADD, TAKE))
        a, b = generator.choice(PAIRS[step - 1])
        a, answer = (a + b, a) if kind == TAKE else (a, a + b)
        slip = generator.choice((1, 10)) if step > 3 and answer > 20 else 1
        mistakes = _mistakes(kind, a, b, answer)
        wrong = wrong_numbers(generator, answer, CHOICES_WITHIN[step - 1], mistakes=mistakes, slip=slip)
        return Riddle.of(kind, step, answer, wrong, numbers=(a, b))

    def question(self, riddle: Riddle) -> Illustration:
        a, b = riddle.numbers
        words = {
            DICE: _("How many dots altogether?"),
            ADD: _("What is %(a)s plus %(b)s?"),
            TAKE: _("What is %(a)s minus %(b)s?"),
        }
        return Illustration(_picture(riddle, "?"), words[riddle.kind], {"a": a, "b": b})

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        a, b = riddle.numbers
        if riddle.kind == ADD and a < 10 < a + b:
            return _making_ten(riddle)
        hint = _counting_the_rest(riddle) if riddle.kind == TAKE and a <= 20 else _jumping(riddle)
        if int(wrong) == (a + b if riddle.kind == TAKE else a - b):
            words = _("Look at the sign: take away.") if riddle.kind == TAKE else _("Look at the sign: add.")
            return Illustration(hint.picture, words)
        return hint

    def solution(self, riddle: Riddle) -> Illustration:
        return Illustration(_picture(riddle, riddle.answer))

    def chant(self, riddle: Riddle) -> list[str]:
        return [str(beat) for beat in in_tens_and_ones(*_way(riddle))]

    def details(self, riddle: Riddle) -> dict[str, str]:
        return {"equation": _equation(riddle, "?").replace(MINUS, "-")}


def _mistakes(kind: str, a: int, b: int, answer: int) -> list[int]:
    if kind == DICE:
        return [max(a, b)]  # Counting one die only.
    mistakes = [a + b if kind == TAKE else a - b, swapped_digits(answer)]
    if kind == ADD and a % 10 + b % 10 >= 10:
        mistakes.append(answer - 10)  # Losing the carried ten.
    if kind == TAKE and a % 10 < b % 10:
        # Keeping the borrowed ten, and taking the smaller digit from the bigger: 13 - 5 = 12.
        mistakes += [answer + 10, (a // 10 - b // 10) * 10 + b % 10 - a % 10]
    return mistakes


def _way(riddle: Riddle) -> tuple[int, int]:
    """Return where counting starts and ends. Small sums start from the bigger number."""
    a, b = riddle.numbers
    if riddle.kind == TAKE:
        return a, a - b
    return max(a, b) if a < 10 else a, a + b


def _equation(riddle: Riddle, result: str) -> str:
    a, b = riddle.numbers
    return f"{a} {MINUS if riddle.kind == TAKE else '+'} {b} = {result}"


def _dice(riddle: Riddle, result: str) -> Picture:
    a, b = riddle.numbers
    return row({"kind": "die", "pips": a}, text("+"), {"kind": "die", "pips": b}, text(f"= {result}"))


def _picture(riddle: Riddle, result: str) -> Picture:
    a, b = riddle.numbers
    equation = _equation(riddle, result)
    if riddle.kind == DICE:
        return _dice(riddle, result)
    if a > 20 or b > 10:
        sign = text(MINUS if riddle.kind == TAKE else "+")
        return over_equation(row(rods(a), sign, rods(b)), equation)
    if riddle.kind == TAKE:
        frames = ten_frames([*[FIRST] * (a - b), *[marked(FIRST, "crossed")] * b], 10 if a <= 10 else 20)
    elif a + b <= 10:
        frames = ten_frames([*[FIRST] * a, *[SECOND] * b])
    else:
        frames = [*ten_frames([FIRST] * a), *ten_frames([SECOND] * b)]
    return over_equation(row(*frames), equation, 1.7 if len(frames) > 1 else 1.3)


def _counting_the_rest(riddle: Riddle) -> Illustration:
    """Show the question's frames with what is left numbered."""
    a, b = riddle.numbers
    frames = ten_frames([*counted_places(a - b), *[marked(FIRST, "crossed")] * b], 10 if a <= 10 else 20)
    picture = over_equation(row(*frames), _equation(riddle, "?"), 1.7 if len(frames) > 1 else 1.3)
    return Illustration(picture, _("Count what is left."))


def _jumping(riddle: Riddle) -> Illustration:
    """Show jumps on a number line, under the sum with the number that they start from first."""
    start, end = _way(riddle)
    b = abs(end - start)
    if max(start, end) <= 10 or riddle.kind == DICE:
        stops, words = in_ones(start, end), _("Count on from the bigger number.")
    elif b % 10 == 0:
        stops, words = in_tens_and_ones(start, end), _("Jump in tens.")
    elif len(stops := in_leaps(start, end)) == 1:
        stops, words = in_ones(start, end), _("Jump in ones.")
    else:
        words = _("First the tens, then the ones.") if b > 10 else _("Jump to a whole ten first.")
    in_order = replace(riddle, numbers=(start, b))
    asked = _dice(in_order, "?") if riddle.kind == DICE else text(_equation(in_order, "?"))
    size = max(1, len(stops) / 4)  # A long line is drawn smaller, and the sum should not shrink with it.
    return Illustration(column(scaled(asked, size), number_line([start, *stops], "?")), words)


def _making_ten(riddle: Riddle) -> Illustration:
    """Show the fuller frame filled up from the other."""
    a, b = riddle.numbers
    moved, left = 10 - max(a, b), a + b - 10
    fuller, other = (FIRST, SECOND) if a >= b else (SECOND, FIRST)
    full = ten_frames([*[fuller] * max(a, b), *[marked(other, "lit")] * moved])
    rest = ten_frames([other] * left)
    frames, parts = ([*full, *rest], f"10 + {left}") if a >= b else ([*rest, *full], f"{left} + 10")
    picture = over_equation(row(*frames), _equation(riddle, f"{parts} = ?"), 1.2)
    return Illustration(picture, _("Make ten first."))


TOPIC = Sums()
