"""Inspect and print the reports on riddles, in every language, with the longest names and texts."""

import json
import os
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from game import storage
from game.events import RiddleAnswered
from game.riddles import own
from game.riddles.topics import TOPICS
from tests.browser.inspection import AT_THE_DESK, ON_A_PROJECTOR, WITH_A_TABLE, pages_in_print
from tests.browser.school import PROJECTOR, control, resize
from tests.browser.staging import LONGEST_QUESTION, WIDEST_NAMES

NAMES = [*WIDEST_NAMES, "Ola"]
OWN = "own-1"


def printed(page, name):
    """Return how many A4 sheets a page takes. With RYCERZE_PICTURES, also save them."""
    folder, language = os.environ.get("RYCERZE_PICTURES"), page.get_attribute("html", "lang")
    return pages_in_print(page, path=folder and Path(folder, f"{name}-{language}.pdf"))


def hold_lessons(school, topics):
    """Give a class a lesson on each topic, and fill in large figures, which would take long to tap."""
    sql, questions = school.server.sql, json.dumps(storage.dump((LONGEST_QUESTION,)))
    sql(
        "INSERT INTO classroom_questionset (name, stored_questions, teacher_id) VALUES (?1, ?2, 1)",
        "W" * 60,
        questions,
    )
    with school.teachers_client() as teacher:
        teacher.submit("/classes/new/", name="W" * 40, names=NAMES)
        for topic in topics:
            dashboard = teacher.create_session(school_class=1, preset="whiteboard", topic=topic)
            dashboard.order("start")
            dashboard.order("end")
            dashboard.socket.close()
    sql(
        "UPDATE classroom_result SET riddles_tried = 125, riddles_right = 115, room_riddles = 115,"
        " seconds = 615, steps ="
        " (SELECT json_group_object(id, 3) FROM classroom_pupil WHERE pawn_id = classroom_result.pawn_id)"
    )


def miss(server, session, riddles):
    """Put a wrong first try at each riddle into a lesson's log."""
    answers = [RiddleAnswered(0, each, (each.right + 1) % len(each.choices), True) for each in riddles]
    server.sql(
        'UPDATE classroom_logentry SET events = ?1, "table" = 1 WHERE session_id = ?2 AND number = 1',
        json.dumps([storage.dump(each) for each in answers]),
        session,
    )


def test_the_term_report_the_steps_and_a_sheet_for_each_childs_parents(school, inspector):
    page, topics = school.teacher, [*TOPICS, OWN]
    hold_lessons(school, topics * 2)
    # So that each topic has every sentence: the child's riddles, the team's and the class's.
    school.server.sql("UPDATE classroom_session SET preset = 'class' WHERE id > ?1", len(topics))
    for language in inspector.at_the_desk_in_each_language(page):
        for path in ("steps/bonds/", "term/", f"parents/?language={language}"):
            page.goto(f"{school.url}/classes/1/{path}")
            inspector.look(path, page, WITH_A_TABLE)
        assert printed(page, "parents") == len(NAMES)
        # The most topics that are printed in large letters.
        school.server.sql("UPDATE classroom_session SET created_at = datetime('now')")
        school.server.sql(
            "UPDATE classroom_session SET created_at = '2020-01-01 09:00:00' WHERE (id - 1) % ?1 < 4",
            len(topics),
        )
        page.goto(f"{school.url}/classes/1/parents/?language={language}&since=2019-12-31&until=2020-01-02")
        assert printed(page, "parents-large") == len(NAMES)
        page.goto(f"{school.url}/classes/1/term/?since=2019-12-31")
        assert printed(page, "term") <= 3
        school.server.sql("UPDATE classroom_session SET created_at = datetime('now')")


@pytest.mark.parametrize("keys", [list(TOPICS)[::2], list(TOPICS)[1::2]], ids=["odd", "even"])
def test_each_lesson_plan_takes_one_sheet(school, inspector, keys):
    page = school.teacher
    for turn, _ in enumerate(inspector.at_the_desk_in_each_language(page)):
        for number, key in enumerate(keys):
            page.goto(f"{school.url}/topics/{key}/")
            expect(page.locator(".riddle")).to_have_count(len(TOPICS[key].steps))
            assert printed(page, f"plan-{key}") == 1, key
            if number % 3 == turn:
                inspector.look(f"the plan for {key}", page, AT_THE_DESK)


def test_the_hardest_riddles_in_the_summary_and_on_the_classroom_screen(school, inspector):
    page, generator, bonds = school.teacher, Random(1), TOPICS["bonds"]
    hold_lessons(school, ["bonds", OWN])
    steps = zip(cycle(range(len(bonds.steps))), range(12))
    miss(school.server, 1, [bonds.make(step + 1, generator, "pl") for step, _ in steps])
    miss(school.server, 2, own.riddles(own.numbered([LONGEST_QUESTION]), generator))
    for number, language in enumerate(inspector.at_the_desk_in_each_language(page)):
        school.server.sql("UPDATE classroom_session SET language = ?1", language)
        for session, count in ((1, 6), (2, 1)):
            page.goto(f"{school.url}/sessions/{session}/summary/")
            expect(page.locator(".hardest .riddle")).to_have_count(count)
            inspector.look(f"summary {session}", page, AT_THE_DESK)
            assert printed(page, f"summary-{session}") <= 2
            page.click('a[href$="/hardest/"]')
            resize(page, PROJECTOR)
            for turn, shown in enumerate((".riddle", ".hint, .is-wrong", ".solution")):
                if turn:  # A choice leads on as the button does, even one that is struck out.
                    choice = page.locator(".choice.is-wrong" if turn == 2 else ".choice").first
                    (choice if session == 1 else control(page, "next")).click(force=session == 1)
                expect(page.locator(shown).first).to_be_visible()
                assert page.locator(".solution").count() == (shown == ".solution")
                if turn == number:  # Each kind of slide in one language, since the sweep is slow.
                    inspector.look(f"hardest {session} {turn}", page, ON_A_PROJECTOR)
            page.keyboard.press("PageDown")
            expect(page.locator("#position")).to_have_text(f"{min(2, count)} / {count}")
