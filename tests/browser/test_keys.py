"""Play with a keyboard or a single switch, in place of a touch screen."""

from playwright.sync_api import expect

from game.items import Bag
from game.phases import Offering
from tests.browser import staging
from tests.browser.school import TABLET, control, wake_until
from tests.browser.staging import AT_A_TABLE, NEVER
from tests.support.waiting import until

MOST_STOPS = 40
SCAN_MS = 1600


def reach(page, selector, step):
    for _ in range(MOST_STOPS):
        if page.locator(f"{selector}:focus").count():
            return
        step()
    raise AssertionError(f"The focus never came to {selector}")


def test_enter_alone_plays_on_and_never_passes_an_exercise(school):
    server = school.server
    school.create_session("tables", "printed")
    tablet = school.join("Zosia")
    staging.seat(school, ["Antek"])
    tablet.keyboard.press("Tab")
    school.start()
    for answer, then in (("roll", "rolled"), ("move", "moved")):
        expect(tablet.locator(f"[data-action={answer}]:focus")).to_be_enabled()
        tablet.keyboard.press("Enter")
        until(lambda then=then: server.events(then), then)

    staging.stage(server, {"phase": staging.exercising("claps", "gold", ends=NEVER)}, tablet)
    expect(tablet.locator(".question h1")).to_be_focused()
    advised = {"task": "done", "paying": "pay", "buying": "buy", "selling": "pass", "answering": "accept"}
    for scene, answer in (advised | {"training": "train"}).items():
        position = AT_A_TABLE[scene]
        untrained = position["has"] - Bag(points=position["has"].count("points") * (answer != "train"))
        staging.stage(server, position | {"has": untrained}, tablet)
        expect(control(tablet, answer).first).to_be_focused()

    staging.stage(server, AT_A_TABLE["rolling"], tablet)
    expect(control(tablet, "roll")).to_be_focused()
    reach(tablet, "[data-card=sword]", lambda: tablet.keyboard.press("Shift+Tab"))
    tablet.keyboard.press("Enter")
    expect(tablet.locator(".mark.source")).to_have_count(1)
    expect(tablet.locator("[data-card=sword]")).to_be_focused()


def test_one_switch_puts_an_offer_together(school):
    """An offer is tested because it is the question with the most steps."""
    server = school.server
    school.create_session("tables", "printed", "trade")
    tablet = school.join("Zosia")
    staging.seat(school, ["Antek"])
    tablet.click("#gear")  # In the lobby, since the game's start closes the settings.
    tablet.click("[data-preference=one_switch]")
    expect(tablet.locator("html.one-switch")).to_be_attached()
    school.start()
    tablet.clock.install(time=0)
    tablet.reload()
    staging.stage(server, AT_A_TABLE["trading"] | {"has": Bag(gold=1, coal=2)}, tablet)
    tablet.clock.pause_at(3600)

    for wanted in ("[data-partner]", "[data-item=coal]", "[data-item=coal]", "[data-action=offer]"):
        reach(tablet, wanted, lambda: tablet.clock.run_for(SCAN_MS))
        tablet.keyboard.down("Space")
        tablet.keyboard.down("Space")  # Held down, it repeats.
        tablet.keyboard.up("Space")
    wake_until(tablet, lambda: isinstance(server.state().pawns[0].phase, Offering), "the offer")
    assert server.state().pawns[0].phase.offer.give == Bag(coal=2)


def test_one_switch_starts_the_scan_on_the_join_page(school):
    school.create_session("class", school_class=school.add_class("Ola", "Jan"))
    tablet = school.open(TABLET)
    tablet.clock.install(time=0)
    tablet.goto(f"{school.url}/join/?code={school.code}")
    tablet.clock.pause_at(3600)
    tablet.keyboard.press("Space")
    reach(tablet, "[name=pupil]:last-child", lambda: tablet.clock.run_for(SCAN_MS))
    tablet.keyboard.press("Space")
    expect(tablet.locator(".seated .name")).to_have_text("Jan")
