"""Check that a class and its lessons, as the first release stored them, open whole."""

import csv
import html
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.test_playing import summary_rows
from tests.support.bots import Bot
from tests.support.clients import CHOICES, PASSWORD
from tests.support.commands import output, python
from tests.support.server import Server
from tests.support.services import Postgres
from tests.support.whole_game import PatientLine, play_to_the_end

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected.json").read_bytes())
SESSIONS = EXPECTED["sessions"]
IDS = {name: pk for pk, name in enumerate(SESSIONS, 1)}
# Each deed as that release worded it, and as it is worded now.
REWORDED = {
    "2 places explored": "For curiosity, and discovering 2 places",
    "2 exercises": "For working hard at 2 exercises",
    "2 minutes on the move": "For great energy, and 2 minutes on the move",
    "Castle: 3 visits": "For never giving up, on 3 journeys to the castle",
    "15 steps through the valley": "For a brave journey of 15 steps",
    "One of our company": "For sharing the adventure with us",
}
# `rycerze restore` would upgrade the data on SQLite first.
COPY_AS_IT_IS = """
import pathlib, sys, django
django.setup()
from django.db import connections
from django.db.migrations.executor import MigrationExecutor
from rycerze_site.stored_data import rows, sqlite_files
executor = MigrationExecutor(connections["default"])
others = [node for node in executor.loader.graph.leaf_nodes() if node[0] != "classroom"]
apps = executor.migrate([("classroom", "0001_initial"), *others]).apps
with sqlite_files.opened(pathlib.Path(sys.argv[1])) as file:
    rows.replace_all(apps, file, connections["default"])
"""


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "rycerze.sqlite3")) as database:
        database.executescript((HERE / "data.sql").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE classroom_session SET created_at = datetime('now')")  # Or names expire.
    return file


@pytest.fixture
def server(database):
    with Server(database.parent) as running:
        yield running


@pytest.fixture
def teacher(server, browsers):
    return log_in(browsers(server))


def log_in(browser):
    browser.submit("/login/", username="teacher", password=PASSWORD)
    return browser


def found(pattern, page):
    return [[html.unescape(part) for part in each] for each in re.findall(pattern, page.text, re.DOTALL)]


def export(teacher, session):
    return teacher.get(f"/sessions/{IDS[session]}/export.csv").content.decode("utf-8-sig").splitlines()


def listed(teacher):
    return found(r'href="(/listed/\d+/)">([^<]*)', teacher.get("/classes/1/"))


def respelt(lines):
    """Return the lines with Zofia as Zosia, as the class's list has had her since after those lessons."""
    return json.loads(json.dumps(lines).replace("Zofia", "Zosia"))


def assert_is_whole(teacher):
    assert listed(teacher) == EXPECTED["listed"]
    for name, session in SESSIONS.items():
        assert export(teacher, name) == (
            respelt(session["export"]) if name == "paused" else session["export"]
        )
        diplomas = teacher.get(f"/sessions/{IDS[name]}/diplomas/")
        assert found(r'class="name[^>]*>([^<]*).*?<span>([^<]*)', diplomas) == [
            [child, REWORDED[deed]] for child, deed in respelt(session["deeds"])
        ]
        for link, child in respelt(session["delete"]):
            assert f"Delete “{child}”?" in html.unescape(teacher.get(link).text)

    lessons = {child: teacher.get(link).text.count('class="confirmed"') for link, child in EXPECTED["listed"]}
    assert lessons == {"Ola": 2, "Kuba": 1, "Zosia": 2, "Дар'я": 1, "Staś": 1}
    page = teacher.get("/classes/1/")
    totals = dict(found(r'<dd id="(\w+)">(\d+)', page))
    rows = [
        row for name in ("class", "teams") for row in csv.reader(SESSIONS[name]["export"][1:], delimiter=";")
    ]
    minutes = sum(float(row[5].replace(",", ".")) for row in rows)
    assert (totals["lessons"], int(totals["moved"])) == ("2", round(minutes))
    assert re.findall(r"(\d+ player|rehearsal)", page.text) == [
        *("1 player", "3 player", "rehearsal", "5 player", "4 player")
    ]
    [kingdom] = re.findall(r'id="kingdom-view"[^>]*>([^<]*)', page.text)
    assert [(each["chapter"], each["stones"]) for each in json.loads(kingdom)["buildings"]] == [
        ("valley", 76)
    ]


def test_the_list_links_exports_and_results_are_there(server, teacher, browsers):
    assert_is_whole(teacher)
    for name, status in (("class", "ended"), ("teams", "ended"), ("paused", "paused"), ("lobby", "lobby")):
        board = browsers(server)
        board.get(SESSIONS[name]["board"])
        assert board.open_line().view["status"] == status

    teacher.get(f"/sessions/{IDS['lobby']}/")
    lobby = teacher.open_line()
    assert sorted(child["name"] for child in lobby.view["children"]) == sorted(
        n for _, n in EXPECTED["listed"]
    )
    browsers(server).join(lobby.view["code"], "Zosia")
    assert [pawn["name"] for pawn in lobby.fresh()["pawns"]] == ["Staś", "Zosia"]


def test_the_classs_castles_stand_in_its_kingdom(server, teacher):
    games = dict(server.sql("SELECT session_id, stored_state FROM classroom_game"))
    stones = sum(json.loads(games[IDS[name]])["stones"] for name in ("class", "teams"))
    teacher.submit("/sessions/new/", **CHOICES, school_class=1, chapter="eagle")
    teacher.get(f"/board/{len(SESSIONS) + 1}/")
    [castle] = teacher.open_line().view["kingdom"]["buildings"]
    assert (castle["chapter"], castle["stones"]) == ("valley", stones)


def test_deleting_nina_leaves_ola_whose_name_she_had_tapped(teacher):
    [link] = [link for link, child in SESSIONS["class"]["delete"] if child == "Nina"]
    assert teacher.get(link).text.count("<time") == 1
    assert set(summary_rows(teacher.submit(link))) == {"Fox", "Ola", "Tom", "Zosia"}
    assert listed(teacher) == EXPECTED["listed"]
    assert export(teacher, "teams") == SESSIONS["teams"]["export"]


def test_the_paused_game_plays_on_from_old_cookies_and_by_a_claim(server, teacher, browsers):
    pk, seats = IDS["paused"], respelt(EXPECTED["seats"])
    teacher.get(f"/sessions/{pk}/")
    dashboard, bots = teacher.open_line(), {}
    for name, seat in seats.items():
        tablet = browsers(server)
        if name == "Zosia":
            offered = tablet.join(dashboard.view["code"], name)
            offered.order("claim", pawn=offered.view["claim"]["seat"]["id"])
        else:
            tablet.http.cookies["device"] = seat["device"]
            tablet.get(f"/play/{pk}/")
        bots[name] = Bot(PatientLine(tablet.socket()), name)
        assert [own["id"] for own in bots[name].line.view["seats"]] == [seat["pawn"]]
    dashboard.order("resume")
    play_to_the_end(server, list(bots.values()))

    rows = summary_rows(teacher.get(f"/sessions/{pk}/summary/"))
    assert {name: row[0] for name, row in rows.items()} == {
        name: seat["confirmed"] + bots[name].confirmed for name, seat in seats.items()
    }
    assert '<dd id="lessons">3</dd>' in teacher.get("/classes/1/").text


def test_it_is_upgraded_on_postgresql_too(database, tmp_path, browsers):
    with Postgres() as postgres:
        school = {"DATABASE_URL": postgres.url, "RYCERZE_DATA_DIR": str(tmp_path / "school")}
        output(python("-c", COPY_AS_IT_IS, database, **school))
        with Server(tmp_path / "school", **school) as server:
            assert_is_whole(log_in(browsers(server)))
