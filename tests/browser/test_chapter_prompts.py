"""What a chapter asks and tells on a tablet, and its orders on the dashboard."""

from dataclasses import replace

from playwright.sync_api import expect

from game import events
from game.chapters import CHAPTERS
from game.items import Bag
from game.phases import Moving, Riddling, Rolling
from game.riddles.practice import Practice
from game.stages import Playing, Voting
from tests.browser import staging
from tests.browser.dashboard import ask_for_seat, questions_on
from tests.browser.inspection import (
    AT_THE_DESK,
    ON_A_PROJECTOR,
    ON_A_TABLET,
    ON_A_WHITEBOARD,
    broken_words,
    layout_faults,
)
from tests.browser.school import PHONE, control, give_order, resize
from tests.browser.staging import IN_A_CHAPTER, LONGEST_NAMES, NEVER
from tests.support.waiting import until

NARROW_TABLET = (480, 800)


def begin(school, chapter, **choices):
    """Start a lesson of four, skip to its play, and return the first child's tablet."""
    school.create_session("class", chapter=chapter, **choices)
    tablet = school.join(LONGEST_NAMES[0])
    staging.seat(school, LONGEST_NAMES[1:4])
    school.start()
    school.order("skip_story")
    until(lambda: school.server.state().stage.kind == "leading", "the warm-up")
    school.server.arrange(replace(school.server.state(), stage=Playing(), herald_due=None))
    return tablet


def test_a_chapters_outcomes_and_the_pick_of_a_friend(school, inspector):
    tablet = begin(school, "dragon")
    school.teacher.close()
    for _ in inspector.in_each_language(tablet):
        for scene, position in IN_A_CHAPTER.items():
            inspector.look_at_prompt(scene, position, tablet)
    control(tablet, "give").filter(has_text=LONGEST_NAMES[1]).click()
    expect(tablet.locator(".outcome")).to_contain_text(LONGEST_NAMES[1])
    assert [pawn.lift for pawn in school.server.state().pawns] == [False, True, False, False]


def test_a_way_with_a_find_is_taken_unasked_and_the_guest_is_a_choice(school, inspector):
    server, tablet = school.server, begin(school, "valley")
    school.teacher.close()

    def tap_the_square(**twist):
        """Two ways of five steps lead from Start to 4,3: by 7,3 and by 4,4."""
        moving = staging.in_position(server.state(), {"phase": Moving((5,)), "at": "start", "taken": ()})
        staging.show(server, replace(moving, wanderer_leaves=None, **twist), tablet)
        tablet.dispatch_event('.target[data-spot="4,3"]', "click")  # It is hidden where squares are small.

    for find in ("7,3", "4,4"):
        tap_the_square(finds=(find,), wanderer=None)
        until(lambda find=find: server.state().pawns[0].taken == (find,), "the find")
    tap_the_square(finds=(), wanderer="4,4")
    expect(tablet.locator(".way")).to_have_count(2)
    inspector.look("which way, in a chapter", tablet)
    tablet.locator(".way", has_text=CHAPTERS["valley"].guest).click()
    until(lambda: server.state().pawns[0].has_met_wanderer, "the meeting")


def test_the_first_roll_tells_the_twists(school, inspector):
    tablet = begin(school, "dragon")
    school.teacher.close()
    for _ in inspector.in_each_language(tablet):
        expect(tablet.locator(".twist-hint .art")).to_have_class(["art find", "art guest"])
        inspector.look("the twists", tablet)
    staging.stage(school.server, {"phase": Rolling()}, tablet)
    expect(control(tablet, "roll")).to_be_visible()
    expect(tablet.locator(".twist-hint")).to_have_count(0)


def test_a_tap_beside_the_guest_meets_them(school):
    server, tablet = school.server, begin(school, "valley")
    school.teacher.close()
    resize(tablet, NARROW_TABLET)
    halo = tablet.locator(".guest-halo")

    def roll(pips):
        moving = staging.in_position(server.state(), {"phase": Moving((pips,)), "at": "start"})
        staging.show(server, replace(moving, wanderer="5,5", wanderer_leaves=None), tablet)

    roll(1)
    expect(halo).to_have_count(0)
    roll(4)
    assert halo.bounding_box()["width"] >= 64
    assert layout_faults(tablet, ON_A_TABLET) == []
    halo.click(position={"x": 32, "y": 6})
    expect(tablet.locator(".meeting .guest")).to_be_visible()
    assert server.state().pawns[0].has_met_wanderer


def test_old_news_leaves_a_riddle_its_room(school):
    tablet = begin(school, "dragon", topic="counting")
    school.teacher.close()
    resize(tablet, NARROW_TABLET)
    riddles = (Practice("counting").draw(2, "staging", number) for number in range(50))
    riddle = next(riddle for riddle in riddles if len(riddle.choices) == 3)
    news = (events.Confirmed(0, "tiptoe", 20), events.Exchanged(0, Bag(), Bag(coal=1)))
    staging.stage(school.server, {"phase": Riddling(riddle), "story": news}, tablet)
    expect(tablet.locator(".outcome")).to_have_count(2)
    assert layout_faults(tablet, ON_A_TABLET) == []
    assert tablet.locator(".question h1").evaluate("(h1) => parseFloat(getComputedStyle(h1).fontSize)") >= 20


def test_the_dashboards_pinned_bar_names_the_options_of_the_vote_and_their_poses(school, inspector):
    server, page = school.server, school.teacher
    begin(school, "dragon").close()
    school.order("lock")
    expect(control(page, "unlock")).to_be_visible()
    staging.show(server, replace(server.state(), stage=Voting(0, NEVER), vote_due=None), page)
    expect(page.locator("#needs [data-action=vote]")).to_contain_text(list(CHAPTERS["dragon"].vote.options))
    expect(control(page, "vote").locator("small")).to_have_text(["Hands up high", "Arms out wide"])
    expect(control(page, "vote").locator(".sign-hand")).to_have_count(2)
    inspector.look("the vote", page, AT_THE_DESK)

    staging.show(server, replace(server.state(), stage=Playing()), page)  # Nobody tapped in time.
    ask_for_seat(school, LONGEST_NAMES[1])
    give_order(page.locator("#needs"), "refuse_claim")
    give_order(page.locator("#needs"), "vote", 1)
    expect(control(page, "vote")).to_have_count(0)
    assert server.state().choice == 1


def test_no_word_of_the_vote_is_broken_on_a_phone(school, inspector):
    server, page = school.server, school.teacher
    begin(school, "dragon").close()
    resize(page, PHONE)
    server.arrange(staging.voting(server.state()))
    for language in inspector.at_the_desk_in_each_language(page):
        expect(page.locator(".vote-request")).to_be_visible()
        assert broken_words(page.locator(".vote-request")) == [], language


def test_a_wrong_tap_in_the_vote_is_corrected_on_any_of_the_teachers_screens(school, inspector):
    server, options = school.server, CHAPTERS["dragon"].vote.options
    school.create_session("whiteboard", chapter="dragon", children=12, tablets=0)
    board = school.teacher.context.new_page()
    board.goto(school.teacher.input_value("#board-link"))
    screens = [school.teacher, board, whiteboard := school.pop_up("#control")]
    school.start()
    school.sit_out_opening()
    staging.show(server, replace(server.state(), herald_due=None, vote_due=None, choice=1), *screens)
    for page, choice in zip(screens, (0, 1, 0), strict=True):
        questions = questions_on(page)
        give_order(page, "correct_vote")
        for screen in screens:
            expect(control(screen, "correct_vote").locator("small")).to_have_text(f"“{options[choice]}” won")
        assert questions == [f"Change the vote’s winner to “{options[choice]}”?"]
        assert server.state().choice == choice
    for _language in inspector.in_each_language(board, whiteboard):
        inspector.look("a vote to correct", board, ON_A_PROJECTOR)
        inspector.look("a vote to correct", whiteboard, ON_A_WHITEBOARD)
