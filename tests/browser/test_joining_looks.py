"""Inspect the pages on the way into a game, at every size, in every language, with the longest names."""

import re

from playwright.sync_api import expect

from tests.browser import staging
from tests.browser.inspection import ON_A_PROJECTOR, ON_A_TABLET, layout_faults
from tests.browser.school import TABLET, control
from tests.browser.staging import LANGUAGES, LONGEST_NAMES
from tests.browser.voices import voiced


def test_a_child_taps_their_name_on_a_list_of_36(school, inspector):
    server = school.server
    school_class = school.add_class(*map(str, range(36)))
    for pk, name in enumerate(LONGEST_NAMES, 1):  # The form would take some of these for surnames.
        server.sql(
            "UPDATE classroom_listedpupil SET name = ?, shield = ? WHERE id = ?",
            name,
            pk if pk < 20 else None,
            pk,
        )
    school.create_session("class", school_class=school_class)
    staging.seat(school, LONGEST_NAMES[1:3])
    tablet = school.open(TABLET)
    for _ in inspector.in_each_language():
        tablet.goto(f"{school.url}/join/?code={school.code}")
        expect(tablet.locator(".names .is-taken")).to_have_text(LONGEST_NAMES[1:3])
        inspector.look("the list", tablet)
        tablet.fill("input[name=name]", "x" * 21)
        control(tablet, "join").click()
        expect(tablet.locator("[data-refused]")).to_be_visible()
        inspector.look("a refused name", tablet)
    tablet.get_by_role("button", name=LONGEST_NAMES[0]).click()
    expect(tablet.locator(".seated .name")).to_have_text(LONGEST_NAMES[0])
    tablet.context.clear_cookies()
    tablet.goto(f"{school.url}/join/?code={school.code}")
    control(tablet, "join_nameless").click()
    expect(tablet.locator(".seated .name")).to_have_text(re.compile(r"^[А-ЯІЇ]"))  # noqa: RUF001 - an animal, in Ukrainian


def test_no_usual_name_is_broken_or_covered_on_a_narrow_list(school):
    names = ["Maksymilian", "Aleksandra", *(f"Ola {letter}" for letter in "ABCDEFGHIJKLMNOPRSTUWYZ")]
    school.create_session("class", school_class=school.add_class(*names))
    school.server.sql("UPDATE classroom_listedpupil SET shield = id")
    tablet = school.open((480, 800))
    tablet.goto(f"{school.url}/join/?code={school.code}")
    expect(tablet.locator(".names .art")).to_have_count(25)
    assert layout_faults(tablet, ON_A_TABLET) == []
    heights = tablet.locator(".names .name").evaluate_all("(all) => all.map((name) => name.offsetHeight)")
    assert max(heights) < 1.5 * min(heights)


def test_claiming_a_seat_and_finding_ones_team(school, inspector):
    school.create_session("tables", "printed")
    staging.seat(school, LONGEST_NAMES[:2])
    tablet, board = voiced(school.join(LONGEST_NAMES[0])), school.project()
    for _ in inspector.in_each_language(tablet):
        inspector.look("is this you", tablet, verbs={"claim", "not_me"})
    with staging.teachers_line(school) as teacher:
        teacher.order("lock")
        control(tablet, "claim").click()
        for _ in inspector.in_each_language(tablet):
            expect(tablet.locator(".claim .sign-hourglass")).to_be_visible()
            inspector.look("waiting for the teacher", tablet)
        tablet.close()
        for order in ("start", "stop"):
            teacher.order(order)
    for _ in inspector.in_each_language(board):
        expect(board.locator(".curtain .sign-moon")).to_be_visible()
        inspector.look("stopped for today", board, ON_A_PROJECTOR)
    board.close()

    school.create_session("teams", children=36, tablets=12, language=inspector.language)
    staging.seat(school, [", ".join(LONGEST_NAMES[first::12]) for first in range(12)])
    tablet, board = voiced(school.join(LONGEST_NAMES[0])), school.project()
    for _ in inspector.in_each_language(tablet, board):
        inspector.look("your team", tablet, verbs={"claim", "not_me"})
        expect(board.locator(".arrivals .members")).to_have_count(12)
        inspector.look("twelve teams", board, ON_A_PROJECTOR)


def test_the_pages_outside_a_game(school, inspector):
    for language in LANGUAGES:
        inspector.language = language
        page = school.open(TABLET, locale=language)
        for path in ("/", "/join/?code=1", "/test/"):
            page.goto(school.url + path)
            expect(page.locator("#checks > [id]:not([data-result])")).to_have_count(0)
            inspector.look(path, page)
        page.goto(f"{school.url}/break/")
        inspector.look("before a break", page, ON_A_PROJECTOR)
        control(page, "start").click()
        inspector.look("a break", page, ON_A_PROJECTOR)
        page.close()
