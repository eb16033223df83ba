"""Inspect every teacher's page on a laptop and a phone, in every language, with the longest names."""

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from classroom.urls import teacher
from tests.browser.inspection import AT_THE_DESK, WITH_A_TABLE, broken_words, pages_in_print
from tests.browser.inspector import Inspector
from tests.browser.school import School, control, resize
from tests.browser.staging import WIDEST_NAMES
from tests.support.bots import Bot
from tests.support.clients import PASSWORD, Browser
from tests.support.server import Server
from tests.support.waiting import until

CLASS_OF_30 = [
    "Maksymilian",
    "Aleksandra",
    "Володимир",
    "Bartłomiej",
    *(f"Krzysztof {n}" for n in range(2, 28)),
]
PAGES = (
    *("/classes/new/", "/classes/1/", "/classes/1/rename/", "/classes/1/delete/", "/classes/1/play/"),
    *("/listed/1/", "/listed/1/delete/", "/pupils/6/delete/", "/teachers/2/delete/"),
    *("/sessions/2/pupils/6/", "/sessions/2/delete/", "/classes/2/", "/listed/4/", "/sessions/3/summary/"),
    *("/sessions/", "/sessions/new/", "/sessions/1/save-as-class/", "/sessions/1/delete/"),
    *("/questions/", "/questions/new/", "/questions/1/", "/questions/1/delete/"),
    *("/topics/", "/topics/bonds/", "/chapters/", "/chapters/dragon/"),
    *("/classes/2/steps/bonds/", "/classes/2/term/", "/classes/1/parents/"),
    *("/sessions/2/summary/", "/sessions/2/diplomas/", "/login/", "/stored/", "/guide/"),
)
# These routes redirect, or return a fragment or a file.
NO_PAGE_OF_THEIR_OWN = {
    *(
        "set-up-link",
        "account-link",
        "demo-link",
        "logout",
        "withdraw",
        "confirm-date",
        "invite",
        "offer-reset",
    ),
    *("play-again", "continue", "preview", "plan", "export"),
    *("read-questions", "export-question-set"),
    "hardest",  # It is for the classroom screen, and test_report_looks.py inspects it.
}


def play_with_the_widest_names(server):
    """Create two sessions of one team, then play the second and save it as a class."""
    with Browser(server.url) as teacher, Browser(server.url) as tablet:
        teacher.submit("/login/", username="teacher", password=PASSWORD)
        for _session in range(2):
            dashboard = teacher.create_session(preset="teams")
            team = tablet.join(dashboard.view["code"])
            dashboard.order("members", pawn=team.view["seats"][0]["id"], members=WIDEST_NAMES)
        bot = Bot(team, seed=1)
        dashboard.order("start")
        while not bot.confirmed:
            server.skip_time(30)
            dashboard.order("add_minutes")  # Any order brings the game up to the present.
            bot.play_on()
        dashboard.order("close")
        server.skip_time(120)
        until(lambda: server.state().over, "the ceremony")
        pupils = [pk for (pk,) in server.sql("SELECT id FROM classroom_pupil")]
        teacher.submit("/sessions/2/save-as-class/", name="W" * 40, pupils=pupils)


def play_a_school_year(server):
    """Give a class of 30 a printed game that is stopped for today, and then 40 short lessons."""
    with Browser(server.url) as teacher:
        teacher.submit("/login/", username="teacher", password=PASSWORD)
        teacher.submit("/classes/new/", name="2b", names=CLASS_OF_30)
        teacher.submit("/questions/new/", name="W" * 60, question="W" * 120, right="W" * 75, wrong="Ш" * 75)
        dashboard = teacher.create_session(school_class=2, preset="tables", printed="on")
        for name in CLASS_OF_30[:4]:
            with Browser(server.url) as tablet:
                tablet.submit("/join/", code=dashboard.view["code"], name=name)
        dashboard.order("start")
        dashboard.order("stop")
        for _lesson in range(40):
            dashboard = teacher.create_session(school_class=2, preset="whiteboard")
            dashboard.order("start")
            dashboard.order("end")
            dashboard.socket.close()


def names_broken_in_a_word(page):
    """List the names that have a line break inside a word of up to 14 letters, for which there is room."""
    return [word for word in broken_words(page.locator(".name")) if len(word) <= 14]


def hand_over(page, server, action):
    page.goto(f"{server.url}/teachers/")
    control(page, action).last.click()
    return page.input_value("#link")


def add_a_colleague(school):
    link = hand_over(school.teacher, school.server, "invite")
    with Browser(school.url) as colleague:
        colleague.get(link.removeprefix(school.url))
        colleague.submit("/account/", username="W" * 30, password1=PASSWORD, password2=PASSWORD)


def unfold(page):
    page.evaluate("document.querySelectorAll('details:not(.tile *)').forEach((each) => (each.open = true))")


@pytest.fixture
def empty_server(tmp_path):
    with Server(tmp_path / "empty") as running:
        yield running


def test_every_page_at_the_desk(browser, empty_server):
    server, inspector = empty_server, Inspector(empty_server)
    school = School(browser, server, "reduce")
    page = school.teacher

    def look(scene):
        inspector.look(scene, page, WITH_A_TABLE)

    page.goto(server.first_page)
    for _ in inspector.at_the_desk_in_each_language(page):
        look("setting up")
    school.set_up()
    for _ in inspector.at_the_desk_in_each_language(page):
        look("no sessions yet")

    play_with_the_widest_names(server)
    play_a_school_year(server)
    add_a_colleague(school)
    for _ in inspector.at_the_desk_in_each_language(page):
        for path in PAGES:
            page.goto(school.url + path)
            unfold(page)
            look(path)
        assert pages_in_print(page) == 1
        for path in ("/classes/2/", "/sessions/2/summary/", "/sessions/3/summary/"):
            page.goto(school.url + path)
            for size in AT_THE_DESK.sweep.named:
                resize(page, size)
                assert names_broken_in_a_word(page) == [], (path, size)

        page.goto(f"{school.url}/classes/1/add/")
        for text, shown in (("Xavo Quill\nBrin Dask", "answers"), (f"Jan Kruk\n{'W' * 20} Nowak", "listed")):
            page.fill("#text", text)
            control(page, "read").click()
            expect(page.locator(f".{shown}, #{shown}")).to_be_visible()
            look(f"a class list, {shown}")

        for action in ("invite", "reset"):
            link = hand_over(page, server, action)
            look(f"a link, {action}")
            page.goto(link)
            look(f"an account, {action}")
        page.goto(f"{school.url}/teachers/")
        look("teachers")

    seen = {resolve(path).url_name for path in inspector.paths}
    assert {route.name for route in teacher.urlpatterns} - seen == NO_PAGE_OF_THEIR_OWN
    school.close()
    assert school.complaints == []
    inspector.assert_no_faults()
