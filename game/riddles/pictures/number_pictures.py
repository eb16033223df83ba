"""The parts of pictures that show numbers and shapes. `js/riddles/number-pictures.js` draws them."""

from typing import Literal, TypedDict

Colour = Literal["red", "blue", "grass", "gold"]
Hand = Literal["hour", "minute"]


class Die(TypedDict):
    kind: Literal["die"]
    pips: int


class Rods(TypedDict):
    """Small squares in columns of ten, of which the first `filled` are coloured."""

    kind: Literal["rods"]
    cells: int
    filled: int


class NumberLine(TypedDict):
    """Stops with a jump from each to the next, which run to the left when taking away."""

    kind: Literal["number_line"]
    stops: list[str]
    jumps: list[str]
    lengths: list[int]  # Of the jumps. A longer one is drawn longer, though not to scale.
    is_backwards: bool


class Dial(TypedDict):
    """A clock's face. The way that each `marked` hand has come is shaded."""

    kind: Literal["dial"]
    hour: int
    minute: int
    marked: list[Hand]
    rim: list[str]  # What is written outside each numeral, clockwise from the top, if anything.


class Shape(TypedDict):
    """One of the shapes in `art/numbers.svg`."""

    kind: Literal["shape"]
    name: str
    colour: Colour
    turn: int  # In degrees.
    shows_corners: bool


NumberPicture = Die | Rods | NumberLine | Dial | Shape
