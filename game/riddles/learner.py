"""A child's step in a topic, and how their first tries move it."""

from dataclasses import dataclass, replace
from typing import Self

from game.riddles.riddle import Riddle

RIGHT_TO_GO_UP = 3  # In a row. With one wrong to go down, that settles near four right in five.
RIDDLES_BEFORE_A_RETURN = 2
TRIES_KEPT = 8
MISSED_IN_A_ROW = 3
MISSED_OF_THOSE_KEPT = 5  # This catches a guesser, whose luck breaks up the runs.
NOBODY = 0  # In place of a child's id: for the room, and for a pawn with no named child.


@dataclass(frozen=True)
class Missed:
    riddle: Riddle
    due: int  # It comes back once this many riddles have been tried.


@dataclass(frozen=True)
class Learner:
    """Whoever answers a riddle: a child, or the whole room."""

    child: int  # The caller's id for them.
    began_at: int  # The step that they were given.
    step: int
    run: int = 0  # Right first tries in a row at this step.
    tried: int = 0
    latest: tuple[bool, ...] = ()  # Whether each of the last few first tries was right.
    missed: tuple[Missed, ...] = ()

    @classmethod
    def at(cls, step: int, child: int = NOBODY) -> Self:
        return cls(child, step, step)

    @property
    def returning(self) -> Riddle | None:
        """The missed riddle that is due to come back, if there is one."""
        return next((each.riddle for each in self.missed if each.due <= self.tried), None)

    @property
    def needs_help(self) -> bool:
        in_a_row = self.latest[-MISSED_IN_A_ROW:].count(False) == MISSED_IN_A_ROW
        return in_a_row or self.latest.count(False) >= MISSED_OF_THOSE_KEPT

    def after(self, riddle: Riddle, *, is_right: bool, top_step: int) -> Self:
        """Return the learner after a first try.

        A riddle that has come back moves no step, since its answer was shown. It comes back only once.
        """
        others = tuple(each for each in self.missed if each.riddle.subject != riddle.subject)
        later = replace(
            self, tried=self.tried + 1, latest=(*self.latest, is_right)[-TRIES_KEPT:], missed=others
        )
        if others != self.missed:
            return later
        if not is_right:
            missed = Missed(riddle, due=later.tried + RIDDLES_BEFORE_A_RETURN)
            return replace(later, step=max(1, self.step - 1), run=0, missed=(*others, missed))
        if self.run + 1 < RIGHT_TO_GO_UP:
            return replace(later, run=self.run + 1)
        return replace(later, step=min(top_step, self.step + 1), run=0)
