"""A class practises the teacher's Kahoot questions and then sums, and her reports tell what was tapped."""

import csv
from collections import Counter
from io import BytesIO

from openpyxl import Workbook
from playwright.sync_api import expect

from game.phases import Riddling
from game.stages import Playing
from tests.browser.school import PHONE, TABLET, control
from tests.support.waiting import until

# Each question, with its right answer and the wrong one that these children tap.
QUIZ = {"<b>Bold</b> or not?": ("<b>", "=1+1"), "=1+1": ("2", "11"), "Ile nóg ma pająk?": ("8", "6")}
HEADINGS = [
    "Question - max 120 characters",
    *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
    "Time limit (sec)",
    "Correct answer(s) - choose at least one",
]


def kahoot_sheet():
    book, file = Workbook(), BytesIO()
    for row in (["", "Quiz"], [], ["", *HEADINGS]):
        book.active.append(row)
    for number, (question, (right, wrong)) in enumerate(QUIZ.items(), 1):
        book.active.append([number, question, wrong, right, "other", None, 20, 2])
    for cell in (cell for row in book.active.rows for cell in row if cell.data_type == "f"):
        cell.data_type = "s"  # As Excel keeps what is typed into a cell formatted as text.
    book.save(file)
    return {"name": "quiz.xlsx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}


def begin_lesson(school, school_class, topic, tablets):
    """Plan a lesson on the form, and seat the children on whichever tablets are given for them."""
    page = school.teacher
    page.goto(f"{school.url}/classes/{school_class}/play/")
    page.check("[name=preset][value=class]")
    if topic:
        page.select_option("[name=topic]", topic)
    expect(page.locator("#sample .riddle")).to_be_visible()
    control(page, "create").click()
    school.read_code()
    for name, tablet in tablets.items():
        tablet.goto(f"{school.url}/join/?code={school.code}")
        tablet.get_by_role("button", name=name).click()
        expect(tablet.locator("#tablet[data-status=lobby]")).to_be_attached()
    school.start()


def reach_riddle(school, tablet, pawn):
    while True:
        state = school.server.state()
        if not isinstance(state.stage, Playing):
            school.sit_out_stage()
        elif isinstance(phase := state.pawns[pawn].phase, Riddling):
            expect(tablet.locator(f'#tablet[data-prompt$="-{state.pawns[pawn].prompt}"]')).to_be_attached()
            return phase.riddle
        elif phase.kind == "exercising":
            control(tablet, "pass").click()
            until(lambda: school.server.state().pawns[pawn].phase.kind != "exercising", "the pass")
        else:
            school.play(tablet, pawn)


def answer(school, tablet, right, wrong=None):
    """Tap the wrong choice first, if there is one, and then the right one."""
    expect(tablet.locator("[data-advised]")).to_have_count(0)
    if wrong:
        wrong.click()
        expect(tablet.locator(".hint")).to_be_visible()
        school.server.skip_time(4)
    right.click()
    expect(tablet.locator(".beat").first).to_be_visible()


def end_lesson(school):
    """End it, and return the cells of each child's line of riddles in the summary."""
    page = school.teacher
    school.order("end")
    page.wait_for_url("**/summary/")
    lines = page.locator("#riddles tbody tr").all()
    return {line.locator(".name").inner_text(): line.locator("td").all_inner_texts() for line in lines}


def test_three_lessons_and_their_reports(school):
    page, school_class = school.teacher, school.add_class("Ola", "Jan")
    page.goto(f"{school.url}/questions/new/")
    page.set_input_files("#file", kahoot_sheet())
    expect(page.locator(".question")).to_have_count(len(QUIZ))
    page.fill("[name=name]", "=1+1 <b>")
    control(page, "save").click()
    large, small = school.open(TABLET), school.open(PHONE)

    begin_lesson(school, school_class, "own-1", {"Ola": large, "Jan": small})
    tried, missed = Counter(), Counter()
    for pawn, (tablet, marks) in enumerate([(large, "+++"), (small, "--")]):
        for mark in marks:
            reach_riddle(school, tablet, pawn)
            question = tablet.inner_text(".question h1")
            right, wrong = (tablet.get_by_role("button", name=text, exact=True) for text in QUIZ[question])
            assert tablet.locator(".question b").count() == 0
            answer(school, tablet, right, wrong if mark == "-" else None)
            tried[question] += 1
            missed[question] += mark == "-"
    assert tried.keys() == QUIZ.keys()
    assert end_lesson(school) == {"Ola": ["3", "3"], "Jan": ["2", "0"]}
    expect(page.locator(".hardest > li")).to_have_count(2)
    for question in +missed:
        card = page.locator(
            ".hardest > li", has=page.locator(".riddle-card", has=page.get_by_text(question).first)
        )
        card = card.filter(has=page.locator(".wrong", has_text=QUIZ[question][1]))
        expect(card).to_contain_text(f"First tries missed: 1 of {tried[question]}")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download for Excel").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines(), delimiter=";")
    assert [(row["Pupil"], row["Topic"], row["Riddles tried"]) for row in rows] == [
        ("Ola", "The teacher’s own questions: =1+1 <b>", "3"),
        ("Jan", "The teacher’s own questions: =1+1 <b>", "2"),
    ]

    def sums(tablets, marks_of):
        """Answer as the marks say, and return the steps of each child's riddles."""
        steps = {name: [] for name in tablets}
        for pawn, (name, tablet) in enumerate(tablets.items()):
            for mark in marks_of[name]:
                riddle, choices = reach_riddle(school, tablet, pawn), control(tablet, "answer")
                wrong = choices.nth(riddle.right - 1) if mark == "-" else None
                answer(school, tablet, choices.nth(riddle.right), wrong)
                steps[name].append(riddle.step)
        return steps

    begin_lesson(school, school_class, "sums", swapped := {"Jan": large, "Ola": small})
    assert sums(swapped, {"Jan": "-+", "Ola": "++++"}) == {"Jan": [1, 1], "Ola": [1, 1, 1, 2]}
    lines = end_lesson(school)
    assert {name: [cell.split(".")[0] for cell in line] for name, line in lines.items()} == {
        "Jan": ["2", "1", "1"],
        "Ola": ["4", "4", "2"],
    }

    begin_lesson(school, school_class, None, tablets := {"Ola": large, "Jan": small})
    assert sums(tablets, {"Ola": "+", "Jan": "+"}) == {"Ola": [2], "Jan": [1]}
    end_lesson(school)

    page.goto(f"{school.url}/classes/{school_class}/steps/sums/")
    assert [page.get_by_label(name).input_value() for name in ("Ola", "Jan")] == ["2", "1"]
    page.goto(f"{school.url}/classes/{school_class}/term/")
    expect(page.locator("#topics")).to_contain_text("=1+1 <b>: 1 lesson")
    for name, scores in (("Ola", ["3 / 3", "5 / 5"]), ("Jan", ["0 / 2", "2 / 3"])):
        expect(page.locator(".by-topic tbody", has_text=name).locator("td:first-of-type")).to_have_text(
            scores
        )
    page.get_by_role("link", name="Pages for parents").click()
    expect(page.locator(".letter", has_text="Ola").locator(".practised")).to_contain_text(
        ["took on 3 riddles", "took on 5 riddles"]
    )
