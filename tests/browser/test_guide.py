"""Follow the teacher's guide, using every control that it names."""

import re

from playwright.sync_api import expect

from tests.browser.dashboard import ask_for_seat, open_menu
from tests.browser.school import click_once, control


def test_each_control_that_the_guide_names_can_be_seen_and_used(school):
    page, used = school.teacher, set()
    page.goto(f"{school.url}/guide/")
    named = set(re.findall("“(.+?)”", page.inner_text(".sections")))

    def use(name, on=page):
        """Click what has these words. Playwright refuses one that is hidden, covered or disabled."""
        used.add(name)
        words = re.compile(rf"^\s*{re.escape(name)}(:.*)?\s*$")
        click_once(on.locator("a, button, summary, label").filter(has_text=words, visible=True).first)

    page.goto(school.url)
    use("New session")
    expect(control(page, "create")).to_be_visible()
    school.create_session("tables", "printed")
    tablet = school.join("Ola")
    use("Not me", tablet)
    tablet.wait_for_url("**/join/**")
    tablet.close()
    school.join("Zosia").close()
    use("Start")
    use("Pause")
    school.order("resume")

    use("Another child is playing this pawn", open_menu(page, "Zosia"))
    page.keyboard.type("Antek\n")
    expect(page.locator(".tile", has_text="Antek")).to_be_visible()
    school.join("Nina")
    ask_for_seat(school, "Nina")
    use("Allow")
    expect(control(page, "allow_claim")).to_have_count(0)

    use("Stop for today")
    use("Save as a class")
    page.fill("[name=name]", "2b")
    control(page, "save").click()
    use("Play again")
    use("The tablets will not connect?")
    use("Play on the whiteboard")
    expect(page.locator("#control")).to_be_visible()
    assert used == named
