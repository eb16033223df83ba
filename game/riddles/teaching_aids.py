"""The pictures that the topics with numbers share: things to count, ten-frames and number lines."""

from collections.abc import Sequence
from itertools import pairwise

from game.riddles.pictures import Picture, column, grid, marked, scaled, sprite, text
from game.riddles.pictures.number_pictures import NumberLine, Rods

MINUS = "\N{MINUS SIGN}"
BLANK = text("")
ARROW = scaled(sprite("signs", "arrow"), 0.7)
FINGER = sprite("signs", "hand")
# Their outlines differ, so a child who confuses colours can tell them apart.
THINGS = {
    "apple": sprite("numbers", "apple"),
    "coin": sprite("items", "gold"),
    "loaf": sprite("items", "food"),
    "shield": sprite("items", "points"),
    "sheep": sprite("valley", "sheep"),
}


def ten_frames(cells: Sequence[Picture], places: int = 10) -> list[Picture]:
    """Return frames with so many places in all, ten to a frame, filled from the first."""
    padded = [*cells, *[BLANK] * (places - len(cells))]
    return [grid(padded[first : first + 10], 5, is_ruled=True) for first in range(0, places, 10)]


def counted_places(count: int, each: int = 1) -> list[Picture]:
    """Return lit places that count 1, 2, 3 and leave the last number to the child. One alone has a finger."""
    if count == 1:
        return [marked(FINGER, "lit")]
    places: list[Picture] = [marked(scaled(text(number * each), 0.8), "lit") for number in range(1, count)]
    places.append(text("?"))
    return [places[0], *(marked(place, "next") for place in places[1:])]


def rods(filled: int, cells: int = 0) -> Rods:
    return {"kind": "rods", "cells": cells or filled, "filled": filled}


def number_line(stops: Sequence[int], last: str) -> NumberLine:
    """Return jumps from stop to stop, with `last` written at the last one."""
    return {
        "kind": "number_line",
        "stops": [*map(str, stops[:-1]), last],
        "jumps": [f"{end - start:+}".replace("-", MINUS) for start, end in pairwise(stops)],
        "lengths": [abs(end - start) for start, end in pairwise(stops)],
        "is_backwards": stops[-1] < stops[0],
    }


def running_totals(parts: Sequence[Picture], values: Sequence[int], last: str, sign: str = "+") -> Picture:
    """Return parts in a row with the total so far under each, and `last` under the last one."""
    totals = [*(str(sum(values[:count])) for count in range(1, len(values))), last]
    return {"kind": "running_totals", "parts": list(parts), "sign": sign, "totals": totals}


def over_equation(picture: Picture, equation: str, scale: float = 1.5) -> Picture:
    return column(picture, scaled(text(equation), scale))
