"""Inspect the classroom screen at its fullest: with the teacher's bar, in the wordiest language."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.items import Bag
from game.phases import Resting, Rolling
from tests.browser import staging
from tests.browser.inspection import ON_THE_SMALLEST
from tests.browser.school import SMALL_PROJECTOR, control, skip_ceremony
from tests.browser.staging import LONGEST_NAMES, NEVER, WHOLE_KIT, exercising

LANGUAGE = "uk"


@pytest.fixture
def look(inspector):
    inspector.language = LANGUAGE
    return lambda scene, page, demands=ON_THE_SMALLEST: inspector.look(scene, page, demands)


def knighted(state, count):
    """Make knights of this many pawns, leaving the first one a tap short of its kit."""
    for pawn in range(1, count + 1):
        phase = Resting(NEVER) if pawn % 2 else exercising("tiptoe")
        state = staging.changed(state, pawn, at="castle", has=WHOLE_KIT, knighted_at=1, quests=1, phase=phase)
    almost = WHOLE_KIT + Bag(training=-1, points=10)
    state = staging.changed(state, 0, has=almost, knighted_at=None, phase=Rolling())
    return replace(state, knights=tuple(range(1, count + 1)), herald_due=None)


def test_the_last_seeker_among_35_knights_does_not_stand_out(school, look):
    server = school.server
    school.create_session("class", language=LANGUAGE)
    tablet = school.join(LONGEST_NAMES[0], SMALL_PROJECTOR)
    staging.seat(school, LONGEST_NAMES[1:])
    school.start()
    school.sit_out_stage()
    board = school.project_as_teacher()

    staging.show(server, knighted(server.state(), 34), board, tablet)
    control(tablet, "train").click()
    expect(board.locator(".news .knighted")).to_have_text(LONGEST_NAMES[0])
    expect(board.locator(".pawn:visible")).to_have_count(36)
    expect(board.locator(".pawn .sign-crown:visible")).to_have_count(0)
    control(tablet, "play_on").click()
    expect(tablet.locator(".pawn .sign-crown:visible")).to_have_count(1)
    look("her board", board)

    staging.show(server, staging.changed(server.state(), 0, phase=exercising("tiptoe")), board, tablet)
    control(tablet, "done").click()
    expect(tablet.locator(".outcome:has(.sign-carriage):not(:has(.shield))")).to_be_visible()
    tablet.close()

    server.arrange(staging.with_every_deed(server.state()))
    skip_ceremony(board)
    expect(board.locator(".honour .sign-crown")).to_have_count(36)
    look("her ceremony", board)


def test_eighteen_tables(school, look):
    school.create_session("tables", chapter="dragon", table_size=2, language=LANGUAGE)
    staging.seat(school, LONGEST_NAMES)
    board = school.project_as_teacher()
    expect(board.locator(".name-tag")).to_have_count(36)
    look("her lobby", board)
    control(board, "start").click()
    expect(board.locator(".story-picture")).to_be_visible()
    school.sit_out_opening()
    expect(board.locator(".small-board")).to_have_count(18)
    look("eighteen tables", board)


def test_a_whole_class_in_two_teams(school, look):
    school.create_session("teams", children=36, tablets=2, language=LANGUAGE)
    staging.seat(school, ["", ""])
    with staging.teachers_line(school) as teacher:
        for first, team in enumerate(teacher.view["pawns"]):
            teacher.order("members", pawn=team["id"], members=LONGEST_NAMES[first::2])
    board = school.project_as_teacher()
    expect(board.locator(".name-tag")).to_have_count(36)
    look("two teams", board)
