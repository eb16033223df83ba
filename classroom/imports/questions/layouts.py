"""Finds which columns of a table hold what, and reads a row by that."""

import re
from dataclasses import dataclass
from itertools import pairwise

from classroom.imports.questions.cells import answer_numbers, problem_in
from classroom.imports.questions.checks import Draft
from classroom.imports.questions.headings import Heading, ordinal_of
from classroom.imports.questions.problems import Problem, QuestionsError
from classroom.imports.tables.rows import Row, Table

ROW_NUMBER = re.compile(r"(\d{1,4})(?:[.)]|[.,]0)?")
OPTIONS = 4  # In Kahoot's and Blooket's sheets. A time limit follows them, and then the right ones' numbers.


@dataclass(frozen=True)
class Written:
    """The right answers are written out in columns of their own."""

    question: int
    right: tuple[int, ...]
    wrong: tuple[int, ...]
    options: tuple[int, ...] = ()  # These may repeat the right answer.

    def read(self, row: Row) -> Draft:
        right = [row[column] for column in self.right]
        others = [row[column] for column in self.options if row[column] not in right]
        problem = problem_in(row, (self.question, *self.right, *self.wrong, *self.options))
        return Draft.of(
            row[self.question], right, [*others, *(row[column] for column in self.wrong)], problem
        )


@dataclass(frozen=True)
class Numbered:
    """One column has the numbers of the right answers, as in Kahoot's and Blooket's sheets."""

    question: int
    options: tuple[int, ...]
    numbers: int
    spill: tuple[int, ...] = ()  # Columns with no heading, into which a CSV's unquoted "3,4" runs.

    def read(self, row: Row) -> Draft:
        options = dict(enumerate((row[column] for column in self.options), 1))
        spilled = [row[column] for column in self.spill if row[column] in map(str, options)]
        numbers = answer_numbers(",".join([row[self.numbers], *spilled]))
        problem = problem_in(row, (self.question, *self.options))
        if any(row[column].lower() == "typing" for column in range(self.numbers + 1, len(row.cells))):
            numbers = {number for number in options if options[number]}  # Blooket accepts each of these.
        if numbers is None or not numbers <= options.keys():
            problem, numbers = problem or Problem.BAD_NUMBER, set()
        elif not all(options[number] for number in numbers):
            problem = problem or Problem.EMPTY_RIGHT
        right = (text for number, text in options.items() if number in numbers)
        wrong = (text for number, text in options.items() if number not in numbers)
        return Draft.of(row[self.question], right, wrong, problem)


Layout = Written | Numbered


def by_headings(header: Row, headings: dict[int, Heading], rows: Table) -> Layout:
    def columns(*kinds: Heading) -> tuple[int, ...]:
        return tuple(column for column in sorted(headings) if headings[column] in kinds)

    [question], right = columns(Heading.QUESTION), columns(Heading.RIGHT)
    options = columns(Heading.OPTION, Heading.ANSWER)
    if not right:
        right, options = columns(Heading.ANSWER), columns(Heading.OPTION)
        if len(right) != 1:
            raise QuestionsError(Problem.WHICH_IS_RIGHT, header.number)
    options = tuple(sorted(options, key=lambda column: ordinal_of(header[column])))
    unheaded = tuple(column for column in _filled_columns(rows) if column > right[0] and not header[column])
    if len(right) == 1 and len(options) > 1 and _has_numbers(header, rows, right[0], options):
        spill = tuple(column for column in unheaded if column < right[0] + len(options))
        return Numbered(question, options, right[0], spill)
    return Written(question, right, tuple(sorted((*columns(Heading.WRONG), *unheaded))), options)


def by_content(table: Table) -> Layout:
    """Lay out a table with no headings. Empty columns and the rows' numbers are passed over."""
    rows = [row for row in table if len(row.filled) > 1] or table
    columns = _filled_columns(rows)
    if len(columns) > 2 and _is_numbering(rows, columns):
        del columns[0]
    question, last = columns[0], columns[-1]
    if last > question + OPTIONS and _most(rows, last):
        options = tuple(range(question + 1, question + OPTIONS + 1))
        timed = sum(bool(re.fullmatch(r"(\d*[05])?", row[last - 1])) for row in rows)
        if last == options[-1] + 2 and timed * 2 > len(rows):
            return Numbered(question, options, last)
        if any(row[last] and not row[columns[-2]] for row in rows):
            raise QuestionsError(Problem.WHICH_IS_RIGHT)
    return Written(question, tuple(columns[1:2]), tuple(columns[2:]))


def _has_numbers(header: Row, rows: Table, right: int, options: tuple[int, ...]) -> bool:
    """Whether a column points at the right answers. In sums, the answers themselves are small numbers."""
    if re.search(r"\(s\)|#|\b(nr|numer|number|номер)\b", header[right], re.IGNORECASE):
        return True
    given = [row for row in rows if row[right]]
    if all(row[right] in (row[column] for column in options) for row in given):
        return False
    return _most(given, right) and (right > options[0] or all(row[right].isalpha() for row in given))


def _most(rows: Table, column: int) -> bool:
    """Whether most rows have answers' numbers in this column."""
    found = (answer_numbers(row[column]) for row in rows)
    return sum(bool(numbers and max(numbers) <= OPTIONS + 1) for numbers in found) * 2 > len(rows)


def _is_numbering(rows: Table, columns: list[int]) -> bool:
    """Whether the first column counts the rows. In "1; one; two" and "2; two; one" it has the questions."""
    first, second, *rest = columns
    found = [ROW_NUMBER.fullmatch(row[first]) for row in rows if row[first]]
    numbers = [int(each[1]) for each in found if each]
    if len(numbers) < len(found) or all(row[second].isdecimal() for row in rows):
        return False
    if sum(row[second].endswith("?") for row in rows) * 2 >= len(rows):
        return True
    later = {row[column] for row in rows for column in rest} - {""}
    are_answers = sum(row[second] in later for row in rows) * 2 >= len(rows)
    return not are_answers and all(before < after for before, after in pairwise(numbers))


def _filled_columns(rows: Table) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
