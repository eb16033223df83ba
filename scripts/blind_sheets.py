"""Make pictures for somebody new to the game to name: each movement, and each prompt with no text.

Usage: python scripts/blind_sheets.py FOLDER. The answers go to FOLDER/key.txt.
"""

import sys
from pathlib import Path
from random import Random

from playwright.sync_api import Page
from rehearsal import rehearsal

from tests.browser import staging
from tests.browser.school import School

PER_SHEET = 14
LOAD = """async () => {
  const { src } = document.querySelector("[type=module]");
  const load = (name) => import(new URL(`../figure/${name}.js`, src));
  window.figure = await load("figure");
  return Object.keys((await load("movements")).MOVEMENTS);
}"""
DRAW_SHEET = """([names, first]) => {
  document.body.style.cssText = "display: grid; grid-template-columns: 1fr 1fr; gap: 4px; height: auto";
  document.body.replaceChildren(...names.map((name, index) => {
    const row = document.createElement("div");
    row.style.cssText = "display: flex; align-items: center; background: var(--paper); font-size: 24px";
    row.append(first + index);
    for (const seated of [false, true]) for (const moment of [0, 0.3, 0.55]) {
      const { element, pose } = figure.createFigure(name, { seated });
      pose(moment);
      element.style.cssText = "width: 140px; height: 140px";
      row.append(element);
    }
    return row;
  }));
}"""
HIDE_TEXT = "document.documentElement.style.webkitTextFillColor = 'transparent'"


def movements(page: Page, folder: Path) -> list[str]:
    """Save numbered sheets of the figure's movements, and return their lines of the answer key."""
    names: list[str] = page.evaluate(LOAD)
    Random(1).shuffle(names)
    for first in range(0, len(names), PER_SHEET):
        page.evaluate(DRAW_SHEET, [names[first : first + PER_SHEET], first + 1])
        page.screenshot(path=folder / f"movements-{first // PER_SHEET + 1}.png")
    return [f"movement {number}: {name}" for number, name in enumerate(names, 1)]


def prompts(school: School, folder: Path) -> list[str]:
    """Save a screenshot of each prompt with its text hidden, and return their lines of the answer key."""
    key: list[str] = []
    for choices, positions in (
        (("tables", "printed", "duels", "horse", "trade"), staging.AT_A_TABLE),
        (("class",), staging.IN_A_LESSON),
    ):
        school.create_session(*choices)
        tablet = school.join("Zosia", reduced_motion="reduce")
        staging.seat(school, ["Antek", "Ola"])
        school.start()
        if positions is staging.IN_A_LESSON:
            school.sit_out_stage()
        tablet.evaluate(HIDE_TEXT)
        for name, position in positions.items():
            staging.stage(school.server, position, tablet)
            key.append(f"prompt {len(key) + 1}: {name}")
            tablet.screenshot(path=folder / f"prompt-{len(key):02}.png")
        tablet.close()
    return key


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with rehearsal() as school:
        page = school.open((1780, 1010))
        page.goto(f"{school.url}/break/")
        key = movements(page, folder) + prompts(school, folder)
    (folder / "key.txt").write_text("\n".join(key) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
