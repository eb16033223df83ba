"""The numbers that a child passes on the way from one to another: for chants and for number lines."""

from game.riddles.topic import LONGEST_CHANT


def in_ones(start: int, end: int) -> list[int]:
    """Return 9, 10, 11 from 8 to 11, and 7, 6 from 8 to 6."""
    way = 1 if end > start else -1
    return list(range(start + way, end + way, way))


def in_tens_and_ones(start: int, end: int) -> list[int]:
    """Return 44, 54, 55, 56 from 34 to 56. The ones are a single beat if a chant has no room for them."""
    ten = 10 if end > start else -10
    tens = [start + ten * count for count in range(1, abs(end - start) // 10 + 1)]
    beats = [*tens, *in_ones(tens[-1] if tens else start, end)]
    return beats if len(beats) <= LONGEST_CHANT else [*tens, end]


def in_leaps(start: int, end: int) -> list[int]:
    """Return 58, 60, 63 from 38 to 63: all the tens, then to a whole ten if one is passed, then the rest."""
    tens = abs(end - start) // 10 * 10
    after_tens = start + tens if end > start else start - tens
    whole_tens = [number for number in in_ones(after_tens, end) if number % 10 == 0]
    return [stop for stop in dict.fromkeys([after_tens, *whole_tens, end]) if stop != start]
