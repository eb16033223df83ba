from playwright.sync_api import expect

from tests.browser.school import PHONE, control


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


def test_a_child_is_renamed_on_their_tile(school):
    school.create_session("class")
    tablet = school.join("Zosai")
    tile = school.teacher.locator(".tile")
    tile.locator("summary").click()
    tile.locator("[name=rename]").fill("Zosia")
    school.teacher.keyboard.press("Enter")
    expect(tile.locator(".name")).to_have_text("Zosia")
    expect(tablet.locator(".seated .name")).to_have_text("Zosia")
