"""A chapter on the screens: its story, landscape, twist, building and vote, and the kingdom."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.chapters import CHAPTERS
from game.phases import Moving
from tests.browser import staging
from tests.browser.inspection import ON_A_PROJECTOR, ON_A_WHITEBOARD, ON_THE_SMALLEST, layout_faults
from tests.browser.school import SMALL_PROJECTOR, control, give_order, resize
from tests.browser.staging import LONGEST_NAMES
from tests.browser.voices import install_voices, said
from tests.browser.weighing import first_load
from tests.support.waiting import until

LOADED = "performance.getEntriesByType('resource').map((file) => file.name).join(' ')"
FAULTY_DIE_TABLES = """() => {
  const box = (element) => element.getBoundingClientRect();
  const holds = (a, b) =>
    Math.max(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) < 2;
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0;
  const others = [...document.querySelectorAll(".die-table, button")];
  return [...document.querySelectorAll(".die-table")].filter((table) =>
    !holds(box(table.closest(".valley")), box(table))
    || [...table.querySelectorAll(".art")].some((art) => box(art).width && !holds(box(table), box(art)))
    || others.some((other) => other !== table && overlap(box(other), box(table)))
  ).map((table) => table.getAttribute("style"));
}"""


def squares_with(page, thing):
    return set(page.locator(f".twist .{thing}").evaluate_all("(all) => all.map((one) => one.dataset.on)"))


def height_built(page):
    return int(page.get_attribute(".site .risen", "height"))


def building_is_large(page):
    """Tell whether the building's ground spans at least a seventh of a small projector's width."""
    resize(page, SMALL_PROJECTOR)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    box = page.locator(".site-ground").bounding_box()
    return box is not None and box["width"] >= SMALL_PROJECTOR[0] / 7


def test_a_whole_class_from_the_kingdom_to_the_vote(school, inspector):
    server, inspector.language = school.server, "uk"
    school.create_session("class", chapter="mermaid", language="uk")
    tablet, sizes = first_load(school, LONGEST_NAMES[0])
    staging.seat(school, LONGEST_NAMES[1:])
    board = school.project_as_teacher()
    expect(board.locator(".name-tag")).to_have_count(36)
    expect(board.locator(".kingdom .coming")).to_have_attribute("data-chapter", "mermaid")
    inspector.look("the kingdom", board, ON_THE_SMALLEST)

    give_order(board, "start")
    expect(tablet.locator(".story-picture")).to_be_visible()
    give_order(board, "skip_story")
    expect(board.locator(".led")).to_be_visible()
    school.sit_out_stage()
    state = staging.changed(staging.spread_out(server.state()), 0, at="start", phase=Moving((2, 3)))
    staging.show(server, replace(state, stones=state.road_opens_at - 12), board, tablet)
    for page in (board, tablet):
        assert squares_with(page, "lying") == set(state.finds) != set()
        assert squares_with(page, "barring") == set(CHAPTERS["mermaid"].barred)
        expect(page.locator(".needs")).to_have_text("12")
    expect(board.locator(".landscape text:visible")).to_have_count(7)
    inspector.look("a landscape", board, ON_A_PROJECTOR)
    inspector.look("a landscape", tablet)

    low = height_built(board)
    resize(board, (1024, 768))
    for count in (1, 222):  # Longer numbers come with no change of size.
        staging.show(server, replace(state, stones=count, found=count), board)
        assert layout_faults(board, ON_A_PROJECTOR) == []
    staging.show(server, staging.changed(state, 0, taken=state.finds[:1]), board, tablet)
    assert height_built(board) > low
    assert (squares_with(board, "lying"), squares_with(board, "barring")) == (set(state.finds), set())
    assert squares_with(tablet, "lying") == set(state.finds[1:])

    staging.show(server, staging.voting(state), board, tablet)
    inspector.look("the vote", board, ON_THE_SMALLEST)
    inspector.look("the vote", tablet)
    expect(control(tablet, "vote")).to_have_count(0)
    board.locator("button.option").last.click()
    until(lambda: server.state().choice == 1, "the winner")
    staging.show(server, replace(staging.voting(state), choice=1), board, tablet)
    expect(tablet.locator(".winner b")).to_have_count(1)
    inspector.look("the winner", board, ON_THE_SMALLEST)
    inspector.look("the winner", tablet)
    staging.show(server, replace(state, choice=1), board)
    expect(board.locator(".site .risen use[href$=finish-1]")).to_be_attached()

    assert set(re.findall(r"art/chapters/(\w+)", tablet.evaluate(LOADED))) == {"mermaid"}
    assert sum(sizes) < 300_000


def test_the_story_follows_the_clock_and_is_read_aloud(school, inspector):
    server, chapter = school.server, CHAPTERS["dragon"]
    school.create_session("class", chapter=chapter.key)
    tablet, board = school.join("Zosia"), school.project(SMALL_PROJECTOR)
    install_voices(board)
    board.reload()
    control(board, "allow_sound").click()
    school.start()
    heard = []
    for name, line in zip(staging.pages_of_the_story(server, board, tablet), chapter.story, strict=True):
        for page in (board, tablet):
            expect(page.locator(".story-picture")).to_have_attribute("data-picture", name)
            expect(page.locator(".story-line p:visible")).to_have_text(line)
        until(lambda line=line: heard.extend(said(board)) or line in heard, "the line to be read")
    assert [line for line in dict.fromkeys(heard) if line in chapter.story] == list(chapter.story)

    staging.show(server, staging.telling(server.state()), board, tablet)
    for _ in inspector.in_each_language(board, tablet):
        inspector.look("the story", board, ON_A_PROJECTOR)
        inspector.look("the story", tablet)


def test_the_story_and_the_vote_stay_before_the_room_in_a_pause(school):
    server = school.server
    school.create_session("whiteboard", chapter="dragon", children=12, tablets=0)
    board, whiteboard = school.project(SMALL_PROJECTOR), school.open_whiteboard()
    school.start()
    school.order("pause")
    expect(whiteboard.locator("#tablet")).to_have_attribute("data-status", "paused")
    for stage, scene in ((staging.telling, ".story-picture"), (staging.voting, ".vote")):
        staging.show(server, stage(server.state()), board, whiteboard)
        for page in (board, whiteboard):
            expect(page.locator(scene)).to_be_visible()


def test_finds_and_meetings_are_news_with_names(school):
    server = school.server
    school.create_session("class", chapter="dragon")
    tablet, board = school.join("Zosia"), school.project(SMALL_PROJECTOR)
    school.start()
    school.sit_out_opening()
    state = staging.changed(server.state(), 0, at="start", phase=Moving((2,)))
    staging.show(server, replace(state, finds=("8,5",), wanderer="9,5"), board, tablet)
    assert squares_with(board, "wanderer") == squares_with(tablet, "wanderer") == {"9,5"}
    tablet.locator(".glow:has(.art)").evaluate_all(
        "(all) => all.find((one) => one.style.getPropertyValue('--x') === '9').click()"
    )
    expect(board.locator(".news .found, .news .met_guest")).to_have_text(["Zosia", "Zosia"])
    expect(board.locator(".site .finds")).to_have_text("1")
    expect(tablet.locator(".twist .lying")).to_have_count(0)


def test_a_game_in_turns_shows_its_building(school, inspector):
    server, inspector.language = school.server, "pl"
    school.create_session("whiteboard", chapter="goats", children=36, tablets=0, language="pl")
    board = school.project()
    whiteboard = school.pop_up("#control")
    expect(whiteboard.locator(".kingdom")).to_be_visible()
    inspector.look("the kingdom", whiteboard, ON_A_WHITEBOARD)
    school.start()
    school.sit_out_opening()
    state = server.state()
    staging.show(server, replace(state, stones=state.castle // 2, herald_due=None), board, whiteboard)
    for page, demands in ((board, ON_A_PROJECTOR), (whiteboard, ON_A_WHITEBOARD)):
        expect(page.locator(".site .stones")).to_have_text(f"{state.castle // 2} / {state.castle}")
        assert building_is_large(page)
        inspector.look("a building in turns", page, demands)
    staging.stage(server, staging.IN_A_LESSON["gate"], board, whiteboard)
    for page, demands in ((board, ON_A_PROJECTOR), (whiteboard, ON_A_WHITEBOARD)):
        expect(page.locator(".exercise")).to_be_visible()
        assert building_is_large(page)
        inspector.look("a building beside an exercise", page, demands)
    staging.show(server, staging.voting(state), whiteboard)
    inspector.look("the vote", whiteboard, ON_A_WHITEBOARD)


def test_the_tables_build_one_building(school, inspector):
    server = school.server
    school.create_session("tables", chapter="eagle", table_size=6)
    staging.seat(school, LONGEST_NAMES)
    board = school.project_as_teacher()
    school.start()
    school.sit_out_opening()
    tables = {number: server.state(number) for number in range(1, 7)}
    for number, state in tables.items():
        server.arrange(replace(state, stones=number, herald_due=None), number)
    goal = sum(state.castle for state in tables.values())
    expect(board.locator(".tables .site .stones")).to_have_text(f"21 / {goal}")
    assert building_is_large(board)
    inspector.look("a building beside the tables", board, ON_THE_SMALLEST)
    board.locator(".table-title").last.click()
    expect(board.locator(".site .stones")).to_have_text(f"6 / {tables[6].castle}")
    inspector.look("a building beside one table", board, ON_THE_SMALLEST)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_each_die_table_holds_its_pictures_and_nothing_covers_it(school, chapter):
    school.create_session("tables", chapter=chapter, table_size=2)
    staging.seat(school, ["Zosia", "Antek", "Ola", "Kuba"])
    staging.start_playing(school)
    board = school.project((1280, 720))
    board.get_by_role("button", name="Table 1").click()
    expect(board.locator(".die-table")).to_have_count(7)
    assert layout_faults(board, ON_A_PROJECTOR) == []
    assert board.evaluate(FAULTY_DIE_TABLES) == []
