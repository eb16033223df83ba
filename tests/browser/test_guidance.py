"""Check the on-screen help: the pointing hand, how to play, the tablet test and error messages."""

import pytest
from playwright.sync_api import expect

from game.items import Bag
from tests.browser import staging
from tests.browser.school import TABLET, control
from tests.browser.staging import AT_A_TABLE, IN_A_LESSON
from tests.browser.voices import LOCAL, install_voices, notes, said

WATCH_FLIGHTS = """() => {
  window.flown = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    if (this.matches(".is-flying")) flown.push(this.firstChild.getAttribute("href").split("#")[1]);
    return animate.apply(this, how);
  };
}"""


@pytest.fixture
def motion():
    return "no-preference"


def test_a_hand_leads_the_way_and_what_is_won_flies_home(school):
    server = school.server
    school.create_session("tables", "printed")
    tablet = school.join("Zosia")
    staging.seat(school, ["Antek"])
    school.start()
    for action in ("roll", "move"):
        tablet.locator(f"[data-action={action}]:has(.pointer)").click()
    expect(tablet.locator("[data-phase=moving]")).to_have_count(0)
    staging.stage(server, AT_A_TABLE["rolling"] | {"has": Bag(gold=1, horse=1)}, tablet)
    expect(tablet.locator("[data-action=roll] .pointer")).to_have_count(1)

    staging.stage(server, AT_A_TABLE["rolling"] | {"has": Bag(gold=1, horse=1, points=10)}, tablet)
    expect(tablet.locator("[data-action=train] .pointer")).to_have_count(1)

    tablet.evaluate(WATCH_FLIGHTS)
    staging.stage(server, AT_A_TABLE["rolling"] | {"has": Bag(gold=3, horse=1, crest=1)}, tablet)
    assert sorted(tablet.evaluate("flown")) == ["crest", "gold", "gold"]
    expect(tablet.locator(".confetti")).to_have_count(0)
    staging.stage(server, IN_A_LESSON["knighted"], tablet)
    expect(tablet.locator(".confetti")).to_be_attached()


def test_how_to_play_is_over_within_a_minute(school):
    school.create_session("class")
    board = school.project()
    install_voices(board)
    board.clock.install()
    board.reload()
    control(board, "how_to_play").click()
    pages = board.locator(".dots i").count()
    for _ in range(pages):
        board.clock.fast_forward(59_000 // pages)
    expect(board.locator(".code")).to_be_visible()
    assert len(set(said(board))) == pages > 5


def results(page):
    """Wait until every check of the tablet test is done, and return each one's result."""
    expect(page.locator("#checks > [id]:not([data-result])")).to_have_count(0)
    checks = page.locator("#checks > [id]").all()
    return {check.get_attribute("id"): check.get_attribute("data-result") for check in checks}


def test_the_tablet_test_tells_what_works(school):
    page = school.open(TABLET)
    install_voices(page, LOCAL[:1])
    page.goto(f"{school.url}/test/")
    assert results(page) == {"server": "good", "sockets": "good", "voice": "good", "awake": "good"}
    expect(page.locator("[data-language][data-result=poor] b")).to_have_text(["Polski", "Українська"])
    control(page, "listen").click()
    assert said(page) == ["Hello, knights!"]
    assert notes(page)

    install_voices(page, [])
    page.route_web_socket("**/socket/", lambda socket: socket.close())
    page.route("**/healthz", lambda route: route.abort())
    page.reload()
    assert results(page) == {"server": "poor", "sockets": "poor", "voice": "poor", "awake": "good"}
    expect(page.get_by_text("polling")).to_be_visible()
    assert "ERR_FAILED" in school.complaints.pop()


def test_an_old_browser_is_told_in_plain_words(school):
    school.create_session("class")
    tablet = school.join("Zosia")
    tablet.add_init_script("delete Element.prototype.replaceChildren")
    tablet.reload()
    expect(tablet.get_by_text("This browser is too old")).to_be_visible()
    tablet.close()
    school.complaints.clear()
