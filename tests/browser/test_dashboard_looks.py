"""Inspect the dashboard on a laptop and a phone, in every language, with the longest names."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser import staging
from tests.browser.dashboard import ask_for_seat
from tests.browser.inspection import AT_THE_DESK, ON_A_PROJECTOR, layout_faults
from tests.browser.school import control
from tests.browser.staging import IN_A_LESSON, LONGEST_NAMES, WIDEST_NAMES

THIRTY = [name.replace(" ", "-") for name in LONGEST_NAMES[:30]]  # A class's list refuses surnames.
LONG_TITLE = "2b, Szkoła Podstawowa nr 12 w Białogórze"
WITH_A_MENU = AT_THE_DESK.under(".tile-help, #needs, #picked")
ALL_AT_ONCE = replace(AT_THE_DESK, may_scroll=False)


def unfold(page):
    page.evaluate("document.querySelectorAll('.panels details').forEach((each) => (each.open = true))")


def stage_every_position(school, **changes):
    school.sit_out_stage()
    state = replace(school.server.state(), herald_due=None, **changes)
    for pawn, position in zip(range(len(state.pawns)), IN_A_LESSON.values(), strict=False):
        state = staging.changed(state, pawn, **position)
    school.server.arrange(state)


@pytest.mark.parametrize(
    ("preset", "choices"),
    [("class", {}), ("tables", {"table_size": 2}), ("teams", {"tablets": 15}), ("whiteboard", {})],
)
def test_thirty_children_fit_a_laptop_without_scrolling(school, inspector, preset, choices):
    page, has_teams = school.teacher, preset in ("teams", "whiteboard")
    school_class = school.add_class(*THIRTY, title=LONG_TITLE)
    school.create_session(preset, school_class=school_class, chapter="dragon", children=30, **choices)

    def assert_all_fit(scene):
        for language in inspector.at_the_desk_in_each_language(page):
            expect(page.locator(".tile .name, .child").filter(has_text=THIRTY[-1])).to_be_in_viewport()
            assert layout_faults(page, ALL_AT_ONCE) == [], (scene, language)

    assert_all_fit("nobody has joined")
    with staging.teachers_line(school) as teacher:
        if has_teams:
            teacher.order("deal_teams")
        else:
            staging.seat(school, THIRTY[:-2])
        assert_all_fit("in the lobby")

        teacher.order("start")
        teacher.order("skip_story")
        stage_every_position(school, vote_due=None, choice=0)
        expect(control(page, "correct_vote")).to_be_visible()
        if has_teams:
            teacher.order("absent", pupil=teacher.view["children"][20]["id"])
        else:
            staging.seat(school, [*THIRTY[-2:], "Gość"])
            teacher.order("remove", pawn=teacher.fresh()["pawns"][-1]["id"])
        if preset != "whiteboard":
            teacher.order("lock")
            for name in THIRTY[:3]:
                ask_for_seat(school, name)
            expect(page.locator("#needs .request")).to_have_count(2)
        assert_all_fit("in play")


def test_the_dashboard_and_the_teachers_bar_with_a_class_of_36(school, inspector):
    page = school.teacher
    school.create_session("class", minutes="")
    for _ in inspector.at_the_desk_in_each_language(page):
        expect(page.locator(".nobody")).to_be_visible()
        unfold(page)
        inspector.look("an empty dashboard", page, AT_THE_DESK)

    staging.seat(school, [*WIDEST_NAMES, *LONGEST_NAMES[:33]])
    school.start()
    stage_every_position(school)
    school.order("lock")
    expect(control(page, "unlock")).to_be_visible()
    ask_for_seat(school, LONGEST_NAMES[0])
    for _ in inspector.at_the_desk_in_each_language(page):
        expect(page.locator(".tile.is-needy")).to_have_count(35)
        page.locator(".needy").first.click()
        inspector.look("a full dashboard", page, WITH_A_MENU)

    page.goto(f"{school.url}/board/1/")
    for _ in inspector.in_each_language(page):
        expect(control(page, "stop")).to_be_visible()
        inspector.look("the teacher's bar", page, ON_A_PROJECTOR)


def test_the_dashboard_seats_tables_and_fills_teams(school, inspector):
    page, names = school.teacher, [*WIDEST_NAMES, *THIRTY[:9]]
    school_class = school.add_class(*names, title="W" * 40)

    school.create_session("tables", school_class=school_class)
    staging.seat(school, names[:8])
    control(page.locator("#awaited"), "absent").last.click()
    for _ in inspector.at_the_desk_in_each_language(page):
        page.locator(".tile summary").first.click()
        inspector.look("seating tables", page, WITH_A_MENU)

    school.create_session("whiteboard", school_class=school_class)
    with staging.teachers_line(school) as teacher:
        teacher.order("members", pawn=teacher.view["pawns"][0]["id"], members=names[:6])
    for _ in inspector.at_the_desk_in_each_language(page):
        page.locator(".members .child").first.click()
        inspector.look("filling teams", page, WITH_A_MENU)
