"""`python -m game`: the rules from the command line, with no Django."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random

from game.chapters import CHAPTERS
from game.errors import MalformedError
from game.presets import PAWNS, Preset
from game.records import replay
from game.riddles.topic import LANGUAGES
from game.riddles.topics import TOPICS
from game.simulation import estimates, head_starts
from game.simulation.statistics import Spread, Statistics, simulate

BAD_INPUT = 2  # The exit status, the same as argparse's.
ONLY_IF_ASKED = ("riddles", "head_start_cards")  # The figures that come with a topic, and with a chapter.


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    status: int = options.run(options)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m game", description="The rules of Rycerze.")
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("replay", help="print the result of each game record")
    command.add_argument("file", help="one JSON record a line, or - for standard input")
    command.set_defaults(run=_replay)

    command = commands.add_parser("simulate", help="let bots play many games, and print the figures")
    command.add_argument("--preset", choices=[preset.value for preset in Preset], default=Preset.CLASS)
    command.add_argument("--pawns", type=_at_least(1), required=True, help="on one board")
    command.add_argument("--minutes", type=_minutes, default=25, help="or none for no bell (default: 25)")
    command.add_argument("--games", type=_at_least(1), default=200, help="(default: 200)")
    command.add_argument("--seed", type=int, default=0, help="(default: 0)")
    command.add_argument(
        "--variety", type=_at_least(0), help="keep to one head start (default: all by turns)"
    )
    command.add_argument("--printed", action="store_true", help="no lesson rule or bell, to the first knight")
    command.add_argument("--topic", choices=TOPICS, help="ask riddles (default: none)")
    command.add_argument("--chapter", choices=CHAPTERS, help="play a legend (default: none)")
    command.add_argument("--json", action="store_true", help="print one JSON object")
    command.set_defaults(run=_simulate)

    command = commands.add_parser("estimates", help="print the table that game/content/estimates.csv holds")
    command.add_argument("--games", type=_at_least(1), default=20, help="for each lesson's row (default: 20)")
    command.set_defaults(run=_estimates)

    command = commands.add_parser("chapters", help="print each chapter's key and map, one JSON object a line")
    command.set_defaults(run=_chapters)

    command = commands.add_parser("head-starts", help="rewrite rows of game/content/head_starts.csv")
    command.add_argument(
        "--chapter",
        choices=head_starts.KEYS,
        action="append",
        help="may be repeated (default: those with a new map)",
    )
    command.set_defaults(run=_head_starts)

    command = commands.add_parser("riddles", help="print a topic's riddles, one JSON object a line")
    which = command.add_mutually_exclusive_group(required=True)
    which.add_argument("--list", action="store_true", help="print the topics' keys")
    which.add_argument("--topic", choices=TOPICS)
    command.add_argument("--step", type=_at_least(1), help="(default: all by turns)")
    command.add_argument("--count", type=_at_least(0), default=10, help="(default: 10)")
    command.add_argument("--seed", type=int, default=0, help="(default: 0)")
    command.add_argument("--language", choices=LANGUAGES, default="pl", help="of the class (default: pl)")
    command.set_defaults(run=_riddles)
    return parser


def _at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"needs a whole number of at least {least}, not {text!r}")
        return int(text)

    return read


def _minutes(text: str) -> int | None:
    return None if text == estimates.NO_BELL else _at_least(5)(text)


def _replay(options: argparse.Namespace) -> int:
    if options.file == "-":
        return _replay_lines(sys.stdin.buffer)
    try:
        file = Path(options.file).open("rb")  # noqa: SIM115 - only the opening is guarded
    except OSError as error:
        return _report_error(f"cannot read {options.file}: {error.strerror}")
    with file:
        return _replay_lines(file)


def _replay_lines(lines: Iterable[bytes]) -> int:
    status = 0
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                print(json.dumps(replay(line)), flush=True)
        except MalformedError as error:
            status = _report_error(f"line {number}: {error}")
    return status


def _simulate(options: argparse.Namespace) -> int:
    preset = Preset(options.preset)
    if options.pawns not in PAWNS[preset]:
        return _report_error(f"--pawns must be from {PAWNS[preset][0]} to {PAWNS[preset][-1]} for {preset}")
    if options.printed and options.topic:
        return _report_error("the printed game has no topic")
    if options.printed and options.chapter:
        return _report_error("the printed game has no chapter")
    figures = simulate(
        preset,
        options.pawns,
        options.minutes,
        games=options.games,
        seed=options.seed,
        printed=options.printed,
        variety=options.variety,
        topic=options.topic,
        chapter=options.chapter,
    )
    fields = {
        name: value
        for name, value in asdict(figures).items()
        if value is not None or name not in ONLY_IF_ASKED
    }
    print(json.dumps(fields) if options.json else _describe(figures))
    return 0


def _describe(figures: Statistics) -> str:
    def spread(minutes: Spread) -> str:
        return f"{minutes.p50:.1f} minutes (p5 {minutes.p5:.1f}, p95 {minutes.p95:.1f})"

    lines = [
        f"knighted  {figures.knighted:.1%} of pawns",
        f"lasted    {spread(figures.minutes)}",
        f"moved     {spread(figures.moved_minutes)}",
        f"waiting   {figures.waiting:.0%} of the time",
    ]
    if figures.castles is not None:
        lines.append(f"castles   {figures.castles:.0%} finished before the closing")
    if riddles := figures.riddles:
        lines.append(
            f"riddles   {riddles.p50:.0f} for each pawn (p5 {riddles.p5:.0f}, p95 {riddles.p95:.0f})"
        )
    if figures.head_start_cards is not None:
        lines.append(f"began     with at most {figures.head_start_cards} of the kit's cards")
    return "\n".join(lines)


def _estimates(options: argparse.Namespace) -> int:
    for line in estimates.tabulate(options.games):
        print(line, flush=True)
    return 0


def _chapters(options: argparse.Namespace) -> int:
    for key, chapter in CHAPTERS.items():
        print(json.dumps({"key": key, "map": chapter.board.rows}))
    return 0


def _head_starts(options: argparse.Namespace) -> int:
    for chapter in options.chapter or head_starts.stale(head_starts.read()):
        try:
            head_starts.refit(chapter)
        except ValueError as error:
            return _report_error(str(error))
        print(chapter, flush=True)
    return 0


def _riddles(options: argparse.Namespace) -> int:
    if options.list:
        print("\n".join(TOPICS))
        return 0
    topic, generator = TOPICS[options.topic], Random(options.seed)
    if options.step and options.step > len(topic.steps):
        return _report_error(f"--step must be from 1 to {len(topic.steps)} for {topic.key}")
    for number in range(options.count):
        step = options.step or number % len(topic.steps) + 1
        riddle = topic.make(step, generator, options.language).shuffled(generator)
        fields = {
            "step": step,
            "choices": riddle.choices,
            "right": riddle.right,
            "chant": topic.chant(riddle),
        }
        print(json.dumps(fields | topic.details(riddle)))
    return 0


def _report_error(message: str) -> int:
    print(message, file=sys.stderr)
    return BAD_INPUT


if __name__ == "__main__":
    sys.exit(main())
