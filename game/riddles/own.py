"""The teacher's own questions.

They may hold children's names, so a game and its log know each question and each answer only by a number.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from game.riddles import pictures
from game.riddles.riddle import Riddle
from game.riddles.topic import LONGEST_CHANT, Illustration, Illustrator, Speech

OWN = "own"  # In place of a topic's key.
LETTERS_IN_A_ROW = 24  # As many as a small tablet can show large.
BORROWED_ANSWERS = 2  # How many wrong answers other rows supply, for a question that has none.


@dataclass(frozen=True)
class Question:
    """A question as the teacher wrote it. With no wrong answers, the other questions supply them."""

    question: str
    right: tuple[str, ...]
    wrong: tuple[str, ...]


@dataclass(frozen=True)
class NumberedQuestion:
    """A question with numbers in place of its answers' texts."""

    right: tuple[int, ...]
    wrong: tuple[int, ...]
    also_right: tuple[int, ...] = ()  # Other rows' answers that must not be offered as wrong ones.


def answers_of(questions: Sequence[Question]) -> list[str]:
    """Return each different answer once. An answer's number is its place in this list."""
    return list(dict.fromkeys(answer for each in questions for answer in (*each.right, *each.wrong)))


def numbered(questions: Sequence[Question]) -> tuple[NumberedQuestion, ...]:
    numbers = {answer: number for number, answer in enumerate(answers_of(questions))}

    def also_right(asked: Question) -> tuple[int, ...]:
        """Find the answers of a question that is listed twice, and those that differ only in capitals."""
        twins = (each for each in questions if each.question.casefold() == asked.question.casefold())
        right = {answer.casefold() for each in twins for answer in each.right}
        return tuple(n for text, n in numbers.items() if text.casefold() in right and text not in asked.right)

    return tuple(
        NumberedQuestion(
            tuple(numbers[answer] for answer in each.right),
            tuple(numbers[answer] for answer in each.wrong),
            () if each.wrong else also_right(each),
        )
        for each in questions
    )


def riddles(questions: Sequence[NumberedQuestion], generator: Random) -> list[Riddle]:
    """Return a riddle for each right answer of each question, so that only one is shown at a time."""
    every_answer = {answer for each in questions for answer in each.right}
    made = []
    for number, each in enumerate(questions):
        others = sorted(every_answer - {*each.right, *each.also_right})
        wrong = each.wrong or generator.sample(others, min(BORROWED_ANSWERS, len(others)))
        made += [Riddle.of(OWN, 1, right, wrong, numbers=[number]) for right in each.right]
    return made


class OwnIllustrator(Illustrator):
    """Puts a set's texts back in place of the numbers."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions, self._answers = questions, answers_of(questions)

    def question(self, riddle: Riddle) -> Illustration:
        return _as_written(self._questions[riddle.numbers[0]].question)

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        return _as_written(self._answers[int(choice)])

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        """Repeat the question, since a set has no explanations."""
        return self.question(riddle)

    def solution(self, riddle: Riddle) -> Illustration:
        """Show a short answer large, over its question. A long one takes all the room."""
        question, answer = self._questions[riddle.numbers[0]].question, self._answers[int(riddle.answer)]
        if len(answer) > LETTERS_IN_A_ROW or len(question) > 3 * LETTERS_IN_A_ROW:
            return _as_written(answer)
        speech: Speech = {"text": answer, "language": None}
        return replace(_as_written(question), picture=pictures.text(answer), speech=speech)

    def chant(self, riddle: Riddle) -> list[str]:
        """Spell a short word, and say a short phrase word by word. Anything else has no chant."""
        words = self._answers[int(riddle.answer)].split()
        if len(words) == 1 and words[0].isalpha() and len(words[0]) <= LONGEST_CHANT:
            return list(words[0])
        return words if len(words) * max(map(len, words)) <= LETTERS_IN_A_ROW else []


class ErasedIllustrator(Illustrator):
    """Shows nothing, for a lesson that had ended in the middle of a riddle when its texts were deleted."""

    def question(self, riddle: Riddle) -> Illustration:
        return Illustration()

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        return Illustration()

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        return Illustration()

    def solution(self, riddle: Riddle) -> Illustration:
        return Illustration()

    def chant(self, riddle: Riddle) -> list[str]:
        return []


def _as_written(text: str) -> Illustration:
    """Pass the teacher's text as a value, so that it is neither translated nor read as a template."""
    return Illustration(words="%(text)s", values={"text": text})
