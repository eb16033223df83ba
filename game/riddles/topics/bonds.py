"""Number bonds: how many more to 5, 10, 20 and 100, on the Castle's ten-frame of training points."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from game.riddles.counting_on import in_tens_and_ones
from game.riddles.pictures import Picture, labelled, marked, row, sprite
from game.riddles.riddle import Riddle
from game.riddles.teaching_aids import (
    BLANK,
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

# For each step: the whole, and the parts that may be missing.
WHOLES = (
    (5, range(1, 6)),
    (10, range(1, 10)),
    (20, range(1, 20)),
    (100, range(10, 100, 10)),
    (100, [number for number in range(11, 90) if number % 10]),
)
EQUATIONS = {"gap_second": "{part} + {gap} = {whole}", "gap_first": "{gap} + {part} = {whole}"}
TEN_POINTS = labelled(sprite("numbers", "shield"), 10)


class Bonds(Topic):
    key = "bonds"
    name = _("Number bonds")
    reading = Reading.DIGITS
    steps = (
        _("making 5"),
        _("making 10"),
        _("making 20"),
        _("making 100 from whole tens"),
        _("making 100 from any two-digit number"),
    )
    first_steps: ClassVar = {6: 1, 7: 2}
    area = _("Mathematics: numbers and calculating")
    aims = (
        _("The child finds how many more are needed to make 5, 10, 20 or 100."),
        _("The child sees a number as two parts, with the help of a ten-frame."),
        _("The child finds the missing number in an addition."),
    )
    register_line = _("Making 5, 10, 20 and 100: finding the missing number in a movement game.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        whole, gaps = WHOLES[step - 1]
        missing = generator.choice(gaps)
        part = whole - missing
        mistakes = [part]  # Counting the full places.
        if whole > 10:
            # Stopping at ten, or making up the tens and the ones each by themselves: 37 + 73.
            mistakes += [missing - 10, missing + 10, swapped_digits(missing)]
        slip = generator.choice((1, 10)) if step == 5 else _worth(part, whole)
        wrong = wrong_numbers(generator, missing, range(1, whole + 1), mistakes=mistakes, slip=slip)
        return Riddle.of(generator.choice(list(EQUATIONS)), step, missing, wrong, numbers=(part, whole))

    def question(self, riddle: Riddle) -> Illustration:
        words = _("How many more make %(whole)s?")
        return Illustration(_picture(riddle, "?", []), words, {"whole": riddle.numbers[1]})

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        part, whole = riddle.numbers
        worth = _worth(part, whole)
        if (empty := (whole - part) // worth) <= 10:
            words = _("Count the empty places.") if worth == 1 else _("Count the empty places in tens.")
            return Illustration(_picture(riddle, "?", counted_places(empty, worth)), words)
        whole_ten = part - part % 10 + 10
        picture = over_equation(number_line([part, whole_ten, whole], str(whole)), _equation(riddle, "?"), 1)
        return Illustration(picture, _("Add up the two jumps."))

    def solution(self, riddle: Riddle) -> Illustration:
        part, whole = riddle.numbers
        worth = _worth(part, whole)
        added = [marked(_token(worth), "lit")] * ((whole - part) // worth)
        return Illustration(_picture(riddle, riddle.answer, added))

    def chant(self, riddle: Riddle) -> list[str]:
        """Count what was missing, not on to the whole, so that the last number said is the answer."""
        missing = int(riddle.answer)
        beats = range(1, 11) if missing == 10 and riddle.numbers[1] < 100 else in_tens_and_ones(0, missing)
        return [str(beat) for beat in beats]

    def details(self, riddle: Riddle) -> dict[str, str]:
        return {"equation": _equation(riddle, "?")}


def _worth(part: int, whole: int) -> int:
    """Return how many points one place stands for."""
    return 10 if whole == 100 and part % 10 == 0 else 1


def _token(worth: int) -> Picture:
    return THINGS["shield"] if worth == 1 else TEN_POINTS


def _equation(riddle: Riddle, gap: str) -> str:
    part, whole = riddle.numbers
    return EQUATIONS[riddle.kind].format(part=part, gap=gap, whole=whole)


def _picture(riddle: Riddle, gap: str, added: Sequence[Picture]) -> Picture:
    part, whole = riddle.numbers
    worth = _worth(part, whole)
    if (places := whole // worth) == 100:
        return over_equation(rods(part, whole), _equation(riddle, gap), 1.3)
    held = [_token(worth)] * (part // worth)
    missing = added or [BLANK] * (places - len(held))
    # The two parts stand in the order that the equation has them.
    frames = ten_frames([*missing, *held] if riddle.kind == "gap_first" else [*held, *missing], places)
    return over_equation(row(*frames), _equation(riddle, gap), 1.7 if places > 10 else 1.3)


TOPIC = Bonds()
