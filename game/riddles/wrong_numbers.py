"""Choosing the wrong answers to a riddle whose answer is a number."""

from collections.abc import Iterable
from random import Random

SHARE_WITH_A_MISTAKE = 0.6  # The rest only have slips, so that a child must also work exactly.


def wrong_numbers(
    generator: Random, answer: int, within: range, *, mistakes: Iterable[int] = (), slip: int = 1
) -> tuple[int, int]:
    """Return two wrong answers: slips by `slip`, or one of the `mistakes` and a slip.

    How many lie below the answer is drawn first, so its size gives nothing away. A slip may lie beside the
    mistake instead of the answer, so being near another choice gives nothing away either.
    """

    def by_place(pairs: Iterable[tuple[int, int]]) -> dict[int, list[tuple[int, int]]]:
        places: dict[int, list[tuple[int, int]]] = {}
        for pair in pairs:
            if len({answer, *pair}) == 3 and all(each in within for each in pair):
                places.setdefault(sum(each < answer for each in pair), []).append(pair)
        return places

    slips = by_place((answer + a * slip, answer + b * slip) for a, b in ((1, 2), (-1, 1), (-2, -1)))
    mistaken = by_place(
        (mistake, near + way) for mistake in mistakes for near in (answer, mistake) for way in (-slip, slip)
    )
    place = generator.choice(list(slips))
    has_mistake = place in mistaken and generator.random() < SHARE_WITH_A_MISTAKE
    return generator.choice((mistaken if has_mistake else slips)[place])


def swapped_digits(number: int) -> int:
    """Return 21 for 12. A number with one digit, or with no ones, stays as it is."""
    tens, ones = divmod(number, 10)
    return 10 * ones + tens if 0 < tens < 10 and ones else number
