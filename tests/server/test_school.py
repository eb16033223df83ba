"""Check that two server processes on PostgreSQL and Redis survive outages and idle connections."""

import json
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import pytest

from tests.support.bots import Bot
from tests.support.server import Server
from tests.support.services import Postgres, Redis
from tests.support.waiting import until

# Seconds that outlast Redis's idle time-out here (1), our clients' (2), and redis-py 8's default (5).
PAST_EVERY_TIME_OUT = 11


@pytest.fixture
def school(tmp_path, browsers):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis("--timeout", "1"))
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "RYCERZE_SECRET_KEY": "shared" * 10}
        one, two = (stack.enter_context(Server(tmp_path / name, **shared)) for name in ("one", "two"))
        teacher = browsers(one)
        teacher.set_up(one.first_page)
        yield SimpleNamespace(postgres=postgres, redis=redis, one=one, two=two, teacher=teacher)


class Child(Bot):
    """A bot that records each acknowledged tap, and keeps its last tap so that a test can resend it."""

    def __init__(self, browser, code, number):
        super().__init__(browser.join(code, f"Child {number}"), number)
        self.browser, self.counted = browser, []

    def move_to(self, server):
        self.browser.url = server.url
        self.line = self.browser.open_line()

    def send_a_tap(self):
        prompt = self.line.fresh()["prompt"]["id"]
        self.tap = self.choose() | {"prompt": prompt}
        self.line.send(**self.tap)

    def count_the_tap(self, answer, may_be_stored_already=False):
        assert answer.get("refused") in (None, *(["stale"] if may_be_stored_already else [])), answer
        self.counted.append(self.tap["do"])


def everyone_taps(children):
    for child in children:
        child.send_a_tap()
    for child in children:
        child.count_the_tap(child.line.answer())


def heartbeat(line):
    """Send a heartbeat, and return the version that the screen then shows."""
    line.send("ping", version=line.view["version"])
    line.hear()
    return line.view["version"]


def is_pushed(order_at, line):
    """Give an order, and tell whether it is pushed to `line`. Just after a restart it may not be."""
    order_at.order("unmute" if order_at.view["is_muted"] else "mute")
    with suppress(TimeoutError):
        while line.view["version"] < order_at.view["version"]:
            line.hear(seconds=1)
    return line.view["version"] >= order_at.view["version"]


@contextmanager
def stopped(service, name, servers, monitor):
    def health():
        return {monitor.http.get(f"{server.url}/healthz").text for server in servers}

    service.stop()
    assert health() == {f"no answer from: {name}"}
    yield
    service.start()
    until(lambda: health() == {"ok"}, "health")


def test_a_class_on_two_processes_outlives_one_of_them_and_redis_and_postgresql(school, browsers):
    one, two = servers = school.one, school.two
    school.teacher.url = two.url
    dashboard = school.teacher.create_session(preset="class", minutes=25)
    children = [Child(browsers(servers[n % 2]), dashboard.view["code"], n) for n in range(8)]
    at_one = children[::2]
    dashboard.order("start")
    two.skip_to(two.state().stage.ends)  # The warm-up.
    children[0].line.wait_for(lambda view: "prompt" in view and view["prompt"]["legal"])

    # A process dies with taps on their way. Its tablets go to the other, and send them again.
    for child in children:
        child.send_a_tap()
    one.kill()
    for child in children:
        if child in at_one:
            child.move_to(two)
            child.line.send(**child.tap)
        child.count_the_tap(child.line.answer(), may_be_stored_already=child in at_one)
    one.start()
    for child in at_one:
        child.move_to(one)

    # Without Redis the lesson goes on: taps count, screens open, and heartbeats bring the news.
    with stopped(school.redis, "channel layer", servers, school.teacher):
        everyone_taps(children)
        until(lambda: heartbeat(dashboard) >= at_one[-1].line.view["version"], "the dashboard")
        projector = browsers(one)
        [(token,)] = two.sql("SELECT board_token FROM classroom_session")
        projector.get(f"/watch/{token}/")
        board = projector.open_line()
        children.append(Child(browsers(one), dashboard.view["code"], 8))
    until(lambda: is_pushed(dashboard, board), "pushes to come back")

    # Without PostgreSQL a tap is refused in plain words, and the same tap counts afterwards.
    latecomer = children[-1]
    latecomer.line.fresh()
    latecomer.tap = latecomer.choose() | {"prompt": latecomer.line.view["prompt"]["id"]}
    with stopped(school.postgres, "database", [one], school.teacher):
        refusal = latecomer.line.ask(**latecomer.tap)
        assert (refusal["refused"], "could not be saved" in refusal["message"]) == ("failed", True)
    latecomer.count_the_tap(latecomer.line.ask(**latecomer.tap))

    # Both processes keep the clock, and the herald still calls once, on every screen.
    until(lambda: "view" in dashboard.ask("nothing"), "the other process")
    two.skip_to(two.state().herald_due)
    for child in children:
        child.line.wait_for(lambda view: view["table"]["stage"]["kind"] != "playing")
    called_at = two.now()
    until(lambda: two.now() > called_at + 2, "more ticks")
    dashboard.order("pause")
    for line in (board, *(child.line for child in children)):
        assert line.wait_for(lambda view: view["status"] == "paused")["version"] == dashboard.view["version"]
    assert [event["stage"]["kind"] for event in two.events("stage_changed")].count("fanfare") == 1

    taps = [
        json.loads(tap)
        for (tap,) in two.sql("SELECT detail FROM classroom_logentry WHERE command = 'tap' ORDER BY id")
    ]
    assert [[tap["do"] for tap in taps if tap["player"] == n] for n in range(9)] == [
        c.counted for c in children
    ]
    for server in servers:
        log = server.stop_and_take_log()
        assert "Child" not in log
        assert token not in log


def test_a_socket_that_idles_past_every_time_out_still_hears_the_other_process(school, browsers):
    dashboard = school.teacher.create_session(preset="tables", printed="on")
    zosia = browsers(school.two).join(dashboard.view["code"], "Zosia")
    time.sleep(PAST_EVERY_TIME_OUT)
    dashboard.order("start")
    zosia.wait_for(lambda view: "prompt" in view)
    version = zosia.tap("roll")["view"]["version"]
    [tile] = dashboard.wait_for(lambda view: view["version"] == version)["pawns"]
    assert tile["play"]["phase"]["kind"] == "moving"
    heartbeat(zosia)
    until(
        lambda: dashboard.fresh()["pawns"][0]["link"] == "online", "her heartbeat to reach the other process"
    )
