"""Check when each screen speaks or plays sounds, and which settings silence it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.items import Bag
from game.phases import Rolling
from game.stages import Fanfare, Leading
from tests.browser import staging
from tests.browser.school import SMALL_PROJECTOR, TABLET, control
from tests.browser.staging import AT_A_TABLE, NEVER, WHOLE_KIT
from tests.browser.voices import LOCAL, cover, install_voices, notes, said, voiced
from tests.support.waiting import until

HERALD = Fanfare(NEVER, Leading("storm", NEVER, NEVER + 45))
A_TAP_FROM_KNIGHTHOOD = {"phase": Rolling(), "has": WHOLE_KIT + Bag(training=-1, points=10)}


@pytest.fixture
def motion():
    return "no-preference"


def test_the_classroom_screen_leads_once_tapped_until_the_teacher_mutes_it(school):
    server = school.server
    school.create_session("class")
    staging.seat(school, ["Zosia"])
    board = voiced(school.project(), [])
    expect(board.locator(".no-voice")).to_be_visible()
    board.evaluate(
        "(late) => { voices = late; speechSynthesis.dispatchEvent(new Event('voiceschanged')); }", LOCAL
    )
    expect(board.locator(".no-voice")).to_have_count(0)

    school.start()
    expect(board.locator(".led")).to_be_visible()
    assert (said(board), notes(board)) == ([], 0)
    school.sit_out_stage()
    playing = server.state()
    staging.show(server, playing, board)
    control(board, "allow_sound").click()
    notes(board)

    staging.show(server, replace(playing, stage=HERALD), board)
    assert said(board) == ["The herald is coming!"]
    assert notes(board) > 5
    staging.show(server, replace(playing, stage=HERALD.call), board)
    assert said(board) == ["The herald calls. The big storm", "Arms out, touch nobody"]
    staging.show(server, replace(playing, bell_is_near=True), board)
    assert (said(board), notes(board)) == (["The finale is coming soon."], 2)

    school.order("mute")
    expect(control(school.teacher, "unmute")).to_be_visible()
    staging.show(server, replace(playing, stage=HERALD), board)
    assert (said(board), notes(board)) == ([], 0)


def test_the_classroom_screen_tells_the_twists_an_opened_road_and_each_knight_of_a_table(school):
    server = school.server
    school.create_session("tables", chapter="mermaid", table_size=3)
    tablet = school.join("Zosia")
    staging.seat(school, ["Antek", "Ola", "Kuba", "Lena", "Jan"])
    board = voiced(school.project(SMALL_PROJECTOR))
    control(board, "allow_sound").click()
    school.start()
    school.sit_out_stage()
    expect(board.locator(".led")).to_be_visible()
    school.sit_out_stage()
    expect(board.locator(".small-board")).to_have_count(2)
    assert said(board)[-2:] == ["Pick up what you find on the road!", "Our stones will open the road!"]

    state = staging.in_position(server.state(), {"phase": staging.exercising("tiptoe", "coal")})
    staging.show(server, replace(state, stones=state.road_opens_at - 1), tablet, board)
    control(tablet, "done").click()
    expect(board.locator(".small-board").first.locator(".road-opened")).to_have_text("The road is open!")
    assert said(board) == ["Table 1 has opened the road!"]

    staging.stage(server, A_TAP_FROM_KNIGHTHOOD, tablet, board)
    control(tablet, "train").click()
    first = board.locator(".players").first
    expect(first.locator(".sign-crown")).to_have_count(3)
    assert said(board) == ["{}, {}, and {} are knights!".format(*first.locator(".name").all_inner_texts())]


def test_a_team_is_knighted_by_its_childrens_names(school):
    school.create_session("teams", children=4, tablets=2)
    tablet = school.join("Zosia, Antek")
    board = voiced(school.project(SMALL_PROJECTOR))
    control(board, "allow_sound").click()
    staging.start_playing(school)
    staging.stage(school.server, A_TAP_FROM_KNIGHTHOOD, tablet, board)
    control(tablet, "train").click()
    until(lambda: "Zosia and Antek are knights!" in said(board), "their names")


def test_a_tablet_speaks_when_asked_and_in_its_own_language(school):
    server = school.server
    school.create_session("tables", "printed")
    tablet = school.join("Zosia")
    staging.seat(school, ["Antek"])
    expect(voiced(tablet, LOCAL[1:]).locator("#speaker")).to_be_hidden()
    school.start()

    # A child's name must not be sent to an online voice.
    voiced(tablet, [{"lang": "en-US", "localService": False}, *LOCAL[1:]])
    staging.stage(server, AT_A_TABLE["empty-handed"], tablet)
    expect(tablet.locator(".question h1")).to_have_text("Antek is playing")
    tablet.click("#speaker")
    assert said(tablet) == ["You need to bring food here."]
    staging.stage(server, AT_A_TABLE["rolling"], tablet)
    assert said(tablet) == []

    tablet.click("#gear")
    tablet.get_by_role("button", name="Українська").click()
    expect(tablet.locator(".question h1")).to_have_text("Кинь кубик")
    tablet.click("#gear")
    tablet.click("[data-preference=reads_aloud]")
    expect(tablet.locator("html.reads-aloud")).to_be_attached()
    tablet.keyboard.press("Escape")
    staging.stage(server, AT_A_TABLE["empty-handed"], tablet)
    assert tablet.evaluate("said.pop()") == ["uk_UA", "Зараз грає Antek"]


def test_a_calm_tablet_makes_no_sound_and_moves_only_the_figure(school):
    server = school.server
    school.create_session("tables", "printed")
    tablet = voiced(school.join("Zosia"))
    staging.seat(school, ["Antek"])
    school.start()

    def stir():
        staging.stage(server, AT_A_TABLE["rolling"], tablet)
        control(tablet, "roll").click()
        expect(tablet.locator("[data-phase=moving]")).to_be_visible()
        return notes(tablet), tablet.evaluate("document.getAnimations().length")

    assert all(stir())
    tablet.click("#gear")
    tablet.click("[data-preference=calm]")
    expect(tablet.locator("html.calm")).to_be_attached()
    tablet.reload()
    assert stir() == (0, 0)
    expect(tablet.locator("#speaker")).to_be_hidden()

    staging.stage(server, {"phase": staging.exercising("jumping_jacks", "gold")}, tablet)
    pose = tablet.locator(".form .figure").first.inner_html()
    tablet.wait_for_function("(pose) => document.querySelector('.form .figure').innerHTML !== pose", arg=pose)


@pytest.mark.parametrize("has_sockets", [True, False])
def test_a_covered_classroom_screen_gives_the_instructions_and_the_beat(school, has_sockets):
    school.create_session("class")
    staging.seat(school, ["Zosia"])
    board = school.project(SMALL_PROJECTOR)
    if not has_sockets:
        board.add_init_script("window.WebSocket = function () { throw new Error('Forbidden'); }")
    control(voiced(board), "allow_sound").click()
    cover(board)
    school.start()
    until(lambda: "Arms out, touch nobody" in said(board), "the warm-up")
    notes(board)

    school.server.skip_to(school.server.state().stage.starts)
    instructions = board.locator("figcaption, .caption").first.text_content()
    until(lambda: instructions in said(board), "the instructions")
    until(lambda: board.evaluate("notes") >= 2, "the beat")


def test_a_voice_that_fails_gives_way_to_the_next_and_the_last_one_warns_the_teacher(school):
    faults = {"en-AU": "language-unavailable", "en-IN": "hangs", "en-GB": None}
    school.create_session("class")
    staging.seat(school, ["Zosia"])
    board = school.project(SMALL_PROJECTOR)
    board.clock.install()
    voiced(board, [{"lang": lang, "localService": True, "fault": fault} for lang, fault in faults.items()])
    control(board, "allow_sound").click()
    school.start()
    board.wait_for_function("() => speechSynthesis.pending")
    board.clock.fast_forward(8000)
    assert ["en-GB", "Arms out, touch nobody"] in board.evaluate("said")

    board.evaluate("voices[2].fault = 'interrupted'")  # That is no fault of the voice.
    school.order("pause")
    expect(board.locator(".sign-pause").first).to_be_visible()
    board.clock.run_for(100)
    expect(board.locator(".no-voice")).to_have_count(0)
    board.evaluate("voices[2].fault = 'synthesis-failed'")
    school.order("resume")
    expect(board.locator("#notice")).to_contain_text("voice does not work")
    expect(board.locator(".no-voice")).to_be_visible()


def test_the_tablet_test_finds_out_a_voice_that_is_only_listed(school):
    page = school.open(TABLET)
    install_voices(page, [{"lang": "en_US", "localService": True, "fault": "synthesis-failed"}])
    page.goto(f"{school.url}/test/")
    expect(page.locator("#voice")).to_have_attribute("data-result", "good")
    control(page, "listen").click()
    expect(page.locator("#voice")).to_have_attribute("data-result", "poor")


def test_tunes_that_were_missed_while_audio_was_suspended_are_not_played_later(school):
    school.create_session("class")
    board = school.project(SMALL_PROJECTOR)
    # An iPad leaves `resume` unanswered until audio may go on.
    board.add_init_script("""
      const { resume } = AudioContext.prototype;
      const woken = new Promise((resolve) => (window.wake = resolve));
      AudioContext.prototype.resume = function () { return woken.then(() => resume.call(this)); };
      window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
    """)
    board.clock.install()
    control(voiced(board), "allow_sound").click()
    board.evaluate("audio.suspend()")
    board.clock.fast_forward(1000)
    notes(board)
    for count, name in enumerate(("Zosia", "Antek"), 1):
        staging.seat(school, [name])
        expect(board.locator(".name-tag")).to_have_count(count)
    board.clock.fast_forward(1000)
    board.evaluate("wake()")
    board.wait_for_function("() => audio.state === 'running'")
    assert notes(board) == 0
    staging.seat(school, ["Ola"])
    board.wait_for_function("() => notes === 2")
