"""Where the projector, the whiteboard and the phone end up when a lesson, a link or a log-in ends."""

from playwright.sync_api import expect

from classroom.access import PHONE_COOKIE
from tests.browser import staging
from tests.browser.inspection import AT_THE_DESK, ON_A_PROJECTOR
from tests.browser.school import PHONE, SMALL_PROJECTOR, control, skip_ceremony


def pair(school, phone):
    [(token,)] = school.server.sql("SELECT phone_token FROM classroom_session")
    phone.context.add_cookies([{"name": PHONE_COOKIE, "value": token, "url": school.url}])
    phone.goto(f"{school.url}/sessions/1/")


def test_the_projectors_go_on_to_the_next_lesson_and_the_phone_says_that_it_is_over(school, inspector):
    school.create_session("class")
    staging.seat(school, ["Zosia"])
    own, linked, phone = (
        school.pop_up("#project"),
        school.project(SMALL_PROJECTOR),
        school.open(PHONE),
    )
    pair(school, phone)
    school.start()
    control(phone, "end").click()
    expect(phone.locator("h1")).to_have_text("The lesson is over")
    inspector.look("the lesson is over", phone, AT_THE_DESK)
    school.teacher.wait_for_url("**/summary/")
    skip_ceremony(own)
    expect(own.locator(".honour")).to_contain_text("Zosia")

    school.create_session("class")
    staging.seat(school, ["Antek"])
    for board in (own, linked):
        expect(board.locator(".arrivals .name-tag")).to_have_text(["Antek"])
    assert own.evaluate("name") == school.teacher.get_attribute("#project", "target")


def test_the_teachers_projector_outlasts_her_log_in_and_a_replaced_link_closes_its_screen(school, inspector):
    school.create_session("class")
    own, linked = school.pop_up("#project"), school.project(SMALL_PROJECTOR)
    linked.wait_for_selector("[data-version]")
    with own.expect_response("**/board/1/"), staging.teachers_line(school) as teacher:
        teacher.order("revoke_links")
    expect(linked.get_by_role("heading", name="This screen is closed")).to_be_visible()
    inspector.look("closed", linked, ON_A_PROJECTOR)

    expect(own.locator(".teacher-bar")).to_be_visible()
    school.server.sql("UPDATE django_session SET expire_date = '2020-01-01'")
    expect(own.locator(".teacher-bar")).to_be_hidden()
    staging.seat(school, ["Zosia"])
    expect(own.locator(".arrivals .name-tag")).to_have_text(["Zosia"])
    own.reload()
    expect(own.locator(".arrivals .name-tag")).to_have_text(["Zosia"])


def test_the_whiteboard_never_ends_on_the_keypad(school):
    school.create_session("whiteboard", children=12, tablets=0)
    own, linked = school.pop_up("#control"), school.open_whiteboard()
    school.start()
    school.order("end")
    for page in (own, linked):
        skip_ceremony(page)
    expect(linked.locator(".honour").first).to_be_visible()
    expect(linked.locator(".ceremony a")).to_have_count(0)
    own.get_by_role("link", name="New game").click()
    expect(own.locator('a[href="/sessions/new/"]')).to_be_visible()

    school.create_session("whiteboard", children=12, tablets=0, minutes="")
    linked.goto(school.teacher.input_value("#control-link"))
    school.start()
    school.order("stop")
    expect(linked.get_by_role("heading", name="This screen is closed")).to_be_visible()
