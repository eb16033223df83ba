"""Backups, restoring, upgrades, and the move to PostgreSQL."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from tests.support.clients import Browser
from tests.support.commands import output, python, refusal, refusal_to_serve, rycerze
from tests.support.server import Server
from tests.support.services import Postgres
from tests.support.waiting import until

pytestmark = pytest.mark.xdist_group("laptop")  # One worker runs them, so `laptop` is made once.

DATABASE = "rycerze.sqlite3"
WITH_A_CLASS = Path(__file__).parent / "format_1_with_class" / "data.sql"
FROM_THE_FUTURE = {
    "migration": "INSERT INTO django_migrations VALUES (999, 'classroom', '9999_new', '2099-01-01')",
    "game": "UPDATE classroom_game SET stored_state = json_set(stored_state, '$.format', 99)",
}


def sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def everything(file):
    """Return every row of every table, with JSON parsed so that its formatting does not matter."""
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        tables = [name for (name,) in database.execute(query) if name != "django_migrations"]
        rows = {name: database.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall() for name in tables}  # noqa: S608
    return {name: [list(map(meaning, row)) for row in table] for name, table in rows.items()}


def meaning(cell):
    return json.loads(cell) if isinstance(cell, str) and cell.startswith(("{", "[")) else cell


def unpacked(backup, folder):
    with ZipFile(backup) as archive:
        return archive.extract(DATABASE, folder)


def repacked(database, backup):
    with ZipFile(backup, "w") as archive:
        archive.write(database, DATABASE)
        archive.writestr("secret-key", "another key")
    return backup


def download(teacher, server):
    return teacher.http.post(
        f"{server.url}/backup/", headers={"X-CSRFToken": teacher.http.cookies["csrftoken"]}
    )


def own_backups(folder):
    return sorted(folder.glob("backups/*"))


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """A data folder with a lesson of two taps, and a backup that was taken between them."""
    laptop = SimpleNamespace(folder=tmp_path_factory.mktemp("laptop's dane ż"))
    with Server(laptop.folder) as server, Browser(server.url) as teacher, Browser(server.url) as tablet:
        teacher.set_up(server.first_page)
        with Browser(server.url) as stranger:  # Add a row with an automatic date, to be restored too.
            stranger.submit("/login/", username="teacher", password="wrong")
        dashboard = teacher.create_session(preset="tables", printed="on")
        zosia = tablet.join(dashboard.view["code"], "Żanetka")
        dashboard.order("start")
        zosia.fresh()
        laptop.prompt = zosia.tap("roll")["view"]["prompt"]
        output(rycerze("backup", laptop.folder, "--data-dir", laptop.folder))
        assert "refused" not in zosia.tap("move", path=laptop.prompt["moves"][0]["path"])
        laptop.cookies = {"/sessions/1/": teacher.http.cookies, "/play/1/": tablet.http.cookies}
    [laptop.backup] = laptop.folder.glob("rycerze-*.zip")
    return laptop


@pytest.fixture
def folder(laptop, tmp_path):
    """A copy of the laptop's data."""
    return shutil.copytree(laptop.folder, tmp_path / "data")


def assert_plays_on_from_the_backup(laptop, server, browsers):
    def resume(page):
        browser = browsers(server)
        browser.http.cookies = laptop.cookies[page]
        browser.get(page)
        return browser

    zosia, teacher = resume("/play/1/").open_line(), resume("/sessions/1/")
    assert zosia.view["prompt"] == laptop.prompt
    assert "refused" not in zosia.tap("move", path=laptop.prompt["moves"][0]["path"])
    assert [tile["name"] for tile in teacher.open_line().view["pawns"]] == ["Żanetka"]
    assert teacher.create_session().view["status"] == "lobby", "new rows get ids that are free"


def test_a_backup_taken_during_play_plays_on_in_another_folder(laptop, tmp_path, browsers):
    assert output(rycerze("restore", laptop.backup, "--data-dir", tmp_path)) == "The backup is restored.\n"
    with Server(tmp_path) as server:
        assert_plays_on_from_the_backup(laptop, server, browsers)


def test_restoring_keeps_what_it_replaces(laptop, folder, tmp_path):
    before = everything(folder / DATABASE)
    said = output(rycerze("restore", laptop.backup, "--data-dir", folder))
    [kept] = own_backups(folder)
    assert str(kept) in said
    assert everything(unpacked(kept, tmp_path)) == before
    assert everything(folder / DATABASE) == everything(unpacked(laptop.backup, tmp_path)) != before


def test_a_backup_replaces_damaged_data_which_is_kept_too(laptop, folder, tmp_path):
    (folder / f"{DATABASE}-wal").unlink(missing_ok=True)  # SQLite would mend the first pages from it.
    (folder / DATABASE).write_bytes(b"wreck" * 1000)
    assert "rycerze restore" in refusal_to_serve(folder)
    output(rycerze("restore", laptop.backup, "--data-dir", folder))
    assert everything(folder / DATABASE) == everything(unpacked(laptop.backup, tmp_path))
    with ZipFile(*own_backups(folder)) as kept:
        assert kept.read(DATABASE) == b"wreck" * 1000


def test_a_bad_backup_is_refused_and_changes_nothing(laptop, folder, tmp_path):
    def written(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    def altered(name, statement):
        sql(database := unpacked(laptop.backup, tmp_path), statement)
        return repacked(database, tmp_path / name)

    def files():
        return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}

    whole, before = laptop.backup.read_bytes(), files()
    sql(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    bad = {
        written("cut", whole[:-200]): "damaged",
        written("flipped", whole[:900] + bytes([whole[900] ^ 1]) + whole[901:]): "damaged",
        repacked(written("text", b"no database" * 99), tmp_path / "no database"): "damaged",
        repacked(tmp_path / "other.db", tmp_path / "foreign"): "not a backup of Rycerze",
        altered("no table", "DROP TABLE classroom_logentry"): "damaged",
        altered("orphans", "DELETE FROM classroom_session"): "damaged",
        altered("newer", FROM_THE_FUTURE["migration"]): "newer release",
        tmp_path / "missing": "Nothing was restored",
    }
    for backup, reason in bad.items():
        assert reason in refusal(rycerze("restore", backup, "--data-dir", folder)), backup.name
        assert files() == before, backup.name


def damage(folder, *changes):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(";".join(["PRAGMA ignore_check_constraints = ON", *changes]))


def test_a_lesson_with_broken_rows_stops_neither_the_server_nor_a_download_and_the_teacher_is_told(
    laptop, folder, tmp_path, browsers
):
    damage(
        folder,
        "UPDATE classroom_session SET status = 'paused'",
        """UPDATE classroom_logentry SET events = '[{"ki' WHERE number = 1""",
        "UPDATE classroom_game SET stored_state = '{half'",
    )
    with Server(folder) as server:
        teacher = browsers(server)
        teacher.http.cookies = laptop.cookies["/sessions/1/"]
        sent = download(teacher, server)
        assert "/sessions/1/summary/" in teacher.get("/teachers/").text
    assert "has damaged entries" in sent.headers["Content-Disposition"]
    (tmp_path / "backup.zip").write_bytes(sent.content)
    output(rycerze("restore", tmp_path / "backup.zip", "--data-dir", tmp_path / "new"))
    restored = sql(
        tmp_path / "new" / DATABASE, "SELECT name, stored_state FROM classroom_pupil, classroom_game"
    )
    assert restored == [("Żanetka", '"{half"')]


def test_no_broken_json_of_any_table_costs_the_backup(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(WITH_A_CLASS.read_text(encoding="utf-8"))
    output(python("manage.py", "migrate", RYCERZE_DATA_DIR=str(tmp_path)))
    damage(
        tmp_path,
        "INSERT INTO classroom_questionset (id, teacher_id, name, stored_questions) VALUES (9, 1, 'Q', '[')",
        "UPDATE classroom_listedpupil SET steps = '{half', badges = '' WHERE id = 1",
        "UPDATE classroom_result SET kit = '[half' WHERE id = 1",
        "UPDATE classroom_session SET switched_off = '[half' WHERE id = 2",
        "UPDATE classroom_pupil SET undo = '{half' WHERE session_id = 2",
        "UPDATE classroom_game SET stored_state = CAST(x'22ff22' AS TEXT) WHERE session_id = 1",  # Not UTF-8.
    )
    made = rycerze("backup", tmp_path / "backup.zip", "--data-dir", tmp_path)
    assert (made.returncode, [line.split(": ")[-1] for line in made.stderr.splitlines()]) == (
        0,
        ["/listed/1/", "/questions/9/", "/sessions/1/summary/", "/sessions/2/summary/"],
    )
    output(rycerze("restore", tmp_path / "backup.zip", "--data-dir", tmp_path / "new"))
    [(kept,)] = sql(
        tmp_path / "new" / DATABASE, "SELECT stored_state FROM classroom_game WHERE session_id = 1"
    )
    assert json.loads(kept) == r'"\xff"'


def test_a_lessons_broken_copy_of_its_questions_stops_neither_a_scrub_nor_a_backup(folder, tmp_path):
    damage(
        folder,
        "INSERT INTO classroom_questionset (id, teacher_id, name, stored_questions) VALUES (9, 1, 'Q', '[]')",
        "INSERT INTO classroom_lessonquestions (session_id, question_set_id, stored_questions)"
        " VALUES (1, 9, '{half')",
        "INSERT INTO classroom_pendingscrub (created_at, is_rewritten) VALUES (datetime('now'), 0)",
    )
    with Server(folder) as server:
        until(lambda: not server.sql("SELECT 1 FROM classroom_pendingscrub"), "the scrub")
    made = rycerze("backup", tmp_path / "backup.zip", "--data-dir", folder)
    assert (made.returncode, made.stderr.split(": ")[-1]) == (0, "/sessions/1/summary/\n")


def test_the_first_teacher_downloads_a_backup_or_is_told_that_it_would_not_restore(
    laptop, folder, tmp_path, browsers
):
    with Server(folder) as server:
        teacher = browsers(server)
        teacher.http.cookies = laptop.cookies["/sessions/1/"]
        page = teacher.get("/teachers/").text
        assert ('action="/backup/"' in page, "rycerze restore FILE" in page) == (True, True)
        sent = download(teacher, server)
        server.sql("UPDATE classroom_pupil SET session_id = 99")
        assert "could not have been restored" in download(teacher, server).text
    assert sent.headers["Content-Disposition"].startswith('attachment; filename="rycerze-20')
    assert not list(folder.glob("scratch-*"))
    (tmp_path / "sent.zip").write_bytes(sent.content)
    output(rycerze("restore", tmp_path / "sent.zip", "--data-dir", tmp_path / "new"))
    assert sql(tmp_path / "new" / DATABASE, "SELECT name FROM classroom_pupil") == [("Żanetka",)]


def test_a_backup_that_would_not_restore_is_not_left_behind(folder, tmp_path):
    sql(folder / DATABASE, "DELETE FROM classroom_session")
    assert "No backup was made" in refusal(rycerze("backup", tmp_path, "--data-dir", folder))
    assert not list(tmp_path.glob("*.zip"))


def test_a_backup_overwrites_nothing_and_is_never_of_nothing(laptop, tmp_path):
    assert "exists already" in refusal(rycerze("backup", laptop.backup, "--data-dir", laptop.folder))
    assert "no data" in refusal(rycerze("backup", tmp_path, "--data-dir", tmp_path / "mistyped"))
    assert not list(tmp_path.glob("*.zip"))


def test_a_folder_has_one_process_at_a_time_and_a_killed_one_lets_go(laptop, folder):
    with Server(folder) as server:
        assert "running already" in refusal_to_serve(folder)
        assert "running already" in refusal(rycerze("restore", laptop.backup, "--data-dir", folder))
        server.kill()
        server.start()


@pytest.mark.parametrize("change", FROM_THE_FUTURE.values(), ids=FROM_THE_FUTURE)
def test_data_from_a_newer_release_is_refused_and_left_alone(folder, change):
    sql(folder / DATABASE, change)
    before = everything(folder / DATABASE)
    assert "newer release" in refusal_to_serve(folder)
    assert everything(folder / DATABASE) == before


def test_an_upgrade_is_preceded_by_a_backup_which_restores(folder, tmp_path):
    output(python("manage.py", "migrate", "axes", "0006", RYCERZE_DATA_DIR=str(folder)))
    old = everything(folder / DATABASE)
    with Server(folder) as server:
        server.kill()
        server.start()  # With nothing to upgrade, it takes no backup.
    [backup] = own_backups(folder)
    assert everything(unpacked(backup, tmp_path)) == old
    output(rycerze("restore", backup, "--data-dir", tmp_path / "new"))
    assert (
        everything(tmp_path / "new" / DATABASE).keys() == everything(folder / DATABASE).keys() != old.keys()
    )


def test_a_laptops_data_moves_to_postgresql_and_back_whole(laptop, tmp_path, browsers):
    folder, back = tmp_path / "school", tmp_path / "back.zip"
    with Postgres() as postgres:
        school = {"DATABASE_URL": postgres.url, "RYCERZE_DATA_DIR": str(folder)}
        output(rycerze("restore", laptop.backup, **school))
        output(rycerze("backup", back, **school))
        assert everything(unpacked(back, tmp_path / "a")) == everything(unpacked(laptop.backup, tmp_path))

        output(python("manage.py", "migrate", "axes", "0006", **school))
        with Server(folder, **school) as server:
            assert_plays_on_from_the_backup(laptop, server, browsers)
            assert "Stop it first" in refusal(rycerze("restore", laptop.backup, **school))
        [before_upgrade] = own_backups(folder)
        output(rycerze("restore", before_upgrade, **school))
        with Server(folder, **school) as server:
            assert_plays_on_from_the_backup(laptop, server, browsers)
    assert not list(folder.rglob("*.sqlite3"))
