"""One class plays three chapters, and its kingdom, badges and stones are what was played."""

from playwright.sync_api import expect

from game.actions import Verb
from game.stages import Playing, Voting
from tests.browser.school import PHONE, TABLET, control, give_order
from tests.support.waiting import until

EXERCISES_EACH = 2
BUILDINGS = """(all) => Object.fromEntries(all.map((built) => [built.dataset.chapter, {
  stones: Number(built.querySelector(".plaque").textContent),
  finish: built.querySelector("use[href*=finish]").getAttribute("href").slice(-1),
  lights: built.querySelectorAll(".lights").length,
}]))"""


def kingdom(page):
    expect(page.locator(".kingdom")).to_be_visible()
    return page.locator(".kingdom .built").evaluate_all(BUILDINGS)


def badges(tablet):
    links = tablet.locator("use[href*='badges.svg']").evaluate_all(
        "(all) => all.map((use) => use.href.baseVal)"
    )
    return [link.partition("#")[2] for link in links]


def sit_out(school):
    while not isinstance(school.server.state().stage, Playing | Voting):
        school.sit_out_stage()


def other_stones(server):
    """Count, in every lesson so far, the finds and the visits that brought only a stone."""
    return len(server.events("found") + server.events("brought_stone"))


def play_chapter(school, board, tablets, choice):
    """Play from the story to the ceremony, and return the building that this should earn."""
    server, before = school.server, other_stones(school.server)
    school.start()
    expect(board.locator("use[href$='#story-1']")).to_be_attached()
    school.order("skip_story")
    expect(board.locator('.led[data-use="warm_up"]')).to_be_visible()
    for pawn, tablet in enumerate(tablets):
        done = 0
        while done < EXERCISES_EACH:
            sit_out(school)
            done += school.play(tablet, pawn).do is Verb.DONE
    server.skip_to(server.state().vote_due)
    until(lambda: not isinstance(server.state().stage, Playing), "the herald")
    sit_out(school)
    expect(board.locator(".vote .option")).to_have_count(2)
    give_order(school.teacher, "vote", choice)
    expect(board.locator(f".winner use[href$=finish-{choice}]")).to_be_attached()
    school.sit_out_stage()
    calls = len(server.state().calls)
    school.order("close")
    expect(board.locator('.led[data-use="closing"]')).to_be_visible()
    school.sit_out_stage()
    expect(board.locator("use[href$='#finale']")).to_be_attached()
    server.sit_out_ceremony()
    expect(board.locator(".last-picture")).to_be_visible()
    stones = EXERCISES_EACH * len(tablets) + other_stones(server) - before
    return {"stones": stones, "finish": str(choice), "lights": calls}


def test_a_class_builds_its_kingdom_over_three_chapters(school):
    page, school_class = school.teacher, school.add_class("Ola", "Jan")
    large, small = school.open(TABLET), school.open(PHONE)
    lessons = [
        ("valley", {"Ola": large, "Jan": small}, 1),
        ("eagle", {"Ola": small}, 0),  # Jan is ill.
        ("dragon", {"Jan": large, "Ola": small}, 1),
    ]
    built, earned = {}, {"Ola": [], "Jan": []}
    page.goto(f"{school.url}/classes/{school_class}/play/")
    page.check("[name=preset][value=class]")
    control(page, "create").click()
    for chapter, tablets, choice in lessons:
        if built:
            control(page, "again").click()
        school.read_code()
        board = school.project()
        assert kingdom(board) == built
        expect(board.locator(".kingdom .coming")).to_have_attribute("data-chapter", chapter)
        for name, tablet in tablets.items():
            tablet.goto(f"{school.url}/join/?code={school.code}")
            tablet.get_by_role("button", name=name).click()
            expect(tablet.locator(".lobby")).to_be_visible()
            assert badges(tablet) == earned[name]

        built[chapter] = play_chapter(school, board, tablets.values(), choice)
        assert kingdom(board) == built
        for name, tablet in tablets.items():
            earned[name].append(chapter)
            expect(tablet.locator(".honour .name")).to_have_text(name)
            assert badges(tablet) == earned[name]
        board.close()
        page.wait_for_url("**/summary/")
        page.goto(f"{school.url}/classes/{school_class}/")
        assert kingdom(page) == built
    assert earned == {"Ola": ["valley", "eagle", "dragon"], "Jan": ["valley", "dragon"]}
    expect(page.locator(".kingdom .rank")).to_have_text("Our class carries the Knight’s Banner")
