"""Repeating patterns of the game's things, and shapes that belong together."""

from random import Random
from typing import ClassVar

from game.riddles.pictures import Picture, column, grid, marked, row, scaled, text
from game.riddles.pictures.number_pictures import Colour, Shape
from game.riddles.riddle import Riddle
from game.riddles.teaching_aids import THINGS
from game.riddles.topic import Illustration, Reading, Topic
from game.texts import gettext_noop as _

NEXT, MISSING, SHAPES = "next", "missing", "shapes"
# For each step: its kind, and the units that repeat.
STEPS = (
    (NEXT, ("AB",)),
    (SHAPES, ()),
    (NEXT, ("AAB", "ABB")),
    (NEXT, ("ABC", "AABB")),
    (MISSING, ("AAB", "ABB", "ABC", "AABB")),
)
LONGEST_ROW = 9
NEXT_GAPS = {2: (4, 5), 3: (6, 7, 8), 4: (7, 8)}  # By the unit's length: how many things come before.
NAMES = {
    "apple": _("apple"),
    "coin": _("coin"),
    "loaf": _("bread"),
    "shield": _("shield"),
    "sheep": _("sheep"),
    "circle": _("circle"),
    "oval": _("oval"),
    "triangle": _("triangle"),
    "square": _("square"),
    "rectangle": _("rectangle"),
    "hexagon": _("hexagon"),
}
CORNERS = {"circle": 0, "oval": 0, "triangle": 3, "square": 4, "rectangle": 4, "hexagon": 6}
# A square is a rectangle too, and a circle an oval, so neither is ever a wrong answer for the other.
LOOKALIKES = {
    "circle": ("oval", "hexagon", "square"),
    "oval": ("rectangle", "hexagon", "triangle"),
    "triangle": ("square", "hexagon", "rectangle"),
    "square": ("rectangle", "triangle", "hexagon"),
    "rectangle": ("oval", "triangle", "hexagon"),
    "hexagon": ("circle", "square", "triangle"),
}
# The examples differ in all that does not make a shape what it is: colour, size and the way up.
EXAMPLES: tuple[tuple[Colour, float], ...] = (("red", 1.5), ("gold", 1.0), ("grass", 1.3))
TURNS = (0, 20, 45, 75, 105, 180)


class Patterns(Topic):
    key = "patterns"
    name = _("Patterns and shapes")
    reading = Reading.NONE
    steps = (
        _("patterns of two things that take turns"),
        _("recognising shapes of any colour, size and position"),
        _("patterns in which one thing comes twice"),
        _("patterns of three things, or of two pairs"),
        _("finding what is missing inside a pattern"),
    )
    first_steps: ClassVar = {5: 1, 6: 2}
    area = _("Mathematics: patterns and shapes")
    aims = (
        _("The child finds the part that repeats in a pattern, and says it aloud."),
        _("The child continues a pattern, and fills a gap in one."),
        _("The child recognises a shape whatever its colour, size and position."),
    )
    register_line = _("Continuing patterns and recognising shapes in a movement game.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        kind, units = STEPS[step - 1]
        if kind == SHAPES:
            shape = generator.choice(list(CORNERS))
            turns = generator.sample(TURNS, len(EXAMPLES))
            wrong = generator.sample(LOOKALIKES[shape], 2)
            return Riddle.of(kind, step, shape, wrong, numbers=turns, words=[shape])
        things = generator.sample(list(THINGS), 3)
        unit = [things["ABC".index(letter)] for letter in generator.choice(units)]
        if kind == NEXT:  # The row holds at least two units, so that the pattern is beyond doubt.
            gap = generator.choice(NEXT_GAPS[len(unit)])
            length = gap + 1
        else:
            gap, length = generator.randrange(len(unit), LONGEST_ROW - 1), LONGEST_ROW
        answer = unit[gap % len(unit)]
        wrong = [thing for thing in things if thing != answer]
        return Riddle.of(kind, step, answer, wrong, numbers=(length, gap), words=unit)

    def question(self, riddle: Riddle) -> Illustration:
        if riddle.kind == SHAPES:
            return Illustration(_family(riddle, text("?")), _("Which shape belongs with these?"))
        cells = _cells(riddle, text("?"))
        words = _("What comes next?") if riddle.kind == NEXT else _("What is missing?")
        return Illustration(grid(cells, len(cells)), words)

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        return Illustration(_shape(choice) if riddle.kind == SHAPES else THINGS[choice], NAMES[choice])

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        if riddle.kind != SHAPES:
            return Illustration(_units(riddle, text("?")), _("Every box is the same."))
        [shape] = riddle.words
        if CORNERS[shape] == CORNERS[wrong]:
            words = _("These are as wide as they are tall.")
        else:
            words = _("Count the corners.") if CORNERS[shape] else _("These have no corners.")
        return Illustration(_family(riddle, text("?"), is_explained=True), words)

    def solution(self, riddle: Riddle) -> Illustration:
        if riddle.kind == SHAPES:
            found = _shape(riddle.answer, shows_corners=True)
            return Illustration(_family(riddle, found, is_explained=True), NAMES[riddle.answer])
        return Illustration(_units(riddle, marked(THINGS[riddle.answer], "lit")))

    def chant(self, riddle: Riddle) -> list[str]:
        """Say a pattern's unit, or count a shape's corners and then name it."""
        if riddle.kind == SHAPES:
            return [*map(str, range(1, CORNERS[riddle.answer] + 1)), riddle.answer]
        return list(riddle.words)

    def beat(self, riddle: Riddle, beat: str) -> Illustration:
        return self.choice(riddle, beat) if beat in NAMES else super().beat(riddle, beat)


def _cells(riddle: Riddle, in_gap: Picture) -> list[Picture]:
    length, gap = riddle.numbers
    unit = riddle.words
    return [in_gap if place == gap else THINGS[unit[place % len(unit)]] for place in range(length)]


def _units(riddle: Riddle, in_gap: Picture) -> Picture:
    """Return a box round each unit. Longer units stand one under another, so that like is under like."""
    cells, size = _cells(riddle, in_gap), len(riddle.words)
    units = [marked(grid(cells[first : first + size], size), "boxed") for first in range(0, len(cells), size)]
    return row(*units) if size == 2 else column(*units)


def _shape(name: str, colour: Colour = "blue", turn: int = 0, *, shows_corners: bool = False) -> Shape:
    return {"kind": "shape", "name": name, "colour": colour, "turn": turn, "shows_corners": shows_corners}


def _family(riddle: Riddle, last: Picture, *, is_explained: bool = False) -> Picture:
    """Return the examples in one box with `last`. To explain, they stand upright and show their corners."""
    [name] = riddle.words
    examples = [
        scaled(_shape(name, colour, 0 if is_explained else turn, shows_corners=is_explained), size)
        for (colour, size), turn in zip(EXAMPLES, riddle.numbers, strict=True)
    ]
    return marked(row(*examples, scaled(last, 1.2)), "boxed")


TOPIC = Patterns()
