"""Play the printed game from the first page to the summary, by taps alone."""

import pytest
from playwright.sync_api import expect

from game.actions import Action, Offer, Verb
from game.advice import nearest_route
from game.items import KIT, NOTHING, Bag
from game.legal import legal_actions
from game.phases import Answering, Moving, Trading
from game.printed.moving import in_the_way
from tests.browser.messages import awaited, check_messages
from tests.browser.school import TABLET, UPRIGHT, add_player, control
from tests.support.server import Server

NAMES = ("Zosia", "Antek", "Ola")
NAMED = "(pictures) => pictures.map((picture) => picture.getAttribute('href').split('#')[1])"


@pytest.fixture
def server(data_folder):
    """A server whose dice seed ends the game in about 200 taps, which is half the usual number."""
    with Server(data_folder, RYCERZE_DICE_SEED="50150") as running:
        yield running


class Adventurer:
    """Chooses actions that lead to a duel and a trade. It returns None to let the usual bot choose."""

    def __init__(self, server):
        self.server = server

    def __call__(self, state, pawn):
        phase, has = state.pawns[pawn].phase, state.pawns[pawn].has
        theirs = {card for other in state.others_seeking(pawn) for card in state.pawns[other].has}
        wants_trade = len(theirs.intersection(has.missing_kit)) >= 3
        if isinstance(phase, Answering):
            return Action(pawn, Verb.ACCEPT)
        if isinstance(phase, Trading):
            richest = min(
                state.others_seeking(pawn), key=lambda other: len(state.pawns[other].has.missing_kit)
            )
            wanted = Bag({card: 1 for card in has.missing_kit if card in state.pawns[richest].has})
            return Action(pawn, Verb.OFFER, offer=Offer(richest, NOTHING, wanted)) if wanted else None
        if not isinstance(phase, Moving):
            return None
        routes = [action.path for action in legal_actions(state, pawn) if action.path]
        duels = [route for route in routes if set(route) & set(in_the_way(state, pawn))]
        if duels and not self.server.events("duelled"):
            return Action(pawn, Verb.MOVE, path=duels[0])
        if wants_trade:
            return Action(pawn, Verb.MOVE, path=nearest_route(state.setup.board, routes, "market"))
        return None


def test_three_children_play_to_a_knight_through_a_task_a_duel_and_a_trade(school):
    server, teacher = school.server, school.teacher
    school.create_session_by_form("tables", "printed", "duels", "horse", "trade")
    board = school.project()
    expect(board.locator(".code")).to_have_text(f"{school.code[:3]} {school.code[3:]}")
    shared = school.join(NAMES[0], TABLET)
    shared.get_by_role("button", name="Dragon").click()
    expect(shared.locator('.seated use[href$="#dragon"]')).to_be_attached()
    add_player(shared, NAMES[1])
    tablets = [shared, shared, school.join(NAMES[2], UPRIGHT)]
    expect(board.locator('.arrivals use[href$="#dragon"]')).to_be_attached()
    expect(board.locator(".arrivals .name")).to_have_text(NAMES)
    expect(teacher.locator(".tile .link")).to_have_text(["online"] * 3)
    school.start()
    expect(tablets[2].locator(".panel h1")).to_have_text("Zosia is playing")

    confirmed, told = [0, 0, 0], set()
    while not (state := server.state()).over:
        pawn = awaited(state)
        if pawn < 2:
            told |= check_messages(server, shared, NAMES)
        before, action = state, school.play(tablets[pawn], pawn, Adventurer(server))
        confirmed[pawn] += action.do is Verb.DONE
        if action.do is Verb.DONE and confirmed[pawn] == 1:
            expect(teacher.locator(".tile .effort").nth(pawn)).to_contain_text("Confirmed 1 ")
            expect(board.locator(".pawn").nth(pawn)).to_have_attribute("data-at", state.pawns[pawn].at)

    assert sum(confirmed) > 0
    assert server.events("duelled")
    assert any(event["accepted"] for event in server.events("answered"))
    [knight] = state.knights
    assert told >= {"duelled", "answered", "exchanged", "left_empty_handed"}
    for page in (board, *tablets):
        expect(page.locator(".ceremony h1")).to_have_text(f"{NAMES[knight]} wins!")
        last_cards = page.locator(".has-won .winning-cards use").evaluate_all(NAMED)
        assert last_cards == [card for card in KIT if card in before.pawns[knight].has.missing_kit]
    expect(board.locator(".honour:has(.sign-crown) .name")).to_have_text(NAMES[knight])

    teacher.wait_for_url("**/summary/")
    teacher.goto(f"{school.url}/sessions/")
    teacher.click(".sessions a")
    expect(teacher.locator("tbody tr:has(.knight) .name")).to_have_text([NAMES[knight]])
    for name, count in zip(NAMES, confirmed, strict=True):
        expect(teacher.locator("tbody tr", has_text=name).locator(".confirmed")).to_have_text(str(count))


def test_a_game_that_the_bell_cut_short_is_continued_on_another_tablet(school):
    school.create_session("tables", "printed")
    yesterdays = school.join("Zosia")
    school.start()
    school.play(yesterdays, 0)
    expect(yesterdays.locator('[data-phase="moving"]')).to_be_visible()
    prompt = yesterdays.get_attribute("#tablet", "data-prompt")
    school.order("end")
    control(school.teacher, "continue").click()
    yesterdays.wait_for_url("**/join/")
    expect(control(school.teacher, "resume")).to_be_visible()

    school.read_code()
    todays = school.join()
    todays.get_by_role("button", name="Zosia").click()
    expect(todays.locator("#tablet")).to_have_attribute("data-prompt", prompt)
    school.order("resume")
    assert school.play(todays, 0).do is Verb.MOVE
