"""Why a file or a row of questions cannot be used. No message quotes the file, so all are safe to log."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import TextChoices

from classroom.imports.errors import _
from game.riddles.own import Question


class Problem(TextChoices):
    # Of a whole file.
    TOO_BIG = "too_big", _("This is too large. Copy just the questions and answers, and paste them.")
    OTHER_FORMAT = (
        "other_format",
        _("This is not an XLSX, CSV or text file. Save it as XLSX, or copy the questions and paste them."),
    )
    OLD_OFFICE = (
        "old_office",
        _("This is an old Office file (.xls, .doc), or it has a password. Paste the questions, or use XLSX."),
    )
    DAMAGED = "damaged", _("This file is damaged. Save it again as XLSX, or paste the questions.")
    NO_QUESTIONS = (
        "no_questions",
        _("No question here can be used. Each row needs a question, and then its right answer."),
    )
    ALL_FAULTY = "all_faulty", _("No question here can be used as it is. Each row’s cause is below.")
    TOO_MANY = "too_many", _("A set has 300 questions at most. Divide these into smaller sets.")
    CLASS_LIST = (
        "class_list",
        _("This looks like a class list. If it is not, add the headings “Question” and “Answer”."),
    )
    WHICH_IS_RIGHT = (
        "which_is_right",
        _("It is not clear which answers are right. Give their column the heading “Right answer”."),
    )
    GARBLED = (
        "garbled",
        _("A letter is lost or garbled by the file’s encoding. Save it as XLSX, or paste the text."),
    )
    # Of a part of it.
    OTHER_SHEET = "other_sheet", _("This sheet is not laid out as questions, and was not used.")
    OTHER_COLUMN = "other_column", _("This column’s heading is not known, so the column was not used.")
    ABOVE_HEADINGS = "above_headings", _("It stands above the headings.")
    NO_QUESTION = "no_question", _("The question is missing.")
    NO_RIGHT = "no_right", _("The right answer is missing.")
    BAD_NUMBER = "bad_number", _("The right answer must be given by its number, such as 2, or 1,3.")
    EMPTY_RIGHT = "empty_right", _("The right answer’s number points at an empty cell.")
    LONG_QUESTION = "long_question", _("The question is longer than 120 characters.")
    LONG_ANSWER = "long_answer", _("An answer is longer than 75 characters.")
    MANY_RIGHT = "many_right", _("There are more than four right answers.")
    MANY_WRONG = "many_wrong", _("There are more than three wrong answers.")
    RIGHT_AND_WRONG = "right_and_wrong", _("The same answer is both right and wrong.")
    NO_WRONG = "no_wrong", _("It needs a wrong answer, since no other question has a different one to lend.")
    DIVIDED = "divided", _("A comma seems to divide the question. Put semicolons before the answers.")
    DATE = (
        "date",
        _("The spreadsheet has made a date of a cell. Format that cell as text, and type it again."),
    )
    FORMULA = (
        "formula",
        _("A cell has a formula with an error or no saved result. Format it as text, and type it again."),
    )


@dataclass(frozen=True)
class LeftOut:
    """A sheet, column or row that was not used. `sheet` is given only if there are several."""

    problem: Problem
    row: int | None = None
    column: int | None = None
    sheet: int | None = None
    question: Question | None = field(default=None, repr=False)  # As far as it could be read.

    def __str__(self) -> str:
        """Return the place and the cause, in the active language."""
        places = (
            (_("Sheet %(sheet)s"), self.sheet),
            (_("Row %(row)s"), self.row),
            (_("Column %(column)s"), self.column),
        )
        place = ", ".join(str(words) % vars(self) for words, number in places if number)
        return f"{place}: {self.problem.label}" if place else str(self.problem.label)


class QuestionsError(Exception):
    """The file gives no set. `left_out` has the causes of its rows, if it was read that far."""

    def __init__(self, problem: Problem, row: int | None = None, left_out: Sequence[LeftOut] = ()) -> None:
        super().__init__(problem.value)
        self.problem, self.row, self.left_out = problem, row, tuple(left_out)

    def __str__(self) -> str:
        return str(LeftOut(self.problem, self.row))
