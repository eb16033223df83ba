"""A file as the teacher saves it gives the same set as a clean one, or names the row and the cause."""

import csv
from datetime import date, time
from io import StringIO

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.imports.questions import Problem, QuestionsError, read_questions
from classroom.reports.question_export import as_workbook
from game.riddles.own import Question
from tests.classroom.imports.lists import saved, workbook
from tests.support.properties import seeded

SET = (
    Question("Największe miasto Śląska to…", ("Katowice",), ("Żory", "Łaziska")),
    Question("Ile to 4 - 4?", ("0",), ("8", "-3", "2,5")),
    Question('Kto mówi "hau, hau"?', ("pies",), ("wąż",)),
)
SEVERAL = (*SET, Question("Co pływa?", ("łódź", "ryba"), ("kamień", "cegła")))
PLAIN = [[each.question, *each.right, *each.wrong] for each in SET]
NUMBERED = [
    [1, SET[0].question, "Żory", "Łaziska", "Katowice", None, 20, 3],
    [2, SET[1].question, 8, 0, -3, 2.5, 20, 2.0],
    [3, SET[2].question, "pies", "wąż", None, None, 30, 1],
    [4, "Co pływa?", "kamień", "cegła", "łódź", "ryba", 20, "3,4"],
]
KAHOOT = [
    [],
    [None, "Quiz template"],
    [None, "Add questions, answers and a time limit; then choose, for each, the correct answers."],
    [
        None,
        "Question - max 95 characters",
        *(f"Answer {n} - max 60 characters" for n in range(1, 5)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, or 120 secs",
        "Correct answer(s) - choose at least one",
    ],
]
BLOOKET = [
    ["Blooket\nImport Template", *[None] * 9],
    [
        *("Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"),
        *("Answer 4\n(Optional)", "Time Limit (sec)\n(Max: 300 seconds)"),
        "Correct Answer(s)\n(Only include Answer #)",
    ],
]
SPARE = [[number, *[None] * 5, 20, None] for number in range(5, 101)]
PAIRS = (Question("koń", ("horse",), ()), Question("żółty dom", ("yellow house",), ()))


def text(rows, separator=";"):
    file = StringIO()
    cells = ([str(c).replace(".", ",") if isinstance(c, float) else c for c in row] for row in rows)
    csv.writer(file, delimiter=separator).writerows(cells)
    return file.getvalue()


def xlsx(rows):
    return saved(workbook(Quiz=rows))


SAVINGS = {
    "XLSX": xlsx,
    "CSV": lambda rows: text(rows, ",").encode(),
    "Polish Excel": lambda rows: text(rows).encode("cp1250"),
    "sep=": lambda rows: f"sep=;\r\n{text(rows)}".encode("utf-8-sig"),
    "UTF-16": lambda rows: text(rows, "\t").encode("utf-16"),
    "pasted": lambda rows: text(rows, "\t"),
    "8.0": lambda rows: text(rows, ",").replace(",8,", ",8.0,").encode(),
    "all in column A": lambda rows: xlsx([[text([row], ",").strip()] for row in rows]),
}
LAYOUTS = {
    "no headings": (PLAIN, SET),
    "Polish": ([["Pytanie", "Dobra odpowiedź", "Zła 1", "Zła 2", "Zła 3"], *PLAIN], SET),
    "English, merged": ([["Questions"], [], ["Question", "Answer", "Wrong answers"], *PLAIN], SET),
    "Lp.": ([["Lp.", "PYTANIE:", "Poprawna"], *([f"{n}.", *row] for n, row in enumerate(PLAIN, 1))], SET),
    "numbers and gaps": ([[None, n, None, *row] for n, row in enumerate(PLAIN, 1)], SET),
    "Kahoot": (KAHOOT + NUMBERED + SPARE, SEVERAL),
    "Blooket": (BLOOKET + NUMBERED + SPARE, SEVERAL),
    "Kahoot's rows alone": (NUMBERED, SEVERAL),
    "reversed": ([row[::-1] for row in BLOOKET[1:] + NUMBERED], SEVERAL),
    "a heading typed over": ([[None, "Rzeki", *KAHOOT[-1][2:]], *NUMBERED], SEVERAL),
    "pairs": ([["Polski", "Angielski"], ["koń", "horse"], [], ["żółty\ndom", "yellow house"]], PAIRS),
}


def whole(data):
    reading = read_questions(data)
    assert reading.left_out == ()
    return reading.questions


def refusal(data):
    with pytest.raises(QuestionsError) as caught:
        read_questions(data)
    return caught.value.problem, caught.value.row


def left_out(data):
    return [(each.row, each.problem) for each in read_questions(data).left_out]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_its_set_however_it_is_saved(layout, saving):
    rows, expected = LAYOUTS[layout]
    assert whole(SAVINGS[saving](rows)) == expected


def test_ukrainian_headings_in_another_order():
    rows = [
        ["№", "Правильна відповідь", "Запитання", "Неправильна відповідь"],
        [1, "кіт", "Хто нявкає?", "їжак"],
    ]
    assert whole(text(rows).encode("cp1251")) == (Question("Хто нявкає?", ("кіт",), ("їжак",)),)


@pytest.mark.parametrize("between", [" - ", " – ", "; ", ", ", " = ", " | "])
@pytest.mark.parametrize("marks", [("", ""), ("1. ", "2. "), ("• ", "• ")])
def test_typed_pairs(between, marks):
    assert whole(f"{marks[0]}koń{between}horse\n\n{marks[1]}żółty dom{between}yellow house") == PAIRS


@pytest.mark.parametrize("between", [" - ", "; ", ", "])
def test_a_typed_question_keeps_its_commas_dashes_and_quotes(between):
    rows = [["Powiedz, ile to 7 - 4,5?", "2,5", "3,5"], ['"Ala" - ile to liter?', "3", "4"]]
    typed = "\n".join(between.join(row) for row in rows)
    assert [[each.question, *each.right, *each.wrong] for each in whole(typed)] == rows


@pytest.mark.parametrize(
    "first",
    [
        "pytanie;question",
        "angielski;English",
        "Pytanie 1;odpowiedź;a",
        "Jakie pytanie?;dobre;złe",
        "1;one;two",
    ],
)
def test_a_first_question_that_looks_like_headings_or_a_number_is_kept(first):
    assert whole(f"{first}\n2;two;one")[0].question == first.split(";")[0]


@pytest.mark.parametrize(
    "numbers", [3.4, "4, 3", "3;4", "C, D", date(2026, 4, 3), "03.kwi", "4-Mar", "03.04.2026"]
)
def test_the_right_answers_numbers_survive_excel(numbers):
    assert whole(xlsx([*KAHOOT, [*NUMBERED[3][:-1], numbers]])) == SEVERAL[3:]


def test_numbers_that_spill_over_and_a_typing_question():
    typed = text(BLOOKET, ",") + "1,Co pływa?,kamień,cegła,łódź,ryba,20,3,4\n2,Ile?,2,dwa,,,20,,,typing"
    assert whole(typed) == (SEVERAL[3], Question("Ile?", ("2", "dwa"), ()))


def test_a_line_that_excel_has_quoted_again_is_divided():
    assert whole(text([text([row], ",").strip()] for row in PLAIN)) == SET


def test_a_right_answer_that_is_written_out_is_not_taken_for_its_number():
    assert whole("Pytanie;A;B;C;Poprawna\n1 + 1;3;1;2;2") == (Question("1 + 1", ("2",), ("3", "1")),)


@pytest.mark.parametrize(
    ("value", "number_format", "seen"),
    [
        (8.0, "General", "8"),
        (0.1 + 0.2, "General", "0,3"),
        (0.07, "0%", "7%"),
        (1.75, "# ?/?", "1 3/4"),
        (2.5, '#,##0.00\\ "zł";[Red]\\-#,##0.00\\ "zł"', "2,50 zł"),
        (5, "#,##0\\ [$zł-415]", "5 zł"),
        (time(7, 30), "h:mm", "7:30"),
        (False, "General", "FAŁSZ"),
        ("5 m² – ½", "General", "5 m² – ½"),
    ],
)
def test_a_cell_is_read_as_she_sees_it(value, number_format, seen):
    book = workbook(Quiz=[["Jaką ma wartość?", value, "inną"]])
    book["Quiz"]["B1"].number_format = number_format
    assert whole(saved(book))[0].right == (seen,)


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        (["Q?"], Problem.NO_RIGHT),
        (["Q?", None, "b"], Problem.NO_RIGHT),
        ([None, "a", "b"], Problem.NO_QUESTION),
        (["q" * 121, "a", "b"], Problem.LONG_QUESTION),
        (["Q?", "a", "b" * 76], Problem.LONG_ANSWER),
        (["Q?", *"vwxyz"], Problem.MANY_WRONG),
        (["Q?", "a", "b", "a"], Problem.RIGHT_AND_WRONG),
        (["Q?", date(2026, 4, 3), "b"], Problem.DATE),
        (["Q?", "a", "=1+1"], Problem.FORMULA),
        (["Q?", "a", "#DIV/0!"], Problem.FORMULA),
    ],
)
def test_an_unusable_row_is_named_and_the_rest_are_kept(row, problem):
    data = xlsx([PLAIN[0], [], row, *PLAIN[1:]])
    assert (read_questions(data).questions, left_out(data)) == (SET, [(3, problem)])


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("Q?,03.kwi,b", Problem.DATE),
        ("Q?,#NAZWA?,b", Problem.FORMULA),
        ("Powiedz, kto to?,a,b", Problem.DIVIDED),
    ],
)
def test_an_unusable_line_of_a_csv_is_named(line, problem):
    assert left_out(text(PLAIN, ",") + line) == [(4, problem)]


@pytest.mark.parametrize(
    ("numbers", "problem"),
    [(4, Problem.EMPTY_RIGHT), (5, Problem.BAD_NUMBER), (10, Problem.BAD_NUMBER), (None, Problem.NO_RIGHT)],
)
def test_a_number_that_points_at_no_answer_is_named(numbers, problem):
    assert left_out(xlsx([*KAHOOT, [*NUMBERED[0][:-1], numbers], NUMBERED[1]])) == [(5, problem)]


def test_an_unused_sheet_or_column_is_named():
    rows = [["Pytanie", "Dobra", "Zła", "Podpowiedź"], ["Q?", "a", "b", "c"]]
    reading = read_questions(saved(workbook(Notes=[["for", "Monday"]], Quiz=rows)))
    with translation.override("en"):
        places = [str(each).partition(":")[0] for each in reading.left_out]
    assert places == ["Sheet 1", "Sheet 2, Row 1, Column 4"]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", (Problem.NO_QUESTIONS, None)),
        ("Powiedz, ile to jest?\nIle to 7 - 5?\n7 + 5 = ?", (Problem.NO_QUESTIONS, None)),
        ("koń;horse\nrumak;Horse", (Problem.ALL_FAULTY, None)),
        ("Lp.;Imię;Nazwisko\n1;Xavo;Quill\n2;Brin;Dask", (Problem.CLASS_LIST, None)),
        ("1;Kruk;Jan\n2;Lis;Zofia", (Problem.CLASS_LIST, None)),
        ("Question;Answer 1;Answer 2\nQ?;a;b", (Problem.WHICH_IS_RIGHT, 1)),
        (text(PLAIN).encode("cp1252", "replace"), (Problem.GARBLED, 1)),
        (text(PLAIN).encode("cp1250").decode("cp1252", "replace"), (Problem.GARBLED, 1)),
        (text(PLAIN).encode().decode("cp1250", "replace"), (Problem.GARBLED, 1)),
        (text([f"{n} + 1", n + 1] for n in range(301)), (Problem.TOO_MANY, 301)),
        (b"%PDF-1.7", (Problem.OTHER_FORMAT, None)),
        (xlsx(PLAIN)[:900], (Problem.DAMAGED, None)),
    ],
    ids=lambda value: value[0].name if isinstance(value, tuple) else "",
)
def test_a_file_that_gives_no_set_says_why(data, expected):
    assert refusal(data) == expected


def test_the_longest_set_and_a_gap_to_fill_are_kept():
    assert len(whole(text([f"{n:120}".replace(" ", "q"), "a" * 75, "b"] for n in range(300)))) == 300
    assert whole("Wpisz literę: g?ra;ó;u".encode())[0].question == "Wpisz literę: g?ra"


def test_an_export_reads_back_as_the_same_set():
    odd = Question("=1+1", ("-3", "'=2", "03.kwi", "#N/A"), ("3/4", "007", "@a;b"))
    questions = (odd, *SEVERAL, *PAIRS, Question("1. c?t", ("TRUE",), ("8.0",)))
    assert whole(as_workbook(questions)) == questions


@settings(seeded, max_examples=60)
@given(
    st.lists(st.sampled_from([*'\n\t;,"? -=1a²', "Pytanie", "Answer 1", "Dobra", "sep=", "\0"])).map("".join)
)
def test_any_text_gives_questions_or_a_refusal(typed):
    try:
        questions = read_questions(typed).questions
    except QuestionsError:
        return
    assert all(each.question and each.right for each in questions)
