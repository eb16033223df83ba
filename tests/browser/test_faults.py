"""Check that a tablet recovers from reloads, repeated taps, lost messages and a broken connection."""

import json

import pytest
from playwright.sync_api import expect

from game.items import Bag
from game.phases import Buying, Choosing, Exercising, Moving, Paying, Selling, Visiting
from tests.browser import staging
from tests.browser.school import TABLET, School, control, wake_until
from tests.support.server import Server


@pytest.fixture
def zosia(school):
    """The tablet of the only player in a printed game, so that it is always her turn."""
    school.create_session("tables", "printed")
    tablet = school.join("Zosia")
    school.start()
    expect(control(tablet, "roll")).to_be_enabled()
    return tablet


def asked(page, phase):
    expect(page.locator(f'.question[data-phase="{phase}"]')).to_be_visible()
    return page.get_attribute("#tablet", "data-prompt"), page.text_content(".question h1")


class Wire:
    """A proxy for a page's socket, which drops the messages that a test chooses."""

    def __init__(self, page, is_blocked=False):
        self.is_blocked, self.has_carried = is_blocked, False
        self.loses_down = self.loses_up = lambda message: False
        page.route_web_socket("**/socket/**", self._connect)
        page.reload()

    def _connect(self, page_end):
        if self.is_blocked:
            page_end.close()
            return
        self.has_carried = True
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: self.loses_up(json.loads(text)) or server_end.send(text))
        server_end.on_message(lambda text: self.loses_down(json.loads(text)) or page_end.send(text))


def freeze(page):
    """Stop the page's timers 30 s ahead, since Playwright cannot pause at a time that has passed."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 30)


def once(is_it):
    lost = []
    return lambda message: not lost and is_it(message) and not lost.append(message)


def test_a_reload_in_any_phase_and_a_second_tab_give_the_same_seat_and_prompt(school, zosia):
    rich = Bag(gold=2, coal=2)
    for at, phase in (
        ("start", Moving((4,))),
        ("inn", Visiting()),
        ("inn", Choosing()),
        ("gold_mine", Exercising("claps", "gold", count_ends=0, counted=True)),
        ("village", Paying("gold", "horse")),
        ("market", Selling("gold")),
        ("forge", Buying()),
    ):
        school.server.arrange(staging.changed(school.server.state(), 0, at=at, has=rich, phase=phase))
        state = school.server.state()
        zosia.reload()
        assert asked(zosia, phase.kind)[0].endswith(f"-{state.pawns[0].prompt}")
        assert school.server.state() == state

    second = zosia.context.new_page()
    second.goto(school.url + "/join/")
    second.fill("[name=code]", f"{school.code[:3]} {school.code[3:]}")
    control(second, "join").click()
    assert asked(second, "buying") == asked(zosia, "buying")
    control(second, "pass").click()
    asked(zosia, "rolling")
    expect(school.teacher.locator(".tile")).to_have_count(1)


def test_drumming_on_a_button_counts_once_and_does_not_answer_the_next_prompt(school, zosia):
    buying = staging.changed(school.server.state(), 0, at="forge", has=Bag(gold=2, coal=2), phase=Buying())
    school.server.arrange(buying)
    zosia.clock.install()
    zosia.reload()
    expect(control(zosia, "buy")).to_have_count(2)
    freeze(zosia)
    control(zosia, "buy").first.click()
    wake_until(zosia, lambda: control(zosia, "buy").count() == 1, "the purchase")
    box = control(zosia, "buy").bounding_box()
    for _ in range(5):
        zosia.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        zosia.clock.run_for(200)
    zosia.clock.run_for(400)
    expect(control(zosia, "buy")).to_be_enabled()
    assert school.server.state().pawns[0].has == Bag(armour=1, gold=1, coal=1)


def test_lost_taps_answers_and_pushes_are_made_good(school, zosia):
    wire = Wire(zosia)
    wire.loses_up = once(lambda message: message["do"] == "roll")
    control(zosia, "roll").click()
    asked(zosia, "moving")

    wire.loses_down = once(lambda message: "id" in message)
    zosia.click('.target[data-spot="inn"]')
    expect(zosia.locator('[data-phase="moving"]')).to_have_count(0)
    assert (len(school.server.events("rolled")), len(school.server.events("moved"))) == (1, 1)

    wire.loses_down = once(lambda message: "patch" in message)
    school.order("pause")
    expect(zosia.locator("#tablet")).to_have_attribute("data-status", "paused")


def test_a_late_answer_does_not_take_the_screen_backwards(school, zosia):
    zosia.clock.install()
    wire = Wire(zosia, is_blocked=True)
    asked(zosia, "rolling")
    freeze(zosia)
    held = []
    zosia.route("**/poll/**", lambda route: held.append((route, route.fetch(post_data='{"do": "ping"}'))))
    wake_until(zosia, lambda: held, "a poll")
    school.order("pause")
    wire.is_blocked = False
    wake_until(zosia, lambda: zosia.get_attribute("#tablet", "data-status") == "paused", "the socket")

    route, old_view = held[0]
    assert old_view.json()["view"]["status"] == "playing"
    zosia.evaluate("document.querySelector('#offline').hidden = false")  # Any answer hides it again.
    route.fulfill(response=old_view)
    expect(zosia.locator("#offline")).to_have_attribute("hidden", "")
    assert zosia.get_attribute("#tablet", "data-status") == "paused"


def test_a_half_open_socket_is_noticed_at_both_ends_and_the_tablet_catches_up(school, zosia):
    wire = Wire(zosia)
    asked(zosia, "rolling")
    wire.loses_up = wire.loses_down = lambda message: True
    zosia.route("**/poll/**", lambda route: route.abort())
    expect(zosia.locator("#offline")).to_be_visible()
    expect(school.teacher.locator("#needs")).to_contain_text("Zosia")

    school.order("pause")
    wire.loses_up = wire.loses_down = lambda message: False
    zosia.unroute("**/poll/**")
    expect(zosia.locator("#tablet")).to_have_attribute("data-status", "paused")
    expect(zosia.locator("#offline")).to_be_hidden()
    expect(school.teacher.locator(".tile .link")).to_have_text("online")


def test_a_waking_tablet_reconnects_without_waiting_for_a_timer(school, zosia):
    zosia.clock.install()
    zosia.reload()
    asked(zosia, "rolling")
    freeze(zosia)
    school.server.kill()
    # The clock's jump may have closed the socket already, and then only waking finds the server gone.
    wake_until(zosia, lambda: zosia.get_attribute("#offline", "hidden") is None, "the offline sign")
    school.server.start()
    school.order("pause")
    wake_until(zosia, lambda: zosia.get_attribute("#tablet", "data-status") == "paused", "the pause")


def test_with_sockets_blocked_every_screen_plays_on_and_goes_back_to_them_later(school):
    school.create_session("tables", "printed")
    board, zosia = school.project(), school.join("Zosia")
    pages = (school.teacher, board, zosia)
    wires = [Wire(page, is_blocked=True) for page in pages]
    school.start()
    school.play(zosia, 0)
    school.play(zosia, 0)
    expect(board.locator(".pawn")).to_have_attribute("data-at", school.server.state().pawns[0].at)
    expect(school.teacher.locator(".tile .link")).to_have_text("online")

    for page, wire in zip(pages, wires, strict=True):
        wire.is_blocked = False
        wake_until(page, lambda wire=wire: wire.has_carried, "a socket")
    zosia.route("**/poll/**", lambda route: route.abort())
    school.play(zosia, 0)


def test_all_works_where_the_browser_sees_no_secure_context(browser, tmp_path):
    with Server(tmp_path, RYCERZE_HOSTS="classroom.test") as server:
        school = School(browser, server)
        school.url = f"http://classroom.test:{server.port}"
        school.set_up()
        school.create_session_by_form("tables", "printed")
        tablet = school.open(TABLET)
        tablet.goto(school.url)
        assert tablet.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
        for digit in "9" + school.code[0]:
            tablet.click(f'.keypad [value="{digit}"]')
            tablet.click('.keypad [value="erase"]')
        for digit in school.code:
            tablet.click(f'.keypad [value="{digit}"]')
        control(tablet, "join").click()
        tablet.get_by_role("button", name="Owl").click()
        expect(school.teacher.locator(".tile .name")).to_have_text("Owl")
        school.start()
        school.play(tablet, 0)
        school.close()
    assert school.complaints == []


def test_a_focused_field_a_double_click_and_a_new_name_leave_no_screen_behind(school):
    school.create_session("tables")
    zosia = school.join("Zosia")
    zosia.focus("[name=name]")
    school.start()
    expect(zosia.locator(".led")).to_be_visible()

    bell = school.server.state().bell
    school.teacher.reload()  # So that the tap on Start counts for nothing.
    control(school.teacher, "add_minutes").dblclick(delay=100)
    school.sit_out_stage()
    school.teacher.click(".tile summary")
    school.teacher.fill("[name=rename]", "Zofia")
    school.teacher.keyboard.press("Enter")
    expect(zosia.locator(".me .name")).to_have_text("Zofia")
    assert school.server.state().bell == bell + 300
