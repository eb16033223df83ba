"""The help for tablets that will not connect, on a laptop whose networks come and go."""

import json
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.school import School, control
from tests.support.clients import Browser
from tests.support.server import Server

NAMES = ["Zosia", "Antek", "Ola", "Nina"]
WIFI, HOTSPOT = ["127.0.0.1", "wifi"], ["127.0.0.2", "hotspot"]
WITH_NETWORKS_FROM_A_FILE = """
import json, os
from classroom.sessions import addresses
from rycerze_site.cli import main
def served(bound_to):
    with open(os.environ["NETWORKS"]) as file:
        return [addresses.Network(*each) for each in json.load(file)]
addresses._served = served
main()
"""


class Laptop(Server):
    """It listens on one address, as every test's server does, but names others for tablets."""

    program = (sys.executable, "-c", WITH_NETWORKS_FROM_A_FILE)

    def connect_to(self, *networks):
        self.environment["NETWORKS"] = str(self.folder / "networks")
        (self.folder / "next").write_text(json.dumps(networks))
        (self.folder / "next").replace(self.folder / "networks")


@pytest.fixture
def school(browser, data_folder, prepared):
    laptop = Laptop(data_folder)
    laptop.connect_to(WIFI)
    with laptop, closing(School(browser, laptop, "reduce")) as school:
        school.log_in(prepared.cookies)
        school.teacher.context.clock.install()
        school.create_session("class", school_class=school.add_class(*NAMES))
        yield school
    assert school.complaints == []


def wait_in_vain(page):
    expect(control(page, "end")).to_be_visible()
    expect(page.locator("#networks")).to_be_hidden()
    page.clock.fast_forward(45_000)
    expect(control(page, "whiteboard")).to_be_in_viewport(ratio=1)


def test_the_dashboard_follows_the_networks_and_offers_another_address_and_the_whiteboard(school):
    page = school.teacher
    school.server.connect_to(HOTSPOT, WIFI)
    page.clock.fast_forward(5000)
    expect(page.locator(".way-in")).to_contain_text("127.0.0.2")

    wait_in_vain(page)
    expect(page.locator("#networks b")).to_have_text("This computer’s hotspot: 127.0.0.2")
    page.get_by_role("button", name="Wi-Fi: 127.0.0.1").click()
    expect(page.locator(".way-in")).to_contain_text("127.0.0.1")

    school.server.connect_to()
    page.get_by_text("The tablets will not connect?").click()
    expect(page.locator("#networks")).to_contain_text("not connected to any network")
    school.order("whiteboard")
    expect(page.locator("#control")).to_be_visible()
    expect(page.locator(".members .child")).to_have_count(len(NAMES))


def test_the_help_comes_to_the_teachers_classroom_screen_under_the_code_until_a_tablet_joins(school):
    page = school.teacher
    school.server.connect_to(WIFI, HOTSPOT)
    page.goto(f"{school.url}/board/1/")
    wait_in_vain(page)
    for width, height in ((800, 560), (1024, 768), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        code, panel, bar = (
            page.locator(s).bounding_box() for s in (".invitation", "#connecting", ".teacher-bar")
        )
        expect(control(page, "whiteboard")).to_be_in_viewport(ratio=1)
        assert code["y"] + code["height"] <= panel["y"] <= bar["y"] - panel["height"]
    with Browser(school.url) as tablet:
        tablet.join(school.code, "Zosia")
    expect(page.locator("#connecting")).to_be_hidden()


def test_the_whiteboard_is_one_click_from_the_classroom_screens_help(school):
    page = school.teacher
    page.goto(f"{school.url}/board/1/")
    wait_in_vain(page)
    school.order("whiteboard")
    expect(page.locator("#tablet.has-control")).to_be_visible()
    page.goto(f"{school.url}/board/1/")
    page.get_by_role("link", name="Play on this screen").click()
    expect(page.locator("#tablet.has-control")).to_be_visible()
