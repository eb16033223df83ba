"""Time classes of 25 bots as they arrive and play, on a temporary local server and on a bare one."""

import asyncio
import json
import re
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from operator import truediv
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError, call_command

from rycerze_site.cli import _options, _starting

FLOOR = "rycerze_site.bench.echo"
FEWEST_ARRIVALS = 3  # Beyond that, a class arrives once for each second of play.


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--classes", type=_options.between(1, 200), default=1, metavar="N", help="1 by default"
    )
    parser.add_argument(
        "--seconds", type=_options.between(1, 200), default=20, metavar="S", help="20 by default"
    )
    parser.add_argument(
        "--workers", type=_options.between(1, 64), default=1, metavar="N", help="as for serve"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON line")


def run(options: Namespace) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        _starting.set_up_django(folder)
        with _starting.plain_errors("The bench could not run"):
            call_command("migrate", verbosity=0)
            figures = _measure(options, folder)
    lines = (f"{name:18}{json.dumps(figure)}" for name, figure in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))


def _measure(options: Namespace, folder: str) -> dict[str, Any]:
    serve = ["rycerze_site", "serve", "--host=127.0.0.1", "--port=0", "--no-browser", f"--data-dir={folder}"]
    serve += [f"--workers={options.workers}"] if options.workers > 1 else []
    responses = Path(folder, "responses.json")
    arrival = _measure_arrival(max(FEWEST_ARRIVALS, options.seconds), serve, responses)
    return _measure_play(options, serve, responses) | _measure_topic(options, serve) | arrival


def _measure_arrival(rounds: int, serve: list[str], responses: Path) -> dict[str, Any]:
    """Time the server and the floor by turns, so that a slow moment of the machine's slows both."""
    from rycerze_site.bench import arrival, classes, echo

    seconds: dict[str, list[float]] = defaultdict(list)
    with _server(*serve) as (origin, _):
        with classes.empty_lobby() as code:
            echo.store(recorded := asyncio.run(arrival.record(origin, code)), responses)
        files = [path for request in recorded if (path := request.split()[1]).startswith("/static/")]
        with _server(FLOOR, str(responses)) as (floor, _):
            for _, (prefix, server) in product(range(rounds), (("", origin), ("floor_", floor))):
                seconds[f"{prefix}files"].append(asyncio.run(arrival.time_files(server, files)))
                with classes.empty_lobby() as code:
                    seconds[f"{prefix}arrival"].append(asyncio.run(arrival.time_joining(server, code)))
    figures: dict[str, Any] = {"files": len(files)}
    for name in ("files", "arrival"):
        own, bare = seconds[name], seconds[f"floor_{name}"]
        figures[f"{name}_ms"], figures[f"floor_{name}_ms"] = _spread(own), _spread(bare)
        figures[f"{name}_ratio"] = round(median(map(truediv, own, bare)), 2)
    return figures


def _measure_play(options: Namespace, serve: list[str], responses: Path) -> dict[str, Any]:
    from rycerze_site.bench import classes, load, usage

    with classes.seated([""] * options.classes) as seated:
        with _server(*serve) as (origin, process):
            tally = asyncio.run(load.play(origin, process, seated, options.seconds))
            memory = usage.peak_memory_mb(process)
        stored = sum(each.stored_taps() for each in seated)
    with _server(FLOOR, str(responses)) as (origin, process):
        floor = asyncio.run(load.play(origin, process, seated, options.seconds))
    return {
        "classes": options.classes,
        "taps": len(tally.taps),
        "lost": tally.unanswered + max(0, tally.accepted - stored),
        "bytes_per_tap": round(tally.bytes / max(1, len(tally.taps))),
        "tap_ms": _spread(tally.taps),
        "board_ms": _spread(tally.boards),
        "burst_ms": _spread(tally.bursts),
        "floor_tap_ms": _spread(floor.taps),
        "floor_burst_ms": _spread(floor.bursts),
        "memory_mb": memory,
        "cores": tally.cores,
        "floor_cores": floor.cores,
        "cores_ratio": round(tally.cores / floor.cores, 2) if tally.cores and floor.cores else None,
    }


def _measure_topic(options: Namespace, serve: list[str]) -> dict[str, Any]:
    from rycerze_site.bench import classes, topic

    with classes.seated(["", topic.TOPIC]) as seated, _server(*serve) as (origin, _):
        plain, with_topic = asyncio.run(topic.time_taps(origin, seated, options.seconds))
    return {
        "plain_tap_ms": _spread(plain),
        "topic_tap_ms": _spread(with_topic),
        "topic_ratio": round(fmean(with_topic) / fmean(plain), 2),
    }


@contextmanager
def _server(*command: str) -> Iterator[tuple[str, int]]:
    with subprocess.Popen(
        [sys.executable, "-m", *command], stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            found = (re.search(r"http://[\d.:]+", line) for line in server.stdout or ())
            if (origin := next(filter(None, found), None)) is None:
                raise CommandError("The bench's server did not start.")
            yield origin[0], server.pid
        finally:
            server.terminate()


def _spread(seconds: list[float]) -> dict[str, float | None]:
    ranked = sorted(seconds)
    shares = {"p50": 0.5, "p95": 0.95}
    return {
        name: round(ranked[int(len(ranked) * share)] * 1000, 2) if ranked else None
        for name, share in shares.items()
    }
