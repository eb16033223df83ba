"""Play whole lessons as a child who cannot read: by tapping only what the hand points at.

The clock is moved on for each tap and exercise. tests/game/test_bots.py compares many such lessons with the
bots', and these hold that the screen advises the same.
"""

from random import Random

import pytest
from playwright.sync_api import expect

from game import advice
from game.actions import Verb
from game.events import Knighted
from game.legal import legal_actions
from game.phases import Exercising
from game.simulation import simulator
from game.stages import Playing
from tests.browser.inspection import ON_A_TABLET, ON_A_WHITEBOARD, advice_faults, layout_faults
from tests.browser.messages import check_messages
from tests.browser.school import add_player, control
from tests.support.server import Server
from tests.support.waiting import until

MINUTES = 15
SECONDS_A_TAP = simulator.ANSWERING_SECONDS[Verb.ROLL]
# One script both sees the focus and presses, or the scan could move on between the two.
PRESS_SWITCH = """() => document.activeElement.matches("[data-advised]:enabled") && !document.activeElement
  .dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true, cancelable: true }))"""
# The scan's step is 1600 ms. While one tablet is served, the other's scan moves on, and must come round.
HURRY_SCAN = """() => {
  const usual = setTimeout;
  window.setTimeout = (callback, delay, ...rest) => usual(callback, delay === 1600 ? 100 : delay, ...rest);
}"""
SCENE = """() => [...document.querySelectorAll(".question, .outcome, .again")]
  .map((part) => part.dataset.phase ?? part.className).join()"""


@pytest.fixture
def server(data_folder):
    """A server whose dice lead through buying, training, picking a face, and going out to come back."""
    with Server(data_folder, RYCERZE_DICE_SEED="9") as running:
        yield running


class Follower:
    """Taps what is advised. Each kind of scene that play reaches is inspected, on a screen from the sweep."""

    def __init__(self, server, demands, *, uses_switch=False):
        self.server, self.demands, self.uses_switch = server, demands, uses_switch
        self.random, self.seen = Random(demands.name), set()

    def play(self, page, pawn):
        state = self.wait_for_count(page, pawn)
        if not isinstance(state.stage, Playing):
            return
        prompt = state.pawns[pawn].prompt
        best = advice.best_answer(state, pawn, legal_actions(state, pawn))
        expect(page.locator(f'#tablet[data-prompt$="-{prompt}"] [data-advised]')).to_be_enabled()
        self.inspect(page)
        advised = page.locator("[data-advised]")
        expect(advised).to_have_attribute("data-action", best.do)
        assert advised.locator(".pointer").count() == 1
        assert advised.get_attribute("data-spot") != state.pawns[pawn].at
        if self.uses_switch:
            page.wait_for_function(PRESS_SWITCH)
        else:
            advised.click()
        until(lambda: self.server.state().pawns[pawn].prompt != prompt, f"{best} to be stored")
        if best.do is Verb.MOVE:
            assert self.server.events("moved")[-1]["path"][-1] == best.path[-1]

    def wait_for_count(self, page, pawn):
        state = self.server.state()
        if isinstance(phase := state.pawns[pawn].phase, Exercising) and not phase.counted:
            expect(page.locator(".done[data-advised]")).to_be_visible()
            expect(page.locator(".join-in .sign-together")).to_have_count(int(state.turn is not None))
            self.server.skip_to(phase.count_ends)
            until(lambda: self.server.state().pawns[pawn].phase.counted, "the count")
        return self.server.state()

    def inspect(self, page):
        assert advice_faults(page) == []
        if (scene := page.evaluate(SCENE)) not in self.seen:
            self.seen.add(scene)
            with (viewport := self.demands.sweep.any(self.random)).shown(page):
                assert layout_faults(page, self.demands) == [], (scene, viewport)


def play_lesson(school, follower, pages, after_each_tap=lambda: None):
    """Play until the bell, and return the state then. Knights give no lifts, so the dice decide all."""
    server = school.server
    school.start()
    school.teacher.close()
    while not (state := server.state()).bell_has_rung:
        if not isinstance(state.stage, Playing):
            school.sit_out_stage()
            continue
        seekers = [index for index, pawn in enumerate(state.pawns) if pawn.is_seeking]
        for pawn in seekers if state.turn is None else [state.turn]:
            follower.play(pages[pawn], pawn)
        server.skip_time(SECONDS_A_TAP)
        after_each_tap()
    return state


@pytest.mark.parametrize(("preset", "uses_switch"), [("class", False), ("teams", True)])
def test_following_the_hand_wins_when_all_play_together(school, preset, uses_switch):
    school.create_session(preset, minutes=MINUTES)
    pages = [school.join(name) for name in ("Zosia", "Antek")]
    for page in pages if uses_switch else ():
        page.click("#gear")
        page.click("[data-preference=one_switch]")
        expect(page.locator("html.one-switch")).to_be_attached()
        page.evaluate(HURRY_SCAN)
    follower = Follower(school.server, ON_A_TABLET, uses_switch=uses_switch)
    assert sorted(play_lesson(school, follower, pages).knights) == [0, 1]


def shared_tablet(school):
    school.create_session("tables", minutes=MINUTES)
    tablet = school.join("Zosia")
    add_player(tablet, "Antek")
    expect(school.teacher.locator(".tile")).to_have_count(2)
    return tablet, ["Zosia", "Antek"], ON_A_TABLET


def whiteboard(school):
    school.create_session("whiteboard", minutes=MINUTES, children=12, tablets=0)
    return school.pop_up("#control"), ["Fox", "Bear"], ON_A_WHITEBOARD


@pytest.mark.parametrize("gather", [shared_tablet, whiteboard])
def test_following_the_hand_wins_on_a_shared_screen_and_each_message_is_about_its_pawn(school, gather):
    server = school.server
    page, names, demands = gather(school)
    told_to_last_player, shown_as_knights = set(), []

    def check():
        state = server.state()
        if new := [names[event.pawn] for event in state.latest if isinstance(event, Knighted)]:
            expect(page.locator(".knighting .name")).to_have_text(new)
            control(page, "play_on").click()
            shown_as_knights.extend(new)
        if isinstance(state.stage, Playing):
            told = check_messages(server, page, names)
            told_to_last_player.update(told if state.knights else ())

    state = play_lesson(school, Follower(server, demands), [page, page], check)
    assert sorted(state.knights) == [0, 1]
    assert told_to_last_player >= {"knighted", "exchanged"}
    assert shown_as_knights == [names[knight] for knight in state.knights]
