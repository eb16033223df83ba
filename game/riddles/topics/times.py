"""Multiplying and dividing: from equal groups to the tables to 100, with sacks of coins."""

from random import Random
from typing import ClassVar

from game.riddles.pictures import Picture, column, grid, labelled, marked, row, scaled, sprite, text
from game.riddles.riddle import Riddle
from game.riddles.teaching_aids import ARROW, THINGS, number_line, over_equation, running_totals
from game.riddles.topic import Illustration, Reading, Topic
from game.riddles.wrong_numbers import swapped_digits, wrong_numbers
from game.texts import gettext_noop as _

GROUPS, TIMES, DIVIDE = "groups", "times", "divide"
# For each step: its kind, how many groups there may be, and how many in each.
STEPS = (
    (GROUPS, range(2, 6), (2, 3, 4, 5)),
    (TIMES, range(2, 11), (2, 5, 10)),
    (TIMES, range(2, 11), (3, 4)),
    (TIMES, range(2, 11), (6, 7, 8, 9)),
    (DIVIDE, range(2, 11), range(2, 11)),
)
SIGNS = ("×", "÷")
SCHOOL_SIGNS = {"pl": ("·", ":"), "uk": ("·", ":")}
KNOWN_GROUPS = 5  # Beyond so many, a hint starts from five times the number.


class Times(Topic):
    key = "times"
    name = _("Multiplying and dividing")
    reading = Reading.DIGITS
    steps = (
        _("multiplying as counting equal groups"),
        _("multiplying by 2, 5 and 10"),
        _("multiplying by 3 and 4"),
        _("multiplying by 6, 7, 8 and 9"),
        _("dividing within 100"),
    )
    first_steps: ClassVar = {8: 1, 9: 3}
    area = _("Mathematics: numbers and calculating")
    aims = (
        _("The child sees multiplying as adding equal groups."),
        _("The child counts in equal jumps, and uses a known product to find another."),
        _("The child divides by asking how many times one number fits into another."),
    )
    register_line = _("Multiplying and dividing within 100: practising the tables in a movement game.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        kind, counts, sizes = STEPS[step - 1]
        count, each = generator.choice(counts), generator.choice(sizes)
        product, signs = count * each, SCHOOL_SIGNS.get(language, SIGNS)
        if kind == DIVIDE:
            # Giving back the divisor, or taking it away.
            wrong = wrong_numbers(generator, count, range(1, 13), mistakes=(each, product - each))
            return Riddle.of(kind, step, count, wrong, numbers=(product, each), words=signs)
        # A slip is a neighbour in either number's table or, where things can be counted, a miscount.
        slip = generator.choice((each, 1 if kind == GROUPS else count))
        mistakes = (count + each, swapped_digits(product))
        wrong = wrong_numbers(generator, product, range(1, 121), mistakes=mistakes, slip=slip)
        return Riddle.of(kind, step, product, wrong, numbers=(count, each), words=signs)

    def question(self, riddle: Riddle) -> Illustration:
        a, b = riddle.numbers
        is_division = riddle.kind == DIVIDE
        words = _("What is %(a)s divided by %(b)s?") if is_division else _("What is %(a)s times %(b)s?")
        if is_division:
            coins = labelled(sprite("numbers", "chest"), a)
            things: Picture = scaled(row(coins, ARROW, text(f"? {riddle.words[0]}"), _sack(b)), 1.5)
        else:
            things = row(*[_group(b)] * a) if riddle.kind == GROUPS else _sacks(a, b)
        return Illustration(over_equation(things, _equation(riddle, "?")), words, {"a": a, "b": b})

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        a, b = riddle.numbers
        if riddle.kind == DIVIDE:
            # The stops between are left blank, since one of them could be the answer.
            line = number_line(range(0, a + 1, b), str(a))
            line["stops"][1:-1] = [""] * (a // b - 1)
            picture = column(scaled(text(f"? {riddle.words[0]} {b} = {a}"), 1.5), line)
            return Illustration(picture, _("Count the jumps."))
        words = _("Add the same number each time.")
        if a <= KNOWN_GROUPS:
            return Illustration(_added_up(riddle, "?"), words)
        line = number_line([0, *range(KNOWN_GROUPS * b, a * b + 1, b)], "?")
        line["jumps"][0] = f"{KNOWN_GROUPS}{riddle.words[0]}{b}"
        picture = column(scaled(text(_equation(riddle, "?")), 1.3), line)
        return Illustration(picture, _("Start from five times, and jump on."))

    def solution(self, riddle: Riddle) -> Illustration:
        a, b = riddle.numbers
        if riddle.kind == GROUPS:
            return Illustration(_added_up(riddle, riddle.answer))
        sacks = _sacks(a // b if riddle.kind == DIVIDE else a, b)
        return Illustration(over_equation(sacks, _equation(riddle, riddle.answer)))

    def chant(self, riddle: Riddle) -> list[str]:
        """Count up the table or, after dividing, count the sacks."""
        each = 1 if riddle.kind == DIVIDE else riddle.numbers[1]
        return [str(beat) for beat in range(each, int(riddle.answer) + 1, each)]

    def details(self, riddle: Riddle) -> dict[str, str]:
        a, b = riddle.numbers
        return {"equation": f"{a} {SIGNS[riddle.kind == DIVIDE]} {b} = ?"}


def _equation(riddle: Riddle, result: str) -> str:
    a, b = riddle.numbers
    return f"{a} {riddle.words[riddle.kind == DIVIDE]} {b} = {result}"


def _group(size: int) -> Picture:
    return marked(scaled(grid([THINGS["apple"]] * size, 2 if size > 2 else 1), 0.8), "boxed")


def _sack(coins: int) -> Picture:
    return labelled(sprite("numbers", "sack"), coins)


def _sacks(count: int, each: int) -> Picture:
    return scaled(grid([_sack(each)] * count, min(count, 5)), 1.4)


def _added_up(riddle: Riddle, result: str) -> Picture:
    count, each = riddle.numbers
    group = _group(each) if riddle.kind == GROUPS else scaled(_sack(each), 1.4)
    totals = running_totals([group] * count, [each] * count, result)
    return column(scaled(text(_equation(riddle, result)), 1.2), totals)


TOPIC = Times()
