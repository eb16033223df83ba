"""Correct a class list in its preview, and read a newer one into the class."""

from playwright.sync_api import expect

from tests.browser.inspection import AT_THE_DESK
from tests.browser.school import control

REGISTER = """Klasa 2b
Imię;Nazwisko;Rola
Jan;Mazur;uczeń
Minh Anh;Trần;uczeń
Jan;Nowak;uczeń
Ola;Lipska;gość
Halina;Sroka;nauczyciel
"""


def read(page, url, text):
    page.goto(url)
    page.fill("#text", text)
    control(page, "read").click()
    expect(page.locator("#preview h2").first).to_be_visible()


def save(page, expected):
    page.fill("[name=name]", "2b")
    control(page, "save").click()
    expect(page.locator("h1")).to_have_text("2b")
    expect(page.locator("a.name")).to_have_text(expected)


def test_a_row_is_brought_back_a_name_added_and_a_namesake_told_apart(school, inspector):
    page = school.teacher
    read(page, f"{school.url}/classes/new/", "Jan, Iga\nKuba, Hela")
    page.locator(".answers li", has_text="Jan, Iga, Kuba, Hela").get_by_role("button").click()
    page.get_by_label("Pupil 4").fill("")
    save(page, ["Jan", "Iga", "Kuba"])

    for _ in inspector.at_the_desk_in_each_language(page):
        read(page, f"{school.url}/classes/1/add/", REGISTER)
        inspector.look("a list read into a class", page, AT_THE_DESK)
    page.context.add_cookies([{"name": "django_language", "value": "en", "url": school.url}])

    read(page, f"{school.url}/classes/1/add/", REGISTER)
    expect(page.locator("#left-out li b")).to_have_text(["Klasa", "Ola L.", "Halina S."])
    expect(page.locator("#left li b")).to_have_text(["Iga", "Kuba"])
    page.locator("#left-out li", has_text="Ola").get_by_role("button").click()
    expect(page.get_by_label("Pupil 4")).to_have_value("Ola")
    expect(page.get_by_role("alert")).to_have_count(0)
    control(page, "add-name").click()
    page.keyboard.type("Iga")
    expect(page.locator("#left li b")).to_have_text(["Kuba"])
    page.get_by_role("radio", name="Jan N.").check()
    expect(page.locator("#new")).to_contain_text("Jan M., Minh Anh, Ola")
    expect(page.get_by_role("radio", name="Jan N.")).to_be_focused()

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Delete: Kuba").click()
    control(opened.value, "delete").click()
    expect(opened.value.locator("h1")).to_have_text("2b")
    opened.value.close()
    save(page, ["Jan N.", "Iga", "Jan M.", "Minh Anh", "Ola"])
    assert school.server.still_holds("Halina", "Mazur", "Nowak", "Lipska", "Sroka") == []
