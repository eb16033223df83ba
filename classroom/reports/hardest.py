"""The riddles that a class found hardest, by its first tries."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from classroom.screens import riddles
from classroom.screens import view_types as view
from game.events import RiddleAnswered
from game.riddles.topic import Illustrator

MOST_SHOWN = 6


@dataclass(frozen=True)
class HardRiddle:
    """A riddle that was missed, with its words in the active language. It says nothing of who missed it."""

    riddle: view.Riddle
    missed: int
    tried: int
    right: int  # An index into the riddle's choices, as is the next.
    wrong: int  # The commonest wrong answer.
    times_wrong: int  # How often that one was chosen.
    hint: view.Illustration  # For that answer.
    solved: view.Solved

    @property
    def right_answer(self) -> view.Illustration:
        return self.riddle["choices"][self.right]

    @property
    def wrong_answer(self) -> view.Illustration:
        return self.riddle["choices"][self.wrong]


def hardest_of(answers: Iterable[RiddleAnswered], illustrator: Illustrator) -> list[HardRiddle]:
    """Return the riddles that were missed most often. Of two alike, the one with fewer tries is harder."""
    by_subject = defaultdict(list)
    for answer in answers:
        if answer.is_first_try:
            by_subject[answer.riddle.subject].append(answer)
    found = [
        (misses, len(tries))
        for tries in by_subject.values()
        if (misses := [each for each in tries if each.choice != each.riddle.right])
    ]
    found.sort(key=lambda each: (-len(each[0]), each[1]))
    return [_hard_riddle(misses, tried, illustrator) for misses, tried in found[:MOST_SHOWN]]


def _hard_riddle(misses: list[RiddleAnswered], tried: int, illustrator: Illustrator) -> HardRiddle:
    """Show the riddle as it stood for a child who gave the commonest wrong answer, since choices vary."""
    [(wrong, times)] = Counter(map(_chosen, misses)).most_common(1)
    typical = next(each for each in misses if _chosen(each) == wrong)
    return HardRiddle(
        riddle=riddles.asked(illustrator, typical.riddle, for_room=False),
        missed=len(misses),
        tried=tried,
        right=typical.riddle.right,
        wrong=typical.choice,
        times_wrong=times,
        hint=riddles.illustration(illustrator.hint(typical.riddle, wrong)),
        solved=riddles.solved(illustrator, typical.riddle, was_for_room=False),
    )


def _chosen(answer: RiddleAnswered) -> str:
    return answer.riddle.choices[answer.choice]
