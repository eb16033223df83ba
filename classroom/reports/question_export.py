"""A set of questions as a workbook that reads back as the same set.

Unlike a CSV, a workbook can say that a cell is text, so Excel makes no formula of "=1+1" or date of "3/4".
"""

from collections.abc import Sequence
from io import BytesIO

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.styles.numbers import FORMAT_TEXT

from classroom.imports.limits import MOST_WRONG
from game.riddles.own import Question

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def as_workbook(questions: Sequence[Question]) -> bytes:
    """Return the file. The column of the right answer is repeated if a question has several."""
    rights = max((len(each.right) for each in questions), default=1)
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.append([_("Question"), *[_("Right answer")] * rights, *[_("Wrong answer")] * MOST_WRONG])
    for each in questions:
        sheet.append([each.question, *each.right, *[None] * (rights - len(each.right)), *each.wrong])
    for letter, column in zip("ABCDEFGH", sheet.iter_cols(), strict=False):
        sheet.column_dimensions[letter].width = 60 if letter == "A" else 25
        sheet.column_dimensions[letter].number_format = FORMAT_TEXT  # For the rows that she adds.
        column[0].font = Font(bold=True)
        for cell in column:
            cell.number_format = FORMAT_TEXT
            if cell.value:
                cell.data_type = "s"  # openpyxl too would take "=1+1" for a formula.
    file = BytesIO()
    book.save(file)
    return file.getvalue()
