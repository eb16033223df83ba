"""Draw a topic's riddles on sheets, to look at or for a blind test.

Usage: python scripts/riddle_sheets.py FOLDER TOPIC... [--language L] [--seed S] [--blind KEY].
Each row has the question, the hint after a wrong choice, and the solution with its chant. With --blind a row
has only the first two, with no words, and the answers go to the file KEY: keep it out of FOLDER.
"""

import argparse
import os
from pathlib import Path
from random import Random
from typing import Any

import django
from django.utils import translation
from rehearsal import rehearsal

from game.riddles.riddle import Riddle
from game.riddles.topic import Topic
from game.riddles.topics import TOPICS

PER_SHEET = 5
DRAW_SHEET = """async ([rows, isBlind]) => {
  const { src } = document.querySelector("[type=module]");
  const { riddleBoard } = await import(new URL("../riddles/board.js", src));
  const { solution, createChant } = await import(new URL("../riddles/solved.js", src));
  const box = (title, ...parts) => {
    const element = document.createElement("div");
    element.className = "is-broad";
    element.style.cssText = `display: flex; flex-direction: column; height: 250px; padding: 6px; gap: 4px;
      font-size: 15px; background: var(--paper); --target: 48px`;
    element.append(title, ...parts);
    return element;
  };
  document.documentElement.className = "";
  document.body.style.cssText = `display: grid; gap: 6px; height: auto;
    grid-template-columns: 1fr 1fr ${isBlind ? "" : "0.7fr"}`;
  document.body.replaceChildren(...rows.flatMap(({ title, riddle, hint, wrong, solved }) => [
    box(isBlind ? title : `${title}: ${riddle.question.words}`, riddleBoard(riddle)),
    box("", riddleBoard(riddle, { hint: isBlind ? { ...hint, words: "" } : hint, struckOut: [wrong] })),
    ...(isBlind ? [] : [box("", solution(solved), createChant(solved.chant).element)]),
  ]));
  document.querySelectorAll(".riddle-sheet, .solution").forEach(({ style }) => (style.minHeight = 0));
  document.querySelectorAll(".chant").forEach(({ style }) => (style.flex = "none"));
}"""


def each_kind(topic: Topic, generator: Random, language: str) -> list[Riddle]:
    """Return one riddle of each kind at each step."""
    made = (topic.make(step + 1, generator, language) for step in range(len(topic.steps)) for _ in range(30))
    return [riddle.shuffled(generator) for riddle in {(each.step, each.kind): each for each in made}.values()]


def row(topic: Topic, riddle: Riddle, title: str) -> dict[str, Any]:
    from classroom.screens import riddles

    wrong = (riddle.right + 1) % len(riddle.choices)
    return {
        "title": title,
        "riddle": riddles.asked(topic, riddle, for_room=False),
        "wrong": wrong,
        "hint": riddles.illustration(topic.hint(riddle, riddle.choices[wrong])),
        "solved": riddles.solved(topic, riddle, was_for_room=False),
    }


def main(options: argparse.Namespace) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # They open no real data folder.
    django.setup()
    translation.activate(options.language)
    options.folder.mkdir(parents=True, exist_ok=True)
    generator = Random(options.seed)
    key: list[str] = []
    with rehearsal() as school:
        page = school.open((1800, 600))
        page.goto(f"{school.url}/break/")
        for topic in (TOPICS[each] for each in options.topics):
            rows = []
            for riddle in each_kind(topic, generator, options.language):
                name = f"{topic.key}, step {riddle.step}, {riddle.kind}"
                key.append(f"{len(key) + 1}: {name}: choice {riddle.right + 1}, {riddle.answer}")
                rows.append(row(topic, riddle, str(len(key)) if options.blind else name))
            for first in range(0, len(rows), PER_SHEET):
                page.evaluate(DRAW_SHEET, [rows[first : first + PER_SHEET], bool(options.blind)])
                page.wait_for_load_state("networkidle")
                stem = f"{len(key) - len(rows) + first + 1:03}" + ("" if options.blind else f"-{topic.key}")
                page.locator("body").screenshot(path=options.folder / f"{stem}.png")
    if options.blind:
        options.blind.write_text("\n".join(key) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("topics", nargs="+", choices=TOPICS)
    parser.add_argument("--language", default="pl")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--blind", type=Path, metavar="KEY")
    main(parser.parse_args())
