from playwright.sync_api import expect

from tests.browser.inspection import faults
from tests.browser.school import LAPTOP, PHONE, control

LONGEST = "Wwwwwwwww Mmmmmmmmmm"


def help_with(page, name, order):
    tile = page.locator(".tile", has_text=name)
    tile.locator("summary").click()
    control(tile, order).click()


def test_a_paired_phone_moves_a_seat_to_a_spare_tablet_until_it_is_unpaired(school):
    school.create_session("tables", "printed")
    dead, _ = school.join("Zosia"), school.join("Antek")
    school.start()
    school.teacher.click("#pairing summary")
    school.teacher.wait_for_function("() => document.querySelector('#pairing img').naturalWidth > 0")
    phone = school.open(PHONE)
    [(token,)] = school.server.sql("SELECT pairing_token FROM classroom_session")
    phone.goto(f"{school.url}/pair/{token}/")
    assert token not in phone.url

    help_with(phone, "Zosia", "free_seat")
    dead.wait_for_url("**/join/")
    expect(phone.locator("#needs")).to_contain_text("Zosia")
    spare = school.join()
    spare.get_by_role("button", name="Zosia").click()
    expect(control(spare, "roll")).to_be_enabled()
    expect(phone.locator("#needs")).to_have_text("Nobody needs you now.")
    help_with(phone, "Zosia", "skip")
    expect(spare.locator(".panel h1")).to_contain_text("Antek")

    school.order("unpair")
    phone.wait_for_url("**/login/**")


def test_the_dashboard_is_whole_and_accessible_in_every_language(school):
    page = school.teacher
    school.create_session("class")
    school.join(LONGEST).close()
    school.order("add_practice")
    tile = page.locator(".tile").first
    tile.locator("summary").click()
    tile.locator("[name=rename]").fill(LONGEST.upper())
    page.keyboard.press("Enter")
    expect(tile.locator(".name")).to_have_text(LONGEST.upper())
    school.start()
    school.sit_out_stage()
    for language in ("en", "pl", "uk"):
        page.context.add_cookies([{"name": "django_language", "value": language, "url": school.url}])
        page.reload()
        expect(control(page, "call_herald")).to_be_visible()
        assert faults(page, (PHONE, LAPTOP), may_scroll=True) == []
