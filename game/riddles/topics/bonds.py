"""Number bonds: how many more to 5, 10, 20 and 100."""

from random import Random
from typing import ClassVar

from game.riddles.pictures import column, text
from game.riddles.riddle import Riddle
from game.riddles.topic import Illustration, Reading, Topic
from game.texts import gettext_noop as _


class Bonds(Topic):
    key = "bonds"
    name = _("Number bonds")
    reading = Reading.DIGITS
    steps = (_("making 5"), _("making 10"), _("making 20"))
    first_steps: ClassVar = {6: 1, 7: 2}
    area = _("Mathematics")
    aims = (_("The child finds how many more make a whole."),)
    register_line = _("Number bonds, practised with movement.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        whole = (5, 10, 20)[step - 1]
        missing = generator.randint(1, min(9, whole - 1))
        wrong = generator.sample([n for n in range(1, 10) if n != missing], 2)
        return Riddle.of("frame", step, missing, wrong, numbers=(whole - missing, whole))

    def question(self, riddle: Riddle) -> Illustration:
        return self._frame(riddle, "?", _("How many more to make %(whole)s?"))

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        return self._frame(riddle, "?", _("Count the empty places."))

    def solution(self, riddle: Riddle) -> Illustration:
        return self._frame(riddle, riddle.answer, "")

    def chant(self, riddle: Riddle) -> list[str]:
        part, whole = riddle.numbers
        return [str(number) for number in range(part + 1, whole + 1)]

    def _frame(self, riddle: Riddle, missing: str, words: str) -> Illustration:
        part, whole = riddle.numbers
        equation = text(f"{part} + {missing} = {whole}")
        picture = column({"kind": "ten_frame", "cells": whole, "filled": part}, equation)
        return Illustration(picture, words, {"whole": whole})


TOPIC = Bonds()
