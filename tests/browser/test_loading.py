"""How a tablet gets its files: few, early, and again when one fails."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.school import TABLET, control
from tests.browser.weighing import first_load
from tests.support.waiting import until

CONNECTIONS = 6  # What a browser opens to one host, over HTTP/1.1.
FILES = "performance.getEntriesByType('resource').map((file) => file.toJSON())"
DRAWS_A_PAWN = "() => document.querySelector('use[href*=pawns]')?.getBBox().width"


def open_the_join_page(school, page):
    page.goto(f"{school.url}/join/?code={school.code}")
    page.fill("[name=name]", "Zosia")


def test_the_game_needs_few_files_and_the_join_page_has_fetched_them(school):
    school.create_session("class", language="uk")
    page = school.open(TABLET)
    open_the_join_page(school, page)
    listed = page.get_attribute("meta[name=prefetch]", "content").split()
    fetched = f"{FILES}.filter((file) => file.initiatorType === 'fetch').length"
    until(lambda: page.evaluate(fetched) == len(listed), "the game's files")
    control(page, "join").click()
    page.wait_for_function(DRAWS_A_PAWN)
    files = [file for file in page.evaluate(FILES) if "/static/" in file["name"]]
    assert [file["name"] for file in files if file["transferSize"]] == []
    assert 0 < len([file for file in files if file["name"].endswith((".js", ".css"))]) <= CONNECTIONS


@pytest.mark.parametrize("file", [r"tablet/main\.", r"tablet.*\.css", r"pawns\.svg", r"words/"])
def test_a_file_that_fails_to_load_is_tried_again(school, file):
    school.create_session("class")
    page, failures = school.open(TABLET), []

    def fail_twice_in_the_game(route):
        if "/play/" in page.url and len(failures) < 2:
            failures.append(route.abort("connectionreset"))
        else:
            route.continue_()

    page.context.route(re.compile(file), fail_twice_in_the_game)
    troubles = []
    page.expose_function("noteTrouble", lambda: troubles.append(page.url))
    page.add_init_script(
        "new MutationObserver(() => noteTrouble())"
        ".observe(document, { subtree: true, attributeFilter: ['data-trouble'] })"
    )
    open_the_join_page(school, page)
    control(page, "join").click()
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    expect(page.locator("#scene")).to_contain_text("Zosia")
    page.wait_for_function(DRAWS_A_PAWN)
    assert page.evaluate("[...document.styleSheets].map((sheet) => sheet.cssRules.length > 0)") == [True]
    assert (len(failures), troubles) == (2, [])
    # Without its words, the first page's script throws.
    school.complaints[:] = [each for each in school.complaints if "gettext" not in each]


def test_a_page_is_not_reloaded_under_a_child_who_is_typing(school):
    school.create_session("class")
    page, tries = school.open(TABLET), []

    def fail_until_typed(route):
        if is_typed:
            tries.append(route.continue_())
        else:
            route.abort("connectionreset")

    is_typed = False
    page.route("**/pages/join.*", fail_until_typed)
    open_the_join_page(school, page)
    is_typed = True
    until(lambda: page.evaluate("0") or len(tries) > 1, "a second look")
    expect(page.locator("[name=name]")).to_have_value("Zosia")


def test_a_script_that_throws_ends_in_the_failure_notice(school):
    page = school.open(TABLET)
    page.route(
        "**/pages/break.*", lambda route: route.fulfill(content_type="text/javascript", body="broken()")
    )
    page.goto(f"{school.url}/break/")
    expect(page.get_by_text("Something went wrong")).to_be_visible()
    assert "broken" in school.complaints.pop()


def test_a_first_load_is_under_300_kb_and_a_second_asks_for_no_file_again(school):
    school.create_session("class", language="uk")
    tablet, sizes = first_load(school, "Zosia")
    school.start()
    school.sit_out_stage()
    expect(tablet.locator(".scenery")).to_be_visible()
    tablet.wait_for_function("document.querySelector('.scenery use').getBBox().width")
    assert 50_000 < sum(sizes) < 300_000

    tablet.reload()
    expect(tablet.locator(".scenery")).to_be_visible()
    files = tablet.evaluate("performance.getEntriesByType('resource').map((file) => file.toJSON())")
    assert {file["transferSize"] for file in files if "/static/" in file["name"]} == {0}
