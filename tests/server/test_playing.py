import csv
import html
import re
from concurrent.futures import ThreadPoolExecutor

from tests.support.bots import Bot
from tests.support.waiting import until


def summary_rows(page):
    def cell(row, name):
        return html.unescape(re.search(rf'class="{name}">([^<]*)<', row)[1])

    rows = re.findall(r"<tr data-pawn.*?</tr>", page.text, re.DOTALL)
    return {
        cell(row, "name"): (
            int(cell(row, "confirmed")),
            int(cell(row, "passed")),
            float(cell(row, "minutes")),
        )
        for row in rows
    }


def test_a_tap_is_pushed_to_every_screen_and_equals_a_fresh_view(server, teacher, browsers):
    dashboard = teacher.create_session(preset="tables", printed="on")
    zosia, antek = (browsers(server).join(dashboard.view["code"], name) for name in ("Zosia", "Antek"))
    teacher.get("/board/1/")
    board = teacher.open_line()
    dashboard.order("start")
    zosia.wait_for(lambda view: "prompt" in view)
    version = zosia.tap("roll")["view"]["version"]
    for line in (antek, board, dashboard):
        pushed = line.wait_for(lambda view: view["version"] == version)
        passing = {"clock": None, "events": None}
        assert pushed | passing == line.fresh() | passing


def test_after_a_kill_every_acknowledged_tap_is_there_and_the_prompt_is_the_same(server, teacher, browsers):
    dashboard = teacher.create_session(preset="tables", printed="on")
    tablet = browsers(server)
    zosia = tablet.join(dashboard.view["code"], "Zosia")
    dashboard.order("start")
    rolled_at = zosia.fresh()["prompt"]["id"]
    prompt = zosia.tap("roll")["view"]["prompt"]
    server.kill()
    server.start()
    again = tablet.open_line()
    assert again.view["prompt"] == prompt
    assert again.ask("roll", prompt=rolled_at)["refused"] == "stale"


def test_36_bots_play_a_whole_class_and_the_summary_equals_what_they_counted(server, teacher, browsers):
    dashboard = teacher.create_session(preset="class", minutes=15, children=36)
    bots = {f"Bot {n}": Bot(browsers(server).join(dashboard.view["code"], f"Bot {n}"), n) for n in range(36)}
    dashboard.order("start")
    with ThreadPoolExecutor(len(bots)) as pool:
        while dashboard.fresh()["status"] == "playing":
            list(pool.map(Bot.play_on, bots.values()))
            server.skip_time(30)
            skipped_to = server.now()
            until(
                lambda then=skipped_to: server.now() > then or dashboard.fresh()["status"] == "ended",
                "a tick",
            )

    stages = [event["stage"] for event in server.events("stage_changed")]
    assert "fanfare" in [stage["kind"] for stage in stages]
    assert stages[-1] == {"kind": "ceremony"}
    assert sum(bot.confirmed for bot in bots.values()) > 300
    assert sum(bot.passed for bot in bots.values()) > 0
    assert sum(bot.was_knighted for bot in bots.values()) > 0

    rows = summary_rows(teacher.get("/sessions/1/summary/"))
    _header, *exported = csv.reader(teacher.get("/sessions/1/export.csv").text.splitlines(), delimiter=";")
    knighted = {row[0] for row in exported if row[-1]}
    assert {name: (row[0], row[1], name in knighted) for name, row in rows.items()} == {
        name: (bot.confirmed, bot.passed, bot.was_knighted) for name, bot in bots.items()
    }
    assert all(abs(rows[name][2] - bot.seconds / 60) < 0.051 for name, bot in bots.items())
    assert server.sql("SELECT count(*) FROM classroom_logentry WHERE command = 'tap'") == [
        (sum(bot.taps for bot in bots.values()),)
    ]
