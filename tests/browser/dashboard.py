"""Set up and work the teacher's dashboard."""

from tests.browser.school import give_order
from tests.support.clients import Browser


def ask_for_seat(school, name):
    """Claim a child's seat from another tablet, which is not drawn."""
    with Browser(school.url) as browser:
        tablet = browser.join(school.code, name)
        tablet.order("claim", pawn=tablet.view["claim"]["seat"]["id"])


def questions_on(page):
    """Return a list that collects what the page asks. `School` answers yes."""
    questions = []
    page.on("dialog", lambda dialog: questions.append(dialog.message))
    return questions


def open_menu(page, name):
    tile = page.locator(".tile", has_text=name)
    tile.locator("summary").click()
    return tile


def help_with(page, name, order):
    give_order(open_menu(page, name), order)


def tap_child(page, name):
    page.get_by_role("button", name=name, exact=True).click()
