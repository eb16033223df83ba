"""Generate the data files beside this one. They stand for a released version's data, so never do it again.

It needs that release's code: copy it into a checkout of commit 0bda4b6, and there run
`python -m tests.server.format_1_with_class.make`.
"""

import html
import json
import re
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.clients import Browser
from tests.support.server import Server
from tests.support.waiting import until
from tests.support.whole_game import play_a_round, seat_bot

HERE = Path(__file__).parent
CLASS = ["Ola", "Kuba", "Zofia", "Дар'я", "Staś"]
SESSIONS = ("class", "teams", "rehearsal", "paused", "lobby")  # In the order of their ids.


def play(server, stack):
    def open_session(**choices):
        return teacher.create_session(school_class=1, children=5, minutes=15, **choices)

    def join(dashboard, name):
        tablets[name] = stack.enter_context(Browser(server.url))
        return seat_bot(tablets[name], dashboard.view["code"], name)

    def pawn(bot):
        return bot.line.view["seats"][0]["id"]

    def close(dashboard):
        dashboard.order("close")
        server.skip_time(120)
        until(lambda: dashboard.fresh()["status"] == "ended")

    def play_rounds(bots, rounds):
        for _ in range(rounds):
            play_a_round(server, bots)

    teacher, tablets = stack.enter_context(Browser(server.url)), {}
    teacher.set_up(server.first_page)
    teacher.submit("/classes/new/", name="2b", names=CLASS)

    # Nina taps "Ola" and is renamed. Then the real Ola joins. Tom is a guest, and Kuba is removed.
    dashboard = open_session(preset="class")
    nina = join(dashboard, "Ola")
    dashboard.order("rename", pawn=pawn(nina), name="Nina")
    *bots, kuba = [nina, *(join(dashboard, name) for name in ("Ola", "Zofia", "Tom", "Kuba"))]
    dashboard.order("add_practice")
    dashboard.order("start")
    play_rounds([*bots, kuba], 2)
    dashboard.order("remove", pawn=pawn(kuba))
    play_rounds(bots, 2)
    close(dashboard)

    dashboard = open_session(preset="teams")
    bots = [join(dashboard, "") for _team in range(2)]
    dashboard.order("deal_teams")
    dashboard.order("start")
    play_rounds(bots, 4)
    close(dashboard)

    dashboard = open_session(preset="class")
    dashboard.order("add_practice")
    dashboard.order("start")
    close(dashboard)

    dashboard = open_session(preset="tables", printed="on")
    paused = {name: join(dashboard, name) for name in ("Ola", "Kuba", "Zofia")}
    dashboard.order("start")
    play_rounds(list(paused.values()), 8)
    dashboard.order("pause")
    seats = {
        name: {
            "device": tablets[name].http.cookies["device"],
            "pawn": pawn(bot),
            "confirmed": bot.confirmed,
        }
        for name, bot in paused.items()
    }

    join(open_session(preset="class"), "Staś")
    teacher.submit("/listed/3/", name="Zosia")
    return {"seats": seats, **record(server, teacher)}


def record(server, teacher):
    def found(pattern, path):
        return [
            [html.unescape(part) for part in each]
            for each in re.findall(pattern, teacher.get(path).text, re.S)
        ]

    sessions = {
        name: {
            "export": teacher.get(f"/sessions/{pk}/export.csv").content.decode("utf-8-sig").splitlines(),
            "deeds": found(r'class="name[^>]*>([^<]*).*?<span>([^<]*)', f"/sessions/{pk}/diplomas/"),
            "delete": found(r'href="(/pupils/[^"]+)"[^>]*"Delete: ([^"]+)', f"/sessions/{pk}/summary/"),
            "board": "/watch/{}/".format(
                *server.sql("SELECT board_token FROM classroom_session WHERE id = ?", pk)[0]
            ),
        }
        for pk, name in enumerate(SESSIONS, 1)
    }
    return {"listed": found(r'href="(/listed/\d+/)">([^<]*)', "/classes/1/"), "sessions": sessions}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        with Server(Path(folder)) as server, ExitStack() as stack:
            expected = play(server, stack)
        with closing(sqlite3.connect(Path(folder, "rycerze.sqlite3"))) as database:
            database.execute("DELETE FROM django_session")
            (HERE / "data.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    (HERE / "expected.json").write_text(json.dumps(expected, indent=2, ensure_ascii=False) + "\n", "utf-8")
