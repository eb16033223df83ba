"""The new-session form follows the teacher's answers: its estimate, its sample riddle and its chapter."""

from playwright.sync_api import expect

from game.riddles.topics import TOPICS
from tests.browser.inspection import AT_THE_DESK
from tests.browser.school import LAPTOP, control, resize
from tests.support.waiting import until


def open_form(school):
    page = school.teacher
    page.goto(f"{school.url}/sessions/new/")
    expect(page.locator("#plan [data-suggested]")).to_be_attached()
    return page


def choose(page, **answers):
    for name, value in answers.items():
        with page.expect_response("**/plan/**"):
            page.select_option(f"[name={name}]", value)


def test_the_sample_follows_the_choice_and_create_stays_in_view(school, inspector):
    page = open_form(school)
    for _ in inspector.at_the_desk_in_each_language(page):
        resize(page, LAPTOP)
        choose(page, age="9")
        for key, topic in TOPICS.items():
            choose(page, topic=key)
            expect(page.locator(f'#sample a[href^="/topics/{key}/"]')).to_be_visible()
            expect(page.locator("#sample figcaption")).to_contain_text(f" {topic.first_step(9)}:")
            expect(page.locator("#sample .choice").first).to_be_visible()
            expect(control(page, "create")).to_be_in_viewport(ratio=1)
        inspector.look("a new session with a topic", page, AT_THE_DESK)
    choose(page, topic="")
    expect(page.locator("#sample")).to_be_empty()


def test_the_printed_game_says_that_it_has_no_topic(school):
    page = open_form(school)
    choose(page, topic="bonds")
    page.check("[name=preset][value=tables]")
    page.check("[name=printed]")
    expect(page.locator("#no-riddles")).to_be_visible()
    expect(page.locator("#sample")).to_be_empty()
    page.check("[name=preset][value=class]")
    expect(page.locator("#no-riddles")).to_be_hidden()
    control(page, "create").click()
    expect(page.locator("#topic")).to_have_text("Number bonds")


def test_the_form_follows_the_teachers_answers(school):
    page = school.teacher
    page.goto(school.url)
    page.click('a[href="/sessions/new/"]')
    expect(page.locator("#plan")).to_contain_text("of them moving")
    whole_lesson = page.inner_text("#plan")
    page.check('[name=minutes][value="15"]')
    expect(page.locator("#plan")).not_to_have_text(whole_lesson)
    page.fill("[name=tablets]", "0")
    expect(page.locator("[name=preset][value=whiteboard]")).to_be_checked()


def test_the_form_follows_the_class_to_its_next_chapter(school):
    page, school_class = school.teacher, school.add_class("Zosia")
    school.create_session("whiteboard", chapter="ring", school_class=school_class)
    school.start()
    school.order("close")
    until(lambda: school.server.state().bell_has_rung, "the closing")
    school.order("end")
    page.wait_for_url("**/summary/")
    school.add_class("Ola", title="3c")
    page.goto(f"{school.url}/sessions/new/")
    expect(page.locator("[name=chapter]")).to_have_value("goats")
    page.select_option("#class", label="3c")
    expect(page.locator("[name=chapter]")).to_have_value("valley")
