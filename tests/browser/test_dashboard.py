import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser import staging
from tests.browser.dashboard import ask_for_seat, help_with, open_menu, questions_on, tap_child
from tests.browser.school import PHONE, control, give_order, resize
from tests.support.waiting import until

NAMES = ["Zosia", "Antek", "Ola", "Nina"]


def teams_on(page):
    return [sorted(team.locator(".child").all_text_contents()) for team in page.locator(".tile").all()]


def test_a_paired_phone_moves_a_seat_to_a_spare_tablet_until_it_is_unpaired(school):
    school.create_session("tables", "printed")
    dead, _ = school.join("Zosia"), school.join("Antek")
    school.start()
    school.teacher.click("#pairing summary")
    school.teacher.wait_for_function("() => document.querySelector('#pairing img').naturalWidth > 0")
    phone = school.open(PHONE)
    [(token,)] = school.server.sql("SELECT pairing_token FROM classroom_session")
    phone.goto(f"{school.url}/pair/{token}/")
    control(phone, "pair").dblclick()
    phone.wait_for_url("**/sessions/1/")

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
    phone.wait_for_url("**/closed/")


def test_another_child_and_a_corrected_spelling_are_different_acts(school):
    page = school.teacher
    school.create_session("class", school_class=school.add_class("Ola", "Nnia"))
    tablet = school.join("Ola")
    field = open_menu(page, "Ola").get_by_label("Another child is playing this pawn")
    assert field.evaluate("(field) => [...field.list.options].map((each) => each.value)") == ["Nnia"]
    field.fill("Nnia")
    page.keyboard.press("Enter")
    expect(tablet.locator(".seated .name")).to_have_text("Nnia")
    expect(page.locator("#awaited .child")).to_have_text(["Ola"])

    open_menu(page, "Nnia").get_by_role("link", name="Correct the spelling").click()
    page.fill("[name=name]", "Nina")
    control(page, "save").click()
    expect(page.locator(".tile .name")).to_have_text("Nina")
    expect(page.locator("#awaited .child")).to_have_text(["Ola"])


def test_the_teacher_ticks_absences_and_the_heading_counts_children(school):
    page, questions = school.teacher, questions_on(school.teacher)
    school.create_session("class", school_class=school.add_class(*NAMES, title="2b <i>"), children=6)
    expect(page.locator("h1")).to_have_text("2b <i>")
    staging.seat(school, ["Zosia", "Antek"])
    school.order("fill_practice")
    expect(page.locator(".tile")).to_have_count(6)
    expect(page.locator("#state")).to_have_text("2 of 4 children")
    expect(page.locator("#awaited .child")).to_have_text(["Ola", "Nina"])
    page.get_by_role("checkbox", name="Ola is absent").click()
    expect(page.get_by_role("checkbox", name="Ola is absent")).to_be_checked()
    expect(page.locator("#state")).to_have_text("2 of 3 children")
    assert questions == []

    school.start()
    help_with(page, "Antek", "absent")
    expect(page.locator(".tile")).to_have_count(5)
    assert ["Their pawn leaves the game" in question for question in questions] == [True]
    expect(page.locator("#register .child")).to_have_text(["Antek", "Ola", "Nina"])
    page.get_by_role("checkbox", name="Antek is absent").click()
    expect(page.locator(".tile .name").nth(1)).to_have_text("Antek")


def test_teams_are_made_on_a_phone_by_tapping_by_a_shuffle_or_as_last_time(school):
    page, questions = school.teacher, questions_on(school.teacher)
    resize(page, PHONE)
    school_class = school.add_class(*NAMES)
    school.create_session("teams", school_class=school_class, children=4)
    for count in (1, 2):
        school.order("add_team")
        expect(page.locator(".tile")).to_have_count(count)
    expect(page.locator(".tile .link")).to_have_text(["no tablet yet"] * 2)
    expect(page.locator("#needs")).to_have_text("Nobody needs you now.")
    for name, team in (("Zosia", "Fox"), ("Antek", "Fox"), ("Ola", "Fox"), ("Antek", "Bear")):
        tap_child(page, name)
        tile = page.locator(".tile", has_text=team)
        control(tile, "take_in").click()
        expect(tile.locator(".members")).to_contain_text(name)
    expect(page.locator("#awaited .child")).to_have_text(["Nina"])
    open_menu(page, "Bear").locator("[name=members]").fill("Antek, Nina")
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_have_text("4 children · 2 teams")
    school.start()
    school.order("end")
    page.wait_for_url("**/summary/")

    school.create_session("teams", school_class=school_class, children=4)
    questions.clear()
    school.order("last_teams")
    expect(page.locator(".members .child")).to_have_count(4)
    assert (teams_on(page), questions) == ([["Ola", "Zosia"], ["Antek", "Nina"]], [])
    school.order("add_team")
    school.order("deal_teams")
    expect(page.locator(".members:visible")).to_have_count(3)
    assert len(questions) == 1

    tap_child(page, "Nina")
    page.get_by_role("link", name="Correct the spelling").click()
    expect(page.locator("[name=name]")).to_have_value("Nina")


def test_a_child_is_put_in_a_team_with_the_keyboard_alone(school):
    page = school.teacher
    school.create_session("teams", school_class=school.add_class(*NAMES))
    school.order("add_team")
    expect(page.locator(".tile")).to_have_count(1)
    page.get_by_role("button", name="Ola", exact=True).press("Enter")
    for _control in ("settings", "absent", "close", "team"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".members")).to_have_text("Ola")


def test_a_tablet_that_asks_for_a_seat_comes_first_and_takes_one_tap(school):
    page, needs = school.teacher, school.teacher.locator("#needs")
    school.create_session("class")
    staging.seat(school, NAMES)
    school.start()
    school.order("lock")
    expect(control(page, "unlock")).to_be_visible()
    ask_for_seat(school, "Nina")
    expect(needs.locator("> *").first).to_contain_text("Another tablet asks to play as Nina.")
    give_order(needs, "refuse_claim")
    expect(needs.locator(".request")).to_have_count(0)

    help_with(page, "Ola", "remove")
    expect(page.locator("#removed .child")).to_have_text("Ola")
    spare = school.join("Ola")
    control(spare, "claim").click()
    expect(needs.locator("> *").first).to_contain_text("Ola asks to come back into the game.")
    give_order(needs, "allow_claim")
    expect(control(spare, "claim")).to_have_count(0)

    help_with(page, "Antek", "remove")
    school.order("let_back")
    expect(page.locator("#removed")).to_have_count(0)
    expect(page.locator(".tile .name")).to_have_text(NAMES)


def test_a_latecomer_moves_no_tile_and_the_game_is_stopped_for_today(school):
    page = school.teacher
    school.create_session("tables", "printed", table_size=2)
    staging.seat(school, NAMES)
    school.start()
    before = page.locator(".tile .name").all_text_contents()
    staging.seat(school, ["Kuba"])
    expect(page.locator(".tile .name")).to_have_text([*before, "Kuba"])
    expect(page.locator(".tile .table").last).to_have_text("Table 1")
    school.order("stop")
    expect(control(page, "continue")).to_be_visible()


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
    server, questions = school.server, questions_on(school.teacher)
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
    assert ["finale will begin" in question for question in questions] == [True]
    assert server.state().bell_has_rung


@pytest.mark.parametrize(("order", "successor"), [("call_herald", "add_minutes"), ("pause", "resume")])
def test_a_double_tap_does_not_give_the_order_that_shifts_under_the_finger(school, order, successor):
    school.create_session("class")
    staging.seat(school, ["Zosia"])
    staging.start_playing(school)
    page = school.project_as_teacher()
    expect(control(page, "call_herald")).to_be_visible()
    box = control(page, order).bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools, began = page.context.new_cdp_session(page), time.time() + 1

    def tap_after(seconds):
        """Tap with a time of our own, so that a slow machine changes nothing."""
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": began + seconds}
            devtools.send("Input.dispatchMouseEvent", click | point)

    def times_given():
        return len(school.server.sql("SELECT 1 FROM classroom_logentry WHERE command = ?1", successor))

    tap_after(0)
    expect(control(page, order)).to_have_count(0)
    tap_after(0.8)
    control(page, "mute").press("Enter")
    expect(control(page, "unmute")).to_be_visible()
    assert times_given() == 0
    tap_after(1.2)
    until(times_given, successor)
