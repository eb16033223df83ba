"""Check that this release opens the first release's data, and can play on from it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.server.test_playing import summary_rows
from tests.support.bots import Bot
from tests.support.clients import PASSWORD
from tests.support.server import Server
from tests.support.whole_game import PatientLine, play_to_the_end

HERE = Path(__file__).parent


def test_the_finished_session_is_read_and_the_half_played_one_is_played_out(tmp_path, browsers):
    def confirmed(session):
        rows = summary_rows(teacher.get(f"/sessions/{session}/summary/"))
        return {name: row[0] for name, row in rows.items()}

    expected = json.loads((HERE / "expected.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "rycerze.sqlite3")) as database:
        database.executescript((HERE / "data.sql").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "rycerze.sqlite3")) as database, database:
        database.execute(
            "UPDATE classroom_session SET created_at = datetime('now')"
        )  # Or names would expire.

    with Server(tmp_path) as server:
        teacher = browsers(server)
        teacher.submit("/login/", username="teacher", password=PASSWORD)
        assert confirmed(1) == expected["finished"]

        bots = {}
        for name, seat in expected["halfway"].items():
            tablet = browsers(server)
            tablet.http.cookies["device"] = seat["device"]
            tablet.get("/play/2/")
            bots[name] = Bot(PatientLine(tablet.socket()), name)
            assert bots[name].line.view["prompt"]["id"] == seat["prompt"]
        teacher.get("/sessions/2/")
        teacher.open_line().order("resume")
        play_to_the_end(server, list(bots.values()))

        assert all(bot.confirmed for bot in bots.values())
        assert confirmed(2) == {
            name: seat["confirmed"] + bots[name].confirmed for name, seat in expected["halfway"].items()
        }
