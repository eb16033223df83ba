"""What makes a question usable, whether it was read from a file or typed into the form."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from classroom.imports import limits
from classroom.imports.questions.garbled import is_garbled
from classroom.imports.questions.problems import Problem
from game.riddles.own import Question, numbered


@dataclass(frozen=True)
class Draft:
    """A question before it is checked, with any problem that reading it has shown already."""

    question: Question
    problem: Problem | None = None

    @classmethod
    def of(
        cls, question: str, right: Iterable[str], wrong: Iterable[str], problem: Problem | None = None
    ) -> "Draft":
        return cls(Question(question, _distinct(right), _distinct(wrong)), problem)


def problems_of(drafts: Sequence[Draft]) -> list[Problem | None]:
    """Return each draft's problem. Those that have none make a set that can be played."""
    problems = [draft.problem or _problem_of(draft.question) for draft in drafts]
    while True:  # A question that is left out lends no answer, which may leave another without.
        usable = [at for at, problem in enumerate(problems) if problem is None]
        questions = numbered([drafts[at].question for at in usable])
        lent = {answer for each in questions for answer in each.right}
        lacking = [
            at
            for at, each in zip(usable, questions, strict=True)
            if not each.wrong and lent <= {*each.right, *each.also_right}
        ]
        if not lacking:
            return problems
        for at in lacking:
            problems[at] = Problem.NO_WRONG


def _problem_of(asked: Question) -> Problem | None:
    answers = (*asked.right, *asked.wrong)
    found = {
        Problem.NO_QUESTION: not asked.question,
        Problem.NO_RIGHT: not asked.right,
        Problem.LONG_QUESTION: len(asked.question) > limits.LONGEST_QUESTION,
        Problem.LONG_ANSWER: any(len(answer) > limits.LONGEST_ANSWER for answer in answers),
        Problem.MANY_RIGHT: len(asked.right) > limits.MOST_RIGHT,
        Problem.MANY_WRONG: len(asked.wrong) > limits.MOST_WRONG,
        Problem.RIGHT_AND_WRONG: len(set(answers)) < len(answers),  # Capitals count: "Kraków", "kraków".
        Problem.GARBLED: any(map(is_garbled, (asked.question, *answers))),
    }
    return next((problem for problem, holds in found.items() if holds), None)


def _distinct(answers: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, answers)))
