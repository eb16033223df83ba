from dataclasses import replace

from playwright.sync_api import expect

from tests.browser import staging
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


def test_logging_out_takes_the_orders_from_the_teachers_other_tabs(school):
    school.create_session("class")
    board, desk = school.teacher.context.new_page(), school.teacher.context.new_page()
    board.goto(school.teacher.input_value("#board-link"))
    expect(control(board, "end")).to_be_visible()
    desk.goto(f"{school.url}/sessions/")
    desk.get_by_role("button", name="Log out").click()

    school.teacher.wait_for_url("**/login/**")
    expect(control(board, "end")).to_have_count(0)
    school.join("Zosia")
    expect(board.locator(".arrivals")).to_contain_text("Zosia")


def test_only_the_benching_that_begins_the_closing_asks_first(school):
    server, questions = school.server, []
    school.teacher.on("dialog", lambda dialog: questions.append(dialog.message))
    school.create_session("class")
    staging.seat(school, ["Zosia", "Antek", "Ola"])
    school.start()
    school.sit_out_stage()
    knighted = staging.changed(server.state(), 0, **staging.IN_A_LESSON["knighted"])
    server.arrange(replace(knighted, knights=(0,)))

    help_with(school.teacher, "Antek", "bench")
    expect(school.teacher.locator("[data-phase=benched]")).to_have_count(1)
    assert questions == []
    help_with(school.teacher, "Ola", "bench")
    expect(school.teacher.locator("[data-phase=benched]")).to_have_count(2)
    assert ["closing will begin" in question for question in questions] == [True]
    assert server.state().bell_has_rung
