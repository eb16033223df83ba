"""Check that a server survives kills, bursts of taps, a full disk, floods and malformed messages."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from hypothesis import given, settings
from websockets.exceptions import ConnectionClosed

from classroom.realtime import limits
from tests.server import chaos
from tests.support.clients import Line
from tests.support.messages import nonsense
from tests.support.properties import seeded
from tests.support.waiting import PATIENCE_SECONDS, until


def test_a_short_chaos_run_loses_and_doubles_nothing(tmp_path):
    result = chaos.run(tmp_path, kills=3, seed=1)
    assert all(
        result[fault] > 0 for fault in ("acknowledged", "dropped", "repeated", "delayed", "answer lost")
    )


def test_36_taps_in_one_instant_each_count_once(server, teacher, browsers):
    dashboard = teacher.create_session()
    lines = [browsers(server).join(dashboard.view["code"]) for _ in range(36)]
    dashboard.order("start")
    server.skip_to(server.state().stage.ends)
    all_ready = Barrier(len(lines))

    def tap_twice(line):
        prompt = line.wait_for(lambda view: view.get("prompt", {}).get("legal"))["prompt"]["id"]
        all_ready.wait()
        return [line.ask("roll", prompt=prompt).get("refused") for _ in range(2)]

    with ThreadPoolExecutor(len(lines)) as pool:
        assert list(pool.map(tap_twice, lines)) == [[None, "stale"]] * 36
    assert sorted(event["pawn"] for event in server.events("rolled")) == list(range(36))


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_a_full_disk_refuses_taps_clearly_and_play_resumes(server, teacher, browsers):
    import resource

    dashboard = teacher.create_session(preset="tables", printed="on")
    zosia = browsers(server).join(dashboard.view["code"], "Zosia")
    dashboard.order("start")
    prompt = zosia.fresh()["prompt"]
    full = (server.folder / "rycerze.sqlite3-wal").stat().st_size // 2
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, resource.RLIM_INFINITY))
    answer = zosia.tap("roll")
    assert (answer["refused"], answer["message"]) == ("failed", "That could not be saved. Please try again.")
    assert (zosia.fresh()["prompt"], server.events("rolled")) == (prompt, [])

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert "refused" not in zosia.tap("roll")
    assert len(server.events("rolled")) == 1
    now = server.now()
    until(lambda: server.now() > now, "the clock to run again")
    until(lambda: "disk" in server.errors(), "the log")
    server.stop_and_take_log()


def test_a_flood_from_one_tablet_is_refused_and_the_others_play_on(server, teacher, browsers):
    dashboard = teacher.create_session(preset="tables", printed="on")
    zosia, flooder = (browsers(server).join(dashboard.view["code"], name) for name in ("Zosia", "Antek"))
    dashboard.order("start")
    until(lambda: any(flooder.ask("nothing")["refused"] == "too_fast" for _ in range(200)), "a refusal")
    zosia.fresh()
    assert "refused" not in zosia.tap("roll")


def test_one_device_cannot_take_all_of_a_sessions_sockets(server, teacher, browsers):
    code = teacher.create_session().view["code"]
    greedy = browsers(server)
    lines = [greedy.join(code), *(greedy.open_line() for _ in range(limits.SOCKETS_FOR_ONE - 1))]
    with pytest.raises(ConnectionClosed, match="4429"):
        greedy.open_line()
    assert greedy.poll("ping")["view"]["status"] == "lobby"
    assert browsers(server).join(code).view["status"] == "lobby"

    def reopens():
        try:
            return Line(greedy.socket())
        except ConnectionClosed:
            return None

    lines[0].socket.close()
    until(reopens, "the closed socket's place")


def test_no_message_on_a_socket_breaks_the_server_or_changes_the_game(server, teacher, browsers):
    dashboard = teacher.create_session(preset="tables", printed="on")
    lines = [browsers(server).join(dashboard.view["code"]) for _ in range(4)][1:]  # It is not their turn.
    dashboard.order("start")
    before, sent = (server.state(), dashboard.fresh()["version"]), []

    @settings(seeded, max_examples=150)
    @given(nonsense(prompts=[line.fresh()["prompt"]["id"] for line in lines]))
    def is_refused(message):
        sent.append(message)
        socket = lines[len(sent) % len(lines)].socket
        socket.send(message)
        while "refused" not in (answer := json.loads(socket.recv(timeout=PATIENCE_SECONDS))):
            pass
        assert answer["refused"] != "failed"

    is_refused()
    assert (server.state(), dashboard.fresh()["version"]) == before
