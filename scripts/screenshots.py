"""Make the README's pictures from the running product, with an invented class staged in its third lesson."""

from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from random import Random

from environment import ROOT
from PIL import Image
from playwright.sync_api import Page, expect
from rehearsal import rehearsal

from game import phases
from game.chapters import CHAPTERS
from game.items import KIT, Bag
from game.riddles.practice import Practice
from game.state import Effort, State
from tests.browser import staging
from tests.browser.school import TABLET, School
from tests.browser.voices import install_voices
from tests.support.clients import Browser

PICTURES = ROOT / "docs" / "pictures"
LARGEST_BYTES = 250_000
MINUTES_IN = 11
HAS_ITS_ART = (
    "() => [...document.querySelectorAll('use[href*=chapters]')].every((each) => each.getBBox().width)"
)
NAMES = (
    *("Zosia", "Antek", "Hania", "Franek", "Ola", "Kuba", "Lena", "Staś"),
    *("Maja", "Janek", "Iga", "Leon", "Nela", "Tymon", "Pola", "Ignacy"),
    *("Solomiia", "Kacper", "Julka", "Szymon", "Ala", "Filip", "Olek", "Zuzia"),
)
WINNERS = {1: "squire", 2: "crest", 3: "mission", 4: "sword"}  # The card each wins for the news list.


def mid_lesson(state: State, now: float) -> State:
    """Return the state with its pawns and castle arranged as in the middle of a lesson."""
    random, board = Random(4), state.setup.board
    roads = [f"{x},{y}" for y, row in enumerate(board.rows) for x, letter in enumerate(row) if letter == "#"]
    for pawn in range(len(state.pawns)):
        cards = {"horse", *random.sample(KIT, 3)} - {WINNERS.get(pawn)}
        confirmed = random.randint(9, 15)
        state = staging.changed(
            state,
            pawn,
            at=random.choice(roads if pawn % 3 == 0 else sorted(board.places)),
            has=Bag(dict.fromkeys(cards, 1) | {"gold": 2, "coal": 1, "points": 6}),
            phase=phases.Paying("gold", WINNERS[pawn]) if pawn in WINNERS else phases.Rolling(),
            effort=Effort(confirmed, seconds=confirmed * 17),
            asked_at=now,
        )
    for pawn in range(len(WINNERS) + 1, len(state.pawns)):
        exercises = [
            key for key, entry in state.setup.exercises.items() if entry.place == state.pawns[pawn].at
        ]
        if exercises:
            state = staging.changed(state, pawn, phase=staging.exercising(random.choice(exercises)))
    sum_across_ten = next(each for n in count() if (each := Practice("sums").draw(3, 0, n)).kind == "add")
    state = staging.changed(state, 0, at="forge", phase=phases.Riddling(sum_across_ten.shuffled(random)))
    return replace(state, stones=state.castle * 3 // 5, herald_due=None)


def photograph(page: Page, name: str, of: str = "html") -> None:
    path = PICTURES / f"{name}.png"
    page.wait_for_function(HAS_ITS_ART)
    page.locator(of).screenshot(path=path, animations="disabled")
    with Image.open(path) as picture:
        few_colours = picture.convert("RGB").quantize(128, dither=Image.Dither.NONE)
    few_colours.save(path, optimize=True)
    assert path.stat().st_size < LARGEST_BYTES, f"{path} is too large"


def build_kingdom(school: School, school_class: int, chapters: list[str]) -> None:
    """End a lesson of each chapter at once, and give its building the figures of a whole one."""
    for chapter in chapters:
        school.create_session("whiteboard", school_class=school_class, chapter=chapter)
        with staging.teachers_line(school) as teacher:
            for order in ("start", "close", "end"):
                teacher.order(order)
    school.server.sql(
        "UPDATE classroom_castle"
        " SET stones = 430 + id * 37 % 100, choice = id % 2, flags = 3, flowers = 3, lights = 2"
    )


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with rehearsal() as school, ExitStack() as browsers:
        server = school.server
        school_class = school.add_class(*NAMES)
        build_kingdom(school, school_class, list(CHAPTERS)[:2])
        school.create_session("class", school_class=school_class, chapter="dragon", topic="sums")
        tablet = school.open(TABLET)
        tablet.goto(f"{school.url}/join/?code={school.code}")
        tablet.get_by_role("button", name=NAMES[0]).click()
        expect(tablet.locator(".lobby")).to_be_visible()
        install_voices(tablet)
        tablet.reload()
        lines = [browsers.enter_context(Browser(school.url)).join(school.code, name) for name in NAMES[1:]]
        school.start()
        board = school.project((1600, 900))
        board.click("[data-action=allow_sound]")
        *_, last = staging.pages_of_the_story(server, board)
        expect(board.locator(f"[data-picture={last}]")).to_be_visible()
        photograph(board, "story")
        school.sit_out_stage()
        school.sit_out_stage()
        server.arrange(replace(server.state(), herald_due=None))
        server.skip_to(MINUTES_IN * 60)
        staging.show(server, mid_lesson(server.state(), server.now()), tablet, board)
        for pawn in WINNERS:
            lines[pawn - 1].fresh()
            lines[pawn - 1].tap("pay")
        expect(board.locator(".news li")).to_have_count(len(WINNERS))
        photograph(board, "classroom")
        photograph(tablet, "tablet")
        for line in lines:
            line.socket.send('{"do": "ping"}')
        school.teacher.reload()
        expect(school.teacher.locator(".tile")).to_have_count(len(NAMES))
        photograph(school.teacher, "dashboard")
        build_kingdom(school, school_class, list(CHAPTERS)[2:7])
        school.teacher.goto(f"{school.url}/classes/{school_class}/")
        photograph(school.teacher, "kingdom", of=".kingdom")


if __name__ == "__main__":
    main()
