"""25 bots play while their server is killed, and their messages are dropped, repeated and delayed.

The long run: python -m tests.server.chaos --kills 100
"""

import argparse
import json
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tests.support.bots import Bot
from tests.support.clients import Browser
from tests.support.replay import replay_log
from tests.support.server import Server
from tests.support.waiting import until

BOTS = 25
POLLERS = 3  # This many bots poll, as if their sockets were blocked.
FAULTS = {"dropped": 0.1, "repeated": 0.15, "delayed": 0.1, "answer lost": 0.1}  # Each with its chance.
CUT_OFF = (OSError, WebSocketException, httpx.TransportError)


class Child:
    """A bot on a faulty network. Like a real tablet, it resends a tap until that is answered."""

    def __init__(self, browser, number, seed):
        self.browser, self.polls, self.random = browser, number < POLLERS, Random(f"{seed}/{number}")
        self.line, self.view, self.bot = None, None, Bot(self, number)
        self.tap = None
        self.sent, self.acknowledged, self.faults = set(), [], Counter()

    def exchange(self, message):
        if self.polls:
            return self.browser.poll(**message)
        self.line = self.line or self.browser.open_line()
        return self.line.ask(**message)

    def suffers(self, fault):
        self.faults[fault] += (happens := self.random.random() < FAULTS[fault])
        return happens

    def hear(self, answer):
        if view := answer.get("view"):
            assert self.view is None or view["version"] >= self.view["version"], "the server went backwards"
            self.view = view

    def step(self):
        if self.acknowledged and self.suffers("delayed"):  # Resend an old tap, as if delayed.
            assert self.exchange(self.random.choice(self.acknowledged)).get("refused") in (
                "stale",
                "too_fast",
            )
        if self.tap is None:
            self.hear(self.exchange({"do": "nothing"}))
            action = self.view["status"] == "playing" and self.bot.choose()
            self.tap = {**action, "prompt": self.view["prompt"]["id"]} if action else None
        if self.tap is None or self.suffers("dropped"):
            return
        self.sent.add(self.tap["prompt"])
        answers = [self.exchange(self.tap) for _ in range(1 + self.suffers("repeated"))]
        if self.suffers("answer lost"):
            return
        for answer in answers:
            self.hear(answer)
            if "refused" not in answer:
                self.acknowledged.append(self.tap)
        self.tap = None

    def play(self, until_told):
        while not until_told.is_set():
            try:
                self.step()
            except CUT_OFF:
                self.line = None
            time.sleep(self.random.uniform(0.2, 0.5))

    def catch_up(self):
        """Update the view by a heartbeat alone, as a screen does. Return whether the server answered."""
        with suppress(*CUT_OFF):
            if self.polls:
                self.hear(self.browser.poll("ping", version=self.view["version"]))
                return True
            self.line = self.line or self.browser.open_line()
            self.line.ask("ping", version=self.line.view["version"])
            self.view = self.line.view
            return True
        self.line = None
        return False


def stored_taps(server):
    rows = server.sql("SELECT detail FROM classroom_logentry WHERE command = 'tap' ORDER BY number")
    taps = {}
    for detail in (json.loads(text) for (text,) in rows):
        taps.setdefault(detail.pop("player"), []).append(detail)
    return taps


def is_in_order_within(part, whole):
    rest = iter(whole)
    return all(item in rest for item in part)


def check(server, children):
    stored = stored_taps(server)
    for pawn, child in enumerate(children):
        prompts = [tap["prompt"] for tap in child.acknowledged]
        assert len(prompts) == len(set(prompts)), "a prompt was answered twice"
        taps = [{key: part for key, part in tap.items() if key != "prompt"} for tap in child.acknowledged]
        assert is_in_order_within(taps, stored.get(pawn, [])), "an acknowledged tap is missing"
        assert len(stored.get(pawn, [])) <= len(child.sent), "a tap was stored twice"

        until(child.catch_up, "a screen to catch up")
        passing = {"events": None}
        assert child.view | passing == child.browser.poll("ping")["view"] | passing
    assert replay_log(server) == server.state()


def run(folder, kills, seed):
    random = Random(seed)
    with Server(folder, RYCERZE_DICE_SEED=str(seed)) as server, ExitStack() as stack:
        teacher = stack.enter_context(Browser(server.url))
        teacher.set_up(server.first_page)
        dashboard = teacher.create_session(minutes="")
        children = [Child(stack.enter_context(Browser(server.url)), n, seed) for n in range(BOTS)]
        for number, child in enumerate(children):
            child.browser.submit("/join/", code=dashboard.view["code"], name=f"Bot {number}")
        dashboard.order("start")

        stop = threading.Event()
        with ThreadPoolExecutor(BOTS) as pool:
            playing = [pool.submit(child.play, stop) for child in children]
            try:
                for _ in range(kills):
                    _wait_for_taps(server, random.randint(5, 25), playing)
                    server.kill()
                    server.start()
                _wait_for_taps(server, 5, playing)
                # Timing decides how often each bot draws, so no seed ensures that every fault has struck.
                while not all(any(child.faults[fault] for child in children) for fault in FAULTS):
                    _wait_for_taps(server, 1, playing)
            finally:
                stop.set()
            for each in playing:
                each.result()

        assert "refused" not in teacher.poll("pause", key="the end")
        check(server, children)
        faults = sum((child.faults for child in children), Counter())
        acknowledged = sum(len(child.acknowledged) for child in children)
        return {"kills": kills, "stored": _count_taps(server), "acknowledged": acknowledged, **faults}


def _count_taps(server):
    return server.sql("SELECT count(*) FROM classroom_logentry WHERE command = 'tap'")[0][0]


def _wait_for_taps(server, more, playing):
    """Wait for more stored taps, so that a kill comes during play. Skip time if every bot is waiting."""
    wanted, seen, seen_at = _count_taps(server) + more, None, time.monotonic()

    def has_enough():
        nonlocal seen, seen_at
        for each in playing:
            if each.done():
                each.result()
        if (count := _count_taps(server)) != seen:
            seen, seen_at = count, time.monotonic()
        elif time.monotonic() - seen_at > 1.5:
            server.skip_time(25)
            seen_at = time.monotonic()
        return count >= wanted

    until(has_enough, "more taps")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        print(json.dumps(run(Path(temporary), options.kills, options.seed)))
