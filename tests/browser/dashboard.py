"""Set up and work the teacher's dashboard."""

from tests.browser.school import give_order
from tests.support.clients import Browser


def add_class(school, names, title="2b"):
    """Save a class's list, and return the class's id."""
    with school.teachers_client() as client:
        client.submit("/classes/new/", name=title, names=names)
    [(pk,)] = school.server.sql("SELECT max(id) FROM classroom_schoolclass")
    assert pk, "the list was refused"
    return pk


def ask_for_seat(school, name):
    """Claim a child's seat from another tablet, which is not drawn."""
    with Browser(school.url) as browser:
        tablet = browser.join(school.code, name)
        tablet.order("claim", pawn=tablet.view["claim"]["seat"]["id"])


def open_menu(page, name):
    tile = page.locator(".tile", has_text=name)
    tile.locator("summary").click()
    return tile


def help_with(page, name, order):
    give_order(open_menu(page, name), order)


def tap_child(page, name):
    page.get_by_role("button", name=name, exact=True).click()
