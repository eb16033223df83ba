"""Inspect every prompt and scene of a game, at every size, in every language, with the longest names."""

from dataclasses import replace

from playwright.sync_api import expect

from game.items import Bag
from game.phases import Waiting
from game.stages import Fanfare, Leading
from tests.browser import staging
from tests.browser.inspection import ON_A_PROJECTOR, ON_A_WHITEBOARD
from tests.browser.school import PROJECTOR, add_player, control
from tests.browser.staging import AT_A_TABLE, IN_A_LESSON, LONGEST_NAMES, NEVER, exercising
from tests.browser.voices import voiced


def test_the_prompts_of_the_printed_game(school, inspector):
    server = school.server
    school.create_session("tables", "printed", "duels", "horse", "trade", table_size=6)
    tablet = voiced(school.join(LONGEST_NAMES[0]))
    staging.seat(school, LONGEST_NAMES[1:6])
    school.start()
    board_link = school.teacher.input_value("#board-link")
    school.teacher.close()  # An open page redraws for every scene, so only the one under test stays open.
    server.arrange(staging.changed(server.state(), 1, at="7,3", has=Bag(training=1, gold=3, coal=1, food=1)))
    for _ in inspector.in_each_language(tablet):
        for scene, position in AT_A_TABLE.items():
            inspector.look_at_prompt(scene, position, tablet)
            if scene == "rolling":
                tablet.click('[data-card="horse"]')
                inspector.look("where a card is won", tablet)
            if scene == "trading":
                tablet.click('[data-partner="1"]')
                inspector.look("making an offer", tablet)
            if scene == "selling":
                tablet.click('[data-card="crest"]')
                inspector.look("where a card is won, with the board away", tablet)
                control(tablet, "back").click()
                control(tablet, "sell").last.click()
                inspector.look("giving up a card", tablet, verbs={"sell", "keep"})
            if scene == "past a rival":
                tablet.click('.target[data-spot="castle"]')
                expect(tablet.locator(".way")).to_have_count(2)
                inspector.look("which way", tablet)
    tablet.close()
    board = school.open(PROJECTOR)
    board.goto(board_link)
    for _ in inspector.in_each_language(board):
        for scene in ("rolling", "moving", "after a duel", "task", "selling", "buying", "answering"):
            staging.stage(server, AT_A_TABLE[scene], board)
            inspector.look(scene, board, ON_A_PROJECTOR)


def test_a_whole_class_from_lobby_to_pause(school, inspector):
    server = school.server
    school.create_session("class")
    board_link = school.teacher.input_value("#board-link")
    school.teacher.close()
    tablet = voiced(school.join(LONGEST_NAMES[0]))
    staging.seat(school, LONGEST_NAMES[1:])
    board = school.open(PROJECTOR)
    board.goto(board_link)

    def look_at_both(scene, shows):
        for page in (tablet, board):
            expect(page.locator(shows)).to_be_visible()
        inspector.look(scene, tablet)
        inspector.look(scene, board, ON_A_PROJECTOR)

    for _ in inspector.in_each_language(tablet, board):
        expect(board.locator(".arrivals li")).to_have_count(36)
        look_at_both("lobby", ".lobby, .board-lobby")
        tablet.click("#gear")
        inspector.look("settings", tablet)
        control(board, "how_to_play").click()
        inspector.look("how to play", board, ON_A_PROJECTOR)

    with staging.teachers_line(school) as teacher:
        teacher.order("start")
        warm_up = server.state()
        for _ in inspector.in_each_language(tablet, board):
            lasting = replace(warm_up.stage, starts=0, ends=server.now() + 60)
            staging.show(server, replace(warm_up, stage=lasting), tablet, board)
            look_at_both("warm-up", ".led")
        school.sit_out_stage()
        playing = replace(server.state(), herald_due=None)
        for pawn in range(1, 21):
            playing = staging.changed(playing, pawn, at="castle")
        call = Leading("treasure_hunt", NEVER, NEVER + 45)
        for _ in inspector.in_each_language(tablet, board):
            staging.show(
                server, replace(playing, stage=Fanfare(NEVER, call), bell_is_near=True), tablet, board
            )
            look_at_both("fanfare", ".fanfare")
            staging.show(server, replace(playing, stage=call), tablet, board)
            look_at_both("gathering", ".is-ready")
            staging.show(
                server, replace(playing, stage=replace(call, starts=0, ends=server.now() + 45)), tablet, board
            )
            look_at_both("call", ".led")
            staging.show(server, playing, tablet, board)
            inspector.look("twenty in one place", board, ON_A_PROJECTOR)
            for scene, position in IN_A_LESSON.items():
                inspector.look_at_prompt(scene, position, tablet)
        teacher.order("pause")
        for _ in inspector.in_each_language(tablet, board):
            look_at_both("paused", ".curtain .sign-pause")


def test_nine_tables_and_finding_ones_seat_among_36(school, inspector):
    school.create_session("tables", "printed", table_size=4)
    staging.seat(school, LONGEST_NAMES)
    board = school.project()
    for _ in inspector.in_each_language(board):
        inspector.look("lobby", board, ON_A_PROJECTOR)
    school.start()
    for _ in inspector.in_each_language(board):
        expect(board.locator(".small-board")).to_have_count(9)
        inspector.look("nine tables", board, ON_A_PROJECTOR)
        board.locator(".table-title").last.click()
        inspector.look("one of nine tables", board, ON_A_PROJECTOR)
    board.close()

    school.order("end")
    control(school.teacher, "continue").click()
    expect(control(school.teacher, "resume")).to_be_visible()
    school.read_code()
    tablet = voiced(school.join())
    for _ in inspector.in_each_language(tablet):
        expect(control(tablet, "claim")).to_have_count(36)
        inspector.look("which one are you", tablet)


def test_the_whiteboard_on_a_projector_and_on_a_phone(school, inspector):
    server = school.server
    school.create_session("whiteboard", children=36, tablets=0)
    page = school.pop_up("#control")
    school.teacher.close()

    def look(scene):
        inspector.look(scene, page, ON_A_WHITEBOARD)

    with staging.teachers_line(school) as teacher:
        for first, team in enumerate(teacher.view["pawns"]):
            teacher.order("members", pawn=team["id"], members=LONGEST_NAMES[first::6])
        for _ in inspector.in_each_language(page):
            control(page, "how_to_play").click()
            for number in range(page.locator(".dots i").count()):
                look(f"how to play, page {number + 1}")
                control(page, "next_page").click()
            look("lobby")
        teacher.order("start")
    school.sit_out_stage()
    for _ in inspector.in_each_language(page):
        for scene in ("visiting", "task", "buying", "a new card", "a tenth point", "choosing"):
            inspector.look_at_prompt(scene, (AT_A_TABLE | IN_A_LESSON)[scene], page, ON_A_WHITEBOARD)
    staging.show(server, staging.with_every_deed(server.state()), page)
    page.wait_for_selector("[data-status=ended]")
    server.sit_out_ceremony()
    expect(page.locator(".last-picture")).to_be_visible()
    for _ in inspector.in_each_language(page):
        look("ceremony")


def test_five_children_share_a_tablet_and_take_in_one_whose_own_has_died(school, inspector):
    server = school.server
    school.create_session("tables", table_size=6)
    tablet = voiced(school.join(LONGEST_NAMES[0]))
    for name in LONGEST_NAMES[1:5]:
        add_player(tablet, name)
    staging.seat(school, LONGEST_NAMES[5:6])
    school.teacher.close()
    for _ in inspector.in_each_language(tablet):
        inspector.look("sharing", tablet)

    with staging.teachers_line(school) as teacher:
        teacher.order("start")
        school.sit_out_stage()
        for _ in inspector.in_each_language(tablet):
            for scene in ("after a duel", "task"):
                inspector.look_at_prompt(f"shared, {scene}", AT_A_TABLE[scene], tablet)
            others_turn = replace(server.state(), turn=5, herald_due=None)
            others_turn = staging.changed(others_turn, 0, phase=Waiting())
            staging.show(server, staging.changed(others_turn, 5, phase=exercising("squats", "coal")), tablet)
            inspector.look("joining in", tablet)
        teacher.order("pause")
        teacher.order("free_seat", pawn=teacher.view["pawns"][5]["id"])
    for _ in inspector.in_each_language(tablet):
        expect(control(tablet, "share")).to_be_visible()
        inspector.look("five in a pause", tablet)
        control(tablet, "share").click()
        expect(control(tablet, "claim")).to_be_visible()
        inspector.look("sharing in a pause", tablet)


def test_a_team_is_told_who_taps(school, inspector):
    school.create_session("teams")
    tablet = voiced(school.join())
    school.teacher.close()
    with staging.teachers_line(school) as teacher:
        teacher.order("members", pawn=teacher.view["pawns"][0]["id"], members=LONGEST_NAMES[:6])
        for _ in inspector.in_each_language(tablet):
            inspector.look("a team's lobby", tablet)
        teacher.order("start")
    school.sit_out_stage()
    for _ in inspector.in_each_language(tablet):
        for scene in ("a new card", "a tenth point", "gate", "choosing"):
            inspector.look_at_prompt(f"a team, {scene}", IN_A_LESSON[scene], tablet)
            expect(tablet.locator(".go")).to_be_visible()
