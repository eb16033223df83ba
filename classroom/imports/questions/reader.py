"""Reads the questions from a file or pasted text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from classroom.imports import limits
from classroom.imports.errors import Cause, RosterError
from classroom.imports.questions import layouts
from classroom.imports.questions.checks import Draft, problems_of
from classroom.imports.questions.class_lists import is_class_list
from classroom.imports.questions.garbled import first_garbled_row
from classroom.imports.questions.headings import Heading, headings_of
from classroom.imports.questions.problems import LeftOut, Problem, QuestionsError
from classroom.imports.questions.separators import divided
from classroom.imports.tables.files import may_have_lost_letters, possible_encodings, read_tables
from classroom.imports.tables.modes import Verbatim
from classroom.imports.tables.rows import Row, Table
from game.riddles.own import Question

FILE_PROBLEMS = {
    Cause.TOO_BIG: Problem.TOO_BIG,
    Cause.TOO_BIG_UNPACKED: Problem.TOO_BIG,
    Cause.TOO_MANY: Problem.TOO_MANY,
    Cause.OLD_OFFICE: Problem.OLD_OFFICE,
    Cause.DAMAGED: Problem.DAMAGED,
}
LIST_MARK = re.compile(r"\d{1,3}[.)] +(?=\S)|[•*] +")

Headers = dict[int, dict[int, Heading]]  # By the row's place in its table.


@dataclass(frozen=True)
class Reading:
    questions: tuple[Question, ...]
    left_out: tuple[LeftOut, ...] = ()


@dataclass(frozen=True)
class Sheet:
    has_headings: bool
    drafts: dict[int, Draft]  # By the row's number.
    left_out: list[LeftOut]


def read_questions(data: bytes | str, *, encoding: str | None = None) -> Reading:
    """Return the questions in an uploaded file (bytes), or in what was typed or pasted (str).

    `encoding` names a codec to use in place of the detected one. Bad data raises only `QuestionsError`.
    """
    sheets = {number: _sheet_of(table) for number, table in enumerate(_tables(data, encoding), 1) if table}
    answered = [n for n, sheet in sheets.items() if any(d.question.right for d in sheet.drafts.values())]
    used = [number for number in answered if sheets[number].has_headings] or answered or list(sheets)
    drafts = {(number, row): draft for number in used for row, draft in sheets[number].drafts.items()}
    rows = [row for (_, row), draft in drafts.items() if draft.question.right]
    if len(rows) > limits.MOST_QUESTIONS:
        raise QuestionsError(Problem.TOO_MANY, rows[limits.MOST_QUESTIONS])
    left_out = [LeftOut(Problem.OTHER_SHEET, sheet=number) for number in sheets if number not in used]
    left_out += [replace(each, sheet=number) for number in used for each in sheets[number].left_out]
    questions = []
    for ((number, row), draft), problem in zip(drafts.items(), problems_of([*drafts.values()]), strict=True):
        if problem:
            left_out.append(LeftOut(problem, row, sheet=number, question=draft.question))
        else:
            questions.append(draft.question)
    if len(sheets) == 1:
        left_out = [replace(each, sheet=None) for each in left_out]
    if not questions:
        raise QuestionsError(Problem.ALL_FAULTY if answered else Problem.NO_QUESTIONS, left_out=left_out)
    return Reading(tuple(questions), tuple(left_out))


def _tables(data: bytes | str, encoding: str | None) -> list[Table]:
    try:
        tables = [_spread(table) for table in read_tables(data, Verbatim(divided), encoding=encoding)]
    except RosterError as error:
        raise QuestionsError(FILE_PROBLEMS.get(error.code, Problem.OTHER_FORMAT)) from None
    is_guessed = encoding is None and bool(possible_encodings(data))
    for table in tables:
        if row := first_garbled_row(
            table, is_encoding_guessed=is_guessed, may_have_lost_letters=may_have_lost_letters(data)
        ):
            raise QuestionsError(Problem.GARBLED, row)
    return tables


def _spread(table: Table) -> Table:
    """Divide a table that has whole lines in one column, as Excel makes of a CSV from another country."""
    if not table or any(len(row.filled) != 1 for row in table):
        return table
    lines = {row.number: row.filled[0] for row in table}
    return divided([lines.get(number, "") for number in range(1, table[-1].number + 1)])


def _sheet_of(table: Table) -> Sheet:
    headers = _headers(table)
    if not headers:
        if is_class_list(table):
            raise QuestionsError(Problem.CLASS_LIST)
        return Sheet(False, _without_list_marks(dict(_drafts(layouts.by_content(table), table))), [])
    # A lone cell above the headings is a title or an instruction, unless it asks something.
    above = [row for row in table[: min(headers)] if len(row.filled) != 1 or row.filled[0].endswith("?")]
    sheet = Sheet(True, {}, [LeftOut(Problem.ABOVE_HEADINGS, row.number) for row in above])
    for (start, headings), end in zip(headers.items(), [*list(headers)[1:], len(table)], strict=True):
        header, rows = table[start], table[start + 1 : end]
        sheet.drafts.update(_drafts(layouts.by_headings(header, headings, rows), rows))
        sheet.left_out.extend(
            LeftOut(Problem.OTHER_COLUMN, header.number, column + 1)
            for column, cell in enumerate(header.cells)
            if cell and column not in headings and any(row[column] for row in rows)
        )
    return sheet


def _headers(table: Table) -> Headers:
    """Find the rows of headings. Two such words may be a pair in a list, so they count only near the top."""
    headers: Headers = {}
    rows_above = 0
    for at, row in enumerate(table):
        headings = headings_of(row.cells)
        is_repeat = bool(headers) and row.cells == table[min(headers)].cells
        if headings and (is_repeat or rows_above <= 1 or len(headings) > 2):
            headers[at] = headings
        rows_above += len(row.filled) > 1 and not row.filled[0].endswith(":")
    return headers


def _drafts(layout: layouts.Layout, rows: Table) -> Iterator[tuple[int, Draft]]:
    """Read each row, but for a template's spare ones, which have only a number or a time limit."""
    for row in rows:
        draft = layout.read(row)
        asked = draft.question
        if _is_divided(row, asked):
            yield row.number, replace(draft, problem=Problem.DIVIDED)
        elif asked != Question("", (), ()) or draft.problem is Problem.FORMULA or _has_words(row):
            yield row.number, draft


def _has_words(row: Row) -> bool:
    return not all(map(layouts.ROW_NUMBER.fullmatch, row.filled))


def _is_divided(row: Row, asked: Question) -> bool:
    """Whether the end of a question has become an answer, as an unquoted comma makes it in a CSV."""
    if row.stored or "?" in asked.question or not asked.right:
        return False
    first, *others = (*asked.right, *asked.wrong)
    ends = [text for text in (first, *others) if re.search(r"[\w=] ?\?$", text)]
    return len(ends) == 1 and (bool(others) or first[0].isdigit())


def _without_list_marks(drafts: dict[int, Draft]) -> dict[int, Draft]:
    """Take the numbers or bullets off a typed list, if each of its questions has one."""
    marks = {row: LIST_MARK.match(d.question.question) for row, d in drafts.items() if d.question.right}
    if len(marks) < 2 or not all(marks.values()):
        return drafts
    return drafts | {
        row: replace(drafts[row], question=replace(drafts[row].question, question=mark.string[mark.end() :]))
        for row, mark in marks.items()
        if mark
    }
