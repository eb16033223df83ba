"""Counting to 5, 10 and 20, and one more or one fewer. Every number is also shown as dots."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from game.riddles.counting_on import in_ones
from game.riddles.pictures import Picture, column, grid, marked, row, scaled, sprite, text
from game.riddles.riddle import Riddle
from game.riddles.teaching_aids import ARROW, BLANK, FINGER, THINGS, running_totals, ten_frames
from game.riddles.topic import Illustration, Reading, Topic
from game.riddles.wrong_numbers import wrong_numbers
from game.texts import gettext_noop as _

HOW_MANY, ONE_MORE, ONE_FEWER = "how_many", "one_more", "one_fewer"
# For each step: the answers, and what a choice may be.
NUMBERS = (
    (range(1, 6), range(1, 6)),
    (range(4, 11), range(4, 11)),
    (range(1, 11), range(1, 11)),
    (range(11, 21), range(10, 21)),
)
STAIRS_STEP = 3
STAIRS = 3  # Two could be read as taking turns. Three show the way that the numbers go.
BOLD_THINGS = ["apple", "coin", "loaf", "shield"]  # A small white sheep is lost in a white frame.
DOT = sprite("numbers", "dot")


class Counting(Topic):
    key = "counting"
    name = _("Counting")
    reading = Reading.NONE
    steps = (_("counting to 5"), _("counting to 10"), _("one more and one fewer"), _("counting to 20"))
    first_steps: ClassVar = {5: 1, 6: 2}
    area = _("Mathematics: numbers and calculating")
    aims = (
        _("The child counts things one by one, and knows that the last number tells how many there are."),
        _("The child matches a group of things with its dots and its digits."),
        _("The child finds one more and one fewer."),
    )
    register_line = _("Counting things, one more and one fewer: a movement game with numbers.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        answers, within = NUMBERS[step - 1]
        thing = generator.choice(list(THINGS) if step < STAIRS_STEP else BOLD_THINGS)
        if step == STAIRS_STEP:
            kind, way = generator.choice(((ONE_MORE, 1), (ONE_FEWER, -1)))
            answer = generator.choice([each for each in answers if each - STAIRS * way in answers])
            shown = list(range(answer - STAIRS * way, answer, way))
        else:
            kind, answer = HOW_MANY, generator.choice(answers)
            shown = [answer]
        # Missing a row of five, or counting one twice.
        mistakes = (answer - 5, answer + 5) if answer > 10 else ()
        wrong = wrong_numbers(generator, answer, within, mistakes=mistakes)
        return Riddle.of(kind, step, answer, wrong, numbers=shown, words=[thing])

    def question(self, riddle: Riddle) -> Illustration:
        words = {
            HOW_MANY: _("How many are there?"),
            ONE_MORE: _("What is one more?"),
            ONE_FEWER: _("What is one fewer?"),
        }
        if riddle.kind == HOW_MANY:
            picture: Picture = row(_heap(riddle), scaled(text("= ?"), 1.3))
        else:
            picture = _stairs(
                [_tower(_things(riddle, each)) for each in riddle.numbers], scaled(text("?"), 1.7)
            )
        return Illustration(picture, words[riddle.kind])

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        count = int(choice)
        digits = grid([text(choice)], 1)  # A cell of its own keeps the dots of all choices in line.
        if riddle.step == 1:
            picture = row({"kind": "die", "pips": count}, scaled(digits, 1.6))
        else:
            frames = ten_frames([DOT] * count, 20 if riddle.numbers[0] > 10 else 10)
            picture = row(*(scaled(frame, 0.45) for frame in frames), scaled(digits, 1.1))
        return Illustration(picture, speech={"text": choice, "language": None})

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        if riddle.kind != HOW_MANY:
            words = _("Add one more.") if riddle.kind == ONE_MORE else _("Take one away.")
            return Illustration(_last_stair(riddle, "?"), words)
        is_few = riddle.numbers[0] <= 5
        words = _("Touch each one and count.") if is_few else _("A full row is five. Count on.")
        return Illustration(_counted(riddle, "?"), words)

    def solution(self, riddle: Riddle) -> Illustration:
        shown = _counted if riddle.kind == HOW_MANY else _last_stair
        return Illustration(shown(riddle, riddle.answer))

    def chant(self, riddle: Riddle) -> list[str]:
        answer = int(riddle.answer)
        if riddle.kind != HOW_MANY:
            return [*map(str, riddle.numbers), riddle.answer]
        return [str(beat) for beat in in_ones(0 if answer <= 10 else 9, answer)]


def _things(riddle: Riddle, count: int) -> list[Picture]:
    return [THINGS[riddle.words[0]]] * count


def _heap(riddle: Riddle) -> Picture:
    """Return loose things in short rows, or ten-frames when there are too many to keep track of."""
    [count] = riddle.numbers
    things = _things(riddle, count)
    if count > 10:
        return column(*ten_frames(things, 20))
    return grid(things, count if count <= 3 else (count + 1) // 2)


def _counted(riddle: Riddle, last: str) -> Picture:
    """Return a few things with a finger at each, or rows of five and the way on from the last full one."""
    [count] = riddle.numbers
    things = _things(riddle, count)
    if count <= 5:
        touched = [column(scaled(each, 1.2), scaled(FINGER, 0.8)) for each in things]
        return running_totals(touched, [1] * count, last, sign="")
    fives = range(5, count, 5)
    rows = grid([*things, *[BLANK] * (-count % 5)], 5, is_ruled=True)
    counting_on = _stairs([text(number) for number in range(fives[-1], count)], text(last))
    return column(row(rows, grid([*map(text, fives), BLANK], 1)), scaled(counting_on, 0.9))


def _tower(cells: list[Picture]) -> Picture:
    """Return an upright ten-frame, which fills from the ground."""
    padded = [*cells, *[BLANK] * (10 - len(cells))]
    return grid([padded[floor + side] for floor in range(4, -1, -1) for side in (0, 5)], 2, is_ruled=True)


def _stairs(towers: Sequence[Picture], last: Picture) -> Picture:
    return row(*(part for tower in towers for part in (tower, ARROW)), last)


def _last_stair(riddle: Riddle, result: str) -> Picture:
    """Return the last number shown, with one more lit or one crossed out, over all the numbers."""
    *things, last = _things(riddle, riddle.numbers[-1])
    changed = [last, marked(last, "lit")] if riddle.kind == ONE_MORE else [marked(last, "crossed")]
    numbers = [text(number) for number in riddle.numbers]
    return column(*ten_frames([*things, *changed]), _stairs(numbers, text(result)))


TOPIC = Counting()
