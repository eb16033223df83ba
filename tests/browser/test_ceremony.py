"""The knighting in play, and the ceremony at a lesson's end."""

import json
import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game import events
from game.chapters import CHAPTERS
from game.items import KIT, Bag
from game.phases import Resting, Rolling
from game.stages import Leading
from tests.browser import staging
from tests.browser.inspection import ON_A_PROJECTOR, ON_A_WHITEBOARD
from tests.browser.school import SMALL_PROJECTOR, add_player, control, skip_ceremony
from tests.browser.staging import IN_A_LESSON, LONGEST_NAMES, NEVER, WHOLE_KIT
from tests.browser.voices import LOCAL, said, voiced
from tests.support.waiting import until

DRAWN = "(uses) => uses.map((use) => use.getAttribute('href').split('#')[1])"
QUEEN = "Here is the queen! Say the knights’ oath with her."
OATH = ["I promise to be kind.", "I promise to help others.", "I promise to try my best."]


def knighted(state, pawns):
    """Knight these pawns at one tap, which begins the closing."""
    for pawn in pawns:
        state = staging.changed(state, pawn, has=WHOLE_KIT, knighted_at=1, phase=Resting())
    closing = Leading("crown_castle", NEVER, NEVER + 40)
    return replace(
        state, stage=closing, turn=None, knights=tuple(pawns), latest=tuple(map(events.Knighted, pawns))
    )


def stop_the_clocks(server, *pages):
    """Hold an ended session's ceremony at its start. `go_on` moves a page's clock, whose frames go on."""
    until(lambda: server.sql("SELECT status FROM classroom_session") == [("ended",)], "the end")
    server.change_sessions("ticked_at", time.time() + 3600)
    for page in pages:
        page.add_init_script("window.seconds = 0; performance.now = () => seconds * 1000")
        page.reload()
        expect(page.locator(".ceremony-step")).to_be_visible()


def move_to(server, seconds, *pages):
    server.move_ceremony(seconds)
    staging.catch_up(server, *pages)


def go_on(page, seconds):
    """Move a page's clock on, and wait for its next heading."""
    before = page.inner_text("#scene h1")
    page.evaluate("(more) => (seconds += more)", seconds)
    expect(page.locator("#scene h1")).not_to_have_text(before)


def test_a_new_knight_sees_their_own_animal_in_the_whole_kit_until_they_tap_or_the_quest_comes(school):
    server = school.server
    school.create_session("class")
    staging.seat(school, ["Antek"])
    tablet = school.join("Zosia")
    playing = staging.start_playing(school)
    knight = staging.changed(playing, 1, **IN_A_LESSON["knighted"] | {"story": (events.Knighted(1),)})
    scene = tablet.locator(".knighting")

    staging.show(server, knight, tablet)
    expect(scene.locator(".name")).to_have_text("Zosia")
    assert scene.locator(".knight-picture use").evaluate_all(DRAWN) == [
        *("cape", "bear", "body", *KIT, "bear", "shield-0", "bear")
    ]
    server.skip_time(10)
    staging.show(server, knight, tablet)
    control(tablet, "play_on").click()
    expect(tablet.locator("[data-phase=resting]")).to_be_visible()

    tablet.reload()
    expect(scene).to_be_visible()
    staging.show(server, staging.changed(knight, 1, **IN_A_LESSON["quest"]), tablet)
    expect(tablet.locator("[data-phase=exercising]")).to_be_visible()


def test_teams_knighted_at_once_share_the_whiteboard_and_then_see_the_closing(school, inspector):
    server = school.server
    school.create_session("whiteboard", children=36, tablets=0)
    page = school.open_whiteboard()
    with staging.teachers_line(school) as teacher:
        for _ in range(2):
            teacher.order("add_team")
        for first, team in enumerate(teacher.view["pawns"]):
            teacher.order("members", pawn=team["id"], members=LONGEST_NAMES[first::6])
    playing = staging.start_playing(school)
    school.teacher.close()
    page.add_init_script("setInterval = () => 0")  # A look takes longer than a knighting.
    page.reload()
    page.wait_for_selector("[data-version]")
    for _ in inspector.in_each_language(page):
        staging.show(server, playing, page)
        staging.show(server, knighted(playing, range(6)), page)
        expect(page.locator(".knighting .knight-picture")).to_have_count(6)
        inspector.look("six knights", page, ON_A_WHITEBOARD)

    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".knighting")).to_be_visible()
    server.skip_time(7)
    expect(other.locator(".led[data-use=closing]")).to_be_visible()


def test_the_tap_that_fills_the_teams_one_kit_knights_them_all_and_the_ceremony_follows(school, inspector):
    school.create_session("whiteboard", children=12, tablets=0, minutes=15, chapter="dragon")
    page = school.open_whiteboard()
    state = staging.start_playing(school)
    for pawn in (0, 1):
        state = staging.changed(state, pawn, has=WHOLE_KIT + Bag(training=-1, points=10))
    staging.show(school.server, staging.changed(state, 0, phase=Rolling()), page)
    control(page, "train").click()
    expect(page.locator(".knighting .name")).to_have_text(["Fox", "Bear"])

    school.order("end")
    stop_the_clocks(school.server, page)
    parts = {"finale": [CHAPTERS["dragon"].finale], "oath": [QUEEN, *OATH], "names": ["Fox", "Bear"]}
    for part, headings in parts.items():
        expect(page.locator(".ceremony-step")).to_have_attribute("data-part", part)
        inspector.look(part, page, ON_A_WHITEBOARD)
        for heading in headings:
            expect(page.locator("#scene h1")).to_have_text(heading)
            control(page, "next_picture").click()
    expect(page.locator(".last-picture .kingdom")).to_be_visible()


def test_six_children_who_share_a_tablet_each_see_their_knight_at_the_end(school, inspector):
    school.create_session("tables", table_size=6)
    tablet = school.join(LONGEST_NAMES[0])
    for name in LONGEST_NAMES[1:6]:
        add_player(tablet, name)
    school.server.arrange(staging.with_every_deed(staging.start_playing(school)))
    school.teacher.close()
    school.server.sit_out_ceremony()
    for _ in inspector.in_each_language(tablet):
        expect(tablet.locator(".honour:has(.knight-picture) .name")).to_have_text(LONGEST_NAMES[:6])
        inspector.look("six own knights", tablet)


@pytest.mark.parametrize("is_local", [True, False])
def test_the_ceremony_calls_every_member_by_a_local_voice_and_then_stays(school, is_local):
    school.create_session("teams")
    staging.seat(school, ["", ""])
    teams = [["Zosia", "Antek"], ["Ola"]]
    board = voiced(school.project(SMALL_PROJECTOR), [LOCAL[0] | {"localService": is_local}])
    with staging.teachers_line(school) as teacher:
        for team, members in zip(teacher.view["pawns"], teams, strict=False):
            teacher.order("members", pawn=team["id"], members=members)
        staging.start_playing(school)
        teacher.order("end")
    stop_the_clocks(school.server, board)
    control(board, "allow_sound").click()
    for _ in OATH:
        go_on(board, 6)
    assert said(board) == OATH

    called = []
    for seconds in (6, 2, 2):
        go_on(board, seconds)
        called.append((board.inner_text("#scene h1"), board.get_attribute(".knight-picture", "data-animal")))
    assert called == [("Zosia", "fox"), ("Antek", "fox"), ("Ola", "bear")]
    assert said(board) == (["Zosia", "Antek", "Ola"] if is_local else [])
    go_on(board, 2)
    expect(board.locator(".last-picture .members")).to_have_text(["Zosia, Antek", "Ola"])

    control(board, "hold_ceremony").click()
    expect(board.locator("#scene h1")).to_have_text(QUEEN)
    skip_ceremony(board)


def test_a_screen_that_is_opened_late_joins_the_ceremony_where_the_room_is(school):
    school.create_session("class", chapter="dragon")
    tablet, board = school.join("Zosia"), school.project(SMALL_PROJECTOR)
    school.start()
    school.order("end")
    stop_the_clocks(school.server, board, tablet)

    school.server.change_sessions("ticked_at", time.time() - 8)
    board.reload()
    for page in (board, tablet):
        expect(page.locator(".ceremony-step")).to_have_attribute("data-part", "oath")
    school.server.change_sessions("ticked_at", time.time() - 600)
    board.reload()
    expect(board.locator(".last-picture")).to_be_visible()
    expect(tablet.get_by_role("button", name="New game")).to_be_visible()


def test_a_tablet_follows_the_teachers_screen_and_offers_a_new_game_only_at_the_end(school, inspector):
    school.create_session("class", chapter="dragon")
    tablet, board = school.join("Zosia"), school.pop_up("#project")
    school.start()
    school.order("end")
    stop_the_clocks(school.server, board, tablet)
    for heading in (CHAPTERS["dragon"].finale, QUEEN, *OATH):
        for page in (board, tablet):
            expect(page.locator("#scene h1")).to_have_text(heading)
        expect(tablet.locator("#scene button")).to_have_count(0)
        control(board, "next_picture").click()
    expect(tablet.locator(".own-knights .name")).to_have_text("Zosia")
    expect(tablet.locator("#scene button")).to_have_count(0)
    inspector.look("to the end", board, ON_A_PROJECTOR)

    control(board, "skip_ceremony").click()
    expect(tablet.get_by_role("button", name="New game")).to_be_visible()
    board.reload()
    expect(board.locator(".last-picture")).to_be_visible()

    control(board, "hold_ceremony").click()
    expect(tablet.locator("[data-part=finale]")).to_be_visible()
    go_on(tablet, 8)
    expect(tablet.locator("#scene h1")).to_have_text(QUEEN)


def test_the_classroom_screen_finishes_the_ceremony_before_it_goes_on_to_the_next_lesson(school):
    school.create_session("class", chapter="dragon")
    staging.seat(school, ["Zosia"])
    board = school.pop_up("#project")
    school.start()
    school.order("end")
    school.teacher.wait_for_url("**/summary/")
    stop_the_clocks(school.server, board)

    school.create_session("class")
    target = school.teacher.get_attribute("#project", "target")
    board.wait_for_function("(target) => name === target", arg=target)  # So her link opens no second window.
    board.wait_for_event("request", lambda request: request.url.endswith("/board/1/next/"))
    expect(board.locator(".ceremony-step")).to_be_visible()
    control(board, "skip_ceremony").click()
    board.wait_for_url("**/board/2/")


def test_how_a_class_of_36_is_knighted(school, inspector):
    server = school.server
    school_class = school.add_class(LONGEST_NAMES[0])
    earlier = [key for key in CHAPTERS if key != "dragon"]
    server.sql("UPDATE classroom_listedpupil SET badges = ?", json.dumps(earlier))
    school.create_session("class", school_class=school_class, chapter="dragon")
    tablet = school.join(LONGEST_NAMES[0])
    expect(tablet.locator(".badges .art")).to_have_count(9)
    inspector.look("nine badges", tablet)
    staging.seat(school, LONGEST_NAMES[1:])
    board = school.project(SMALL_PROJECTOR)
    server.arrange(staging.with_every_deed(staging.start_playing(school)))
    school.teacher.close()
    stop_the_clocks(server, board, tablet)
    expect(board.locator("#scene h1")).to_have_text(CHAPTERS["dragon"].finale)
    for _ in inspector.in_each_language(board, tablet):
        for picture, seconds in {"finale": 0, "the queen": 8, "a promise": 14}.items():
            move_to(server, seconds, board, tablet)
            inspector.look(picture, board, ON_A_PROJECTOR)
            if picture != "a promise":
                inspector.look(f"{picture} on a tablet", tablet)
        calls = {}
        for name in (*LONGEST_NAMES[:7], LONGEST_NAMES[-1]):
            move_to(server, 32 + (LONGEST_NAMES.index(name) + 0.5) * 50 / 36, board)
            expect(board.locator("#scene h1")).to_have_text(name)
            calls[name] = board.inner_text(".deed")
            if "12" in calls[name]:  # The longest deed, which names a place.
                inspector.look("a name", board, ON_A_PROJECTOR)
        assert len({calls[name] for name in LONGEST_NAMES[:7]}) == 7

        move_to(server, 82, board, tablet)
        expect(board.locator(".last-picture .name")).to_have_text(LONGEST_NAMES)
        assert tablet.inner_text(".deed") == calls[LONGEST_NAMES[0]]
        inspector.look("my knight", tablet)
        inspector.look("the last picture", board, ON_A_PROJECTOR)
    expect(tablet.locator("[data-badge]")).to_have_count(10)
    expect(tablet.locator(".is-new [data-badge]")).to_have_attribute("data-badge", "dragon")
    expect(board.locator(".last-picture .kingdom")).to_be_visible()
    expect(board.locator("[data-badge]")).to_have_count(0)
