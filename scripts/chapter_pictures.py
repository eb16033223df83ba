"""Photograph chapters on the classroom screen with 36 pawns: the lobby, story, map, vote and finale."""

import argparse
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect
from rehearsal import rehearsal
from screenshots import HAS_ITS_ART, NAMES

from game.chapters import CHAPTERS
from tests.browser import staging
from tests.browser.school import School

CLASS = (
    *NAMES,
    *("Basia", "Wojtek", "Kinga", "Adaś", "Emilka", "Borys"),
    *("Tola", "Michał", "Sofiia", "Gucio", "Marta", "Krzyś"),
)


def photograph_chapter(school: School, key: str, language: str, folder: Path) -> None:
    server = school.server
    school.create_session("class", chapter=key, language=language)
    staging.seat(school, CLASS)
    board = school.project((1600, 900))

    def photograph(name: str, selector: str) -> None:
        expect(board.locator(selector).first).to_be_visible()
        board.wait_for_function(HAS_ITS_ART)
        board.screenshot(path=folder / f"{key}-{name}.png", animations="disabled")

    board.click("[data-action=allow_sound]")
    photograph("lobby", ".kingdom")
    school.start()
    for page in staging.pages_of_the_story(server, board):
        photograph(page, f"[data-picture={page}]")
    school.sit_out_stage()
    school.sit_out_stage()
    state = staging.spread_out(server.state())
    staging.show(
        server, replace(state, stones=state.road_opens_at - 25) if CHAPTERS[key].barred else state, board
    )
    photograph("map", ".landscape")
    staging.show(server, staging.voting(server.state()), board)
    photograph("vote", ".vote")
    server.arrange(replace(server.state(), choice=0))
    school.order("close")
    expect(board.locator(".led[data-use=closing]")).to_be_visible()
    school.sit_out_stage()
    photograph("finale", "[data-picture=finale]")
    board.close()
    school.teacher.wait_for_url("**/summary/")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("chapters", nargs="*", metavar="CHAPTER", help="The default is all of them.")
    parser.add_argument("--language", choices=staging.LANGUAGES, default="en")
    arguments = parser.parse_args()
    if unknown := set(arguments.chapters) - set(CHAPTERS):
        parser.error(f"there is no chapter {min(unknown)!r}; choose from {', '.join(CHAPTERS)}")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with rehearsal() as school:
        for key in arguments.chapters or CHAPTERS:
            photograph_chapter(school, key, arguments.language, arguments.folder)


if __name__ == "__main__":
    main()
