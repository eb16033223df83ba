"""Deleted, replaced and expired names leave the bytes on disk."""

import sqlite3
from contextlib import closing
from random import Random

from tests.support.waiting import until


def test_deleted_names_are_nowhere_in_the_files_even_after_rows_have_moved_between_pages(server, teacher):
    random = Random(1)
    classes = {pk: [f"N{pk}x{n:03}" + "a" * random.randrange(12) for n in range(200)] for pk in range(1, 9)}
    for pk, names in classes.items():
        teacher.submit("/classes/new/", name=f"Klasa{pk}", names=names)
    assert server.still_holds(*classes[8]) == classes[8]
    for pk in random.sample(sorted(classes), len(classes)):
        # Thinning the list out makes SQLite merge pages, which leaves copies of the remaining rows.
        server.sql("DELETE FROM classroom_listedpupil WHERE school_class_id = ? AND id % 4", pk)
    for pk, names in classes.items():
        teacher.submit(f"/classes/{pk}/delete/")
        assert server.still_holds(f"Klasa{pk}", *names) == []


def test_a_scrub_that_a_reader_holds_up_lets_taps_through_says_so_and_outlives_a_kill(
    server, teacher, browsers
):
    teacher.submit("/classes/new/", name="2b", names=["Bogumiła"])
    dashboard = teacher.create_session(preset="tables", printed="on")
    zosia = browsers(server).join(dashboard.view["code"], "Zosia")
    dashboard.order("start")
    with closing(sqlite3.connect(server.folder / "rycerze.sqlite3")) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM classroom_listedpupil")
        assert 'id="pending-scrub"' in teacher.submit("/listed/1/", name="Bogusia").text
        zosia.fresh()
        assert "refused" not in zosia.tap("roll")
        server.sql("UPDATE classroom_pendingscrub SET created_at = datetime('now', '-1 minute')")
        until(lambda: "another program reads them" in server.errors(), "the log to say so")
        server.kill()
        assert "Deleted names stay" in server.stop_and_take_log()
        server.start()
    until(lambda: 'id="pending-scrub"' not in teacher.get("/sessions/").text, "the scrub")
    assert server.still_holds("Bogumiła", "Bogusia") == ["Bogusia"]
    server.stop_and_take_log()  # It may have said so once more.


def test_a_replaced_name_of_a_class_or_a_guest_leaves_the_files(server, teacher, browsers):
    teacher.submit("/classes/new/", name="Słoneczka", names=["Ola"])
    teacher.submit("/classes/1/rename/", name="2b")
    assert server.still_holds("Słoneczka") == []
    dashboard = teacher.create_session()
    tablet = browsers(server).join(dashboard.view["code"], "Bogumiła")
    dashboard.order("rename", pawn=tablet.view["seats"][0]["id"], name="Ola")
    until(lambda: not server.sql("SELECT 1 FROM classroom_pendingscrub"), "the scrub")
    assert server.still_holds("Bogumiła") == []


def test_old_names_expire_when_the_server_starts(server, teacher, browsers):
    for name in ("Bogumiła", "Świętosław"):
        browsers(server).submit("/join/", code=teacher.create_session().view["code"], name=name)
    server.sql("UPDATE classroom_session SET created_at = datetime('now', '-366 days') WHERE id = 1")
    server.kill()
    server.start()
    until(lambda: server.still_holds("Bogumiła", "Świętosław") == ["Świętosław"], "the old name to go")


def test_a_tablet_is_told_at_once_that_its_session_is_deleted(server, teacher, browsers):
    zosia = browsers(server).join(teacher.create_session().view["code"], "Zosia")
    teacher.submit("/sessions/1/delete/")
    until(lambda: zosia.hear().get("refused") == "gone", "the word that it is gone")
    assert server.still_holds("Zosia") == []
