"""Generate the data files beside this one: `python -m tests.server.format_1.make`.

They stand for the data of the first release. Once that is out, they must never be made again.
"""

import json
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.clients import Browser
from tests.support.server import Server
from tests.support.whole_game import play_a_round, play_to_the_end, seat_bot

HERE = Path(__file__).parent


def play(server, stack):
    def begin(names, **choices):
        dashboard = teacher.create_session(**choices)
        tablets = {name: stack.enter_context(Browser(server.url)) for name in names}
        bots = {name: seat_bot(tablet, dashboard.view["code"], name) for name, tablet in tablets.items()}
        dashboard.order("start")
        return dashboard, tablets, bots

    teacher = stack.enter_context(Browser(server.url))
    teacher.set_up(server.first_page)
    _, _, finished = begin(["Zosia", "Antek"], preset="tables", printed="on")
    play_to_the_end(server, list(finished.values()))

    dashboard, tablets, halfway = begin(["Hania", "Michał", "Оля"], preset="class", minutes=15, children=3)
    for _ in range(7):
        play_a_round(server, list(halfway.values()))
    for bot in halfway.values():
        bot.play_on()
    dashboard.order("pause")
    return {
        "finished": {name: bot.confirmed for name, bot in finished.items()},
        "halfway": {
            name: {
                "device": tablets[name].http.cookies["device"],
                "prompt": bot.line.fresh()["prompt"]["id"],
                "confirmed": bot.confirmed,
            }
            for name, bot in halfway.items()
        },
    }


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        with Server(Path(folder)) as server, ExitStack() as stack:
            expected = play(server, stack)
        with closing(sqlite3.connect(Path(folder, "rycerze.sqlite3"))) as database:
            database.execute("DELETE FROM django_session")
            (HERE / "data.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    (HERE / "expected.json").write_text(json.dumps(expected, indent=2, ensure_ascii=False) + "\n", "utf-8")
