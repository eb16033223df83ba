"""Inspect the error pages and notices, at every size and in every language."""

from playwright.sync_api import expect

from tests.browser import staging
from tests.browser.inspection import AT_THE_DESK, ON_A_PROJECTOR, ON_A_TABLET
from tests.browser.school import TABLET, control
from tests.browser.staging import LANGUAGES, LONGEST_NAMES
from tests.support.clients import Browser

WRONG_PASSWORDS_TO_LOCK = 10


def test_the_error_pages(school, inspector):
    server = school.server

    def log_in(page, name):
        page.fill("[name=username]", name)
        page.fill("[name=password]", "wrong")
        with page.expect_response("**/login/") as answer:
            page.click("main button")
        page.wait_for_load_state()
        return answer.value.status

    with Browser(school.url) as guesser:
        for _ in range(WRONG_PASSWORDS_TO_LOCK):
            guesser.submit("/login/", username="locked", password="wrong")
    server.sql("ALTER TABLE classroom_retention RENAME TO mislaid")
    for language in LANGUAGES:
        inspector.language = language
        page = school.open(TABLET, locale=language)
        for path, status in (("/nowhere/", 404), ("/stored/", 500)):
            assert page.goto(school.url + path).status == status
            inspector.look(f"error {status}", page)
        page.goto(f"{school.url}/login/")
        assert log_in(page, "teacher") == 200
        inspector.look("a wrong password", page, AT_THE_DESK)
        assert log_in(page, "locked") == 429
        inspector.look("locked out", page)
        page.goto(f"{school.url}/login/")
        page.context.clear_cookies()
        assert log_in(page, "teacher") == 403
        inspector.look("no cookies", page)
        page.close()
    assert "OperationalError" in server.stop_and_take_log()
    # Drop the console errors that the browser logs for these statuses.
    school.complaints[:] = [each for each in school.complaints if "responded with a status of" not in each]


def test_a_refusal_a_lost_connection_and_a_browser_that_cannot_play(school, inspector):
    server = school.server
    school.create_session("tables", "printed")
    tablet = school.join(LONGEST_NAMES[0])
    board = school.project()
    school.teacher.close()
    for _ in inspector.in_each_language(tablet):
        tablet.fill("[name=name]", LONGEST_NAMES[0])
        control(tablet, "add_player").click()
        expect(tablet.locator("#notice")).not_to_be_empty()
        tablet.evaluate("notice.replaceWith(notice.cloneNode(true))")  # Use a copy, which never fades.
        inspector.look("a refusal", tablet, ON_A_TABLET.under("#notice"))

    with staging.teachers_line(school) as teacher:
        teacher.order("start")
    tablet.reload()
    for _ in inspector.in_each_language(tablet, board):
        server.kill()
        for page in (tablet, board):
            expect(page.locator("#offline")).to_be_visible()
        inspector.look("offline", tablet, ON_A_TABLET.under("#offline"))
        inspector.look("offline", board, ON_A_PROJECTOR.under("#offline"))
        for trouble in ("old", "failed"):
            tablet.evaluate("(trouble) => (document.documentElement.dataset.trouble = trouble)", trouble)
            inspector.look(f"trouble, {trouble}", tablet)
        server.start()
