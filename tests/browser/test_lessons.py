"""Follow each way to play, from creating the session to its ceremony."""

import pytest
from playwright.sync_api import expect

from game.actions import Verb
from tests.browser.school import PHONE, add_player, control


def class_of_two(school):
    school.create_session_by_form("class", minutes=15)
    return [school.join("Zosia"), school.join("Antek", PHONE)], ["Zosia", "Antek"]


def two_teams(school):
    school.create_session_by_form("teams", minutes=15)
    tablets = [school.join(), school.join("Ola")]
    school.teacher.locator(".tile summary").first.click()
    school.teacher.locator("[name=members]").first.fill("Zosia, Antek")
    school.teacher.keyboard.press("Enter")
    return tablets, ["Fox", "Bear"]


def one_tablet_passed_round(school):
    school.create_session_by_form("tables", minutes=15)
    tablet = school.join("Zosia")
    add_player(tablet, "Antek")
    expect(school.teacher.locator(".tile")).to_have_count(2)
    return [tablet, tablet], ["Zosia", "Antek"]


def whiteboard(school):
    school.create_session_by_form("whiteboard", minutes=15, children=12, tablets=0)
    page = school.pop_up("#control")
    return [page, page], ["Fox", "Bear"]


def screens(pages):
    """Return each tablet's prompt id and question."""
    for page in pages:
        expect(page.locator(".question")).to_be_visible()
    return [(page.get_attribute("#tablet", "data-prompt"), page.inner_text(".question h1")) for page in pages]


@pytest.mark.parametrize("gather", [class_of_two, two_teams, one_tablet_passed_round, whiteboard])
def test_a_lesson_from_creation_to_ceremony(school, gather):
    server = school.server
    pages, names = gather(school)
    board = school.project()
    school.start()
    for page in (board, *pages):
        expect(page.locator('.led[data-use="warm_up"]')).to_be_visible()
    school.sit_out_stage()

    for pawn in (0, 1):
        while not server.state().pawns[pawn].effort.confirmed:
            turn = server.state().turn
            player = pawn if turn is None else turn
            action = school.play(pages[player], player)
    assert action.do is Verb.DONE
    for page in set(pages):
        page.reload()
    before = screens(pages)

    school.order("call_herald")
    expect(board.locator(".fanfare")).to_be_visible()
    school.sit_out_stage()
    for page in (board, *pages):
        expect(page.locator('.led[data-use="call"]')).to_be_visible()
    school.sit_out_stage()
    assert screens(pages) == before

    school.order("pause")
    for page in (board, *pages):
        expect(page.locator(".curtain .sign-pause")).to_be_visible()
        expect(page.locator(".question")).to_have_count(0)
    school.order("resume")
    assert screens(pages) == before

    server.kill()
    expect(pages[0].locator("#offline")).to_be_visible()
    server.start()
    for page in (board, *pages):
        expect(page.locator("#offline")).to_be_hidden()
    assert screens(pages) == before
    player = server.state().turn or 0
    school.play(pages[player], player)

    server.skip_to(server.state().bell)
    expect(board.locator('.led[data-use="closing"]')).to_be_visible()
    school.sit_out_stage()
    expect(board.locator(".ceremony-screen")).to_be_visible()
    server.sit_out_ceremony()
    expect(board.locator(".honour:has(.sign-crown) .name")).to_have_text(names)
    expect(pages[0].locator(".honour .name").first).to_have_text(names[0])
    expect(school.teacher.locator("#knights")).to_have_text(school.teacher.inner_text("#children"))


def test_any_table_can_be_shown_large(school):
    school.create_session_by_form("tables", "printed", table_size=2)
    for count in range(1, 5):
        school.order("add_practice")
        expect(school.teacher.locator(".tile")).to_have_count(count)
    board = school.project()
    school.start()
    expect(board.locator(".valley")).to_have_count(2)
    board.get_by_role("button", name="Table 2").click()
    expect(board.locator(".players .name")).to_have_text(["Owl", "Cat"])
    board.get_by_role("button", name="All tables").click()
    expect(board.locator(".valley")).to_have_count(2)


def test_a_movement_break_is_two_clicks_from_the_first_page(school):
    page = school.teacher
    page.clock.install()
    page.goto(school.url)
    page.click('a[href="/break/"]')
    control(page, "start").click()
    calls = []
    for _minute in range(3):
        expect(page.locator(".led-title")).not_to_have_text(calls[-1] if calls else "")
        calls.append(page.text_content(".led-title"))
        page.clock.fast_forward("01:00")
    assert len(set(calls)) == 3
    expect(page.locator("h1")).to_have_text("Well done, everyone!")
