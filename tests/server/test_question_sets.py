"""A set of questions is backed up, and its deleted text leaves the bytes on disk."""

import json
import sqlite3
from contextlib import closing

from tests.support.commands import output, rycerze
from tests.support.replay import replay_log


def test_a_set_is_backed_up_and_its_deleted_text_leaves_the_files_and_a_log_that_replays(
    server, teacher, browsers, tmp_path
):
    questions = [f"{number} Kunegunda {'ż' * 100}" for number in range(300)]  # More than the usual body.
    teacher.submit(
        "/questions/new/", name="Urodziny", question=questions, right=["Bogumil"] * 300, wrong=["b"] * 300
    )
    dashboard = teacher.create_session(topic="own-1")
    browsers(server).join(dashboard.view["code"], "Ola")
    dashboard.order("start")
    words = ["Urodziny", "Kunegunda", "Bogumil"]
    assert server.still_holds(*words) == words

    backup, restored = tmp_path / "backup.zip", tmp_path / "restored"
    output(rycerze("backup", backup, "--data-dir", server.folder))
    output(rycerze("restore", backup, "--data-dir", restored))
    with closing(sqlite3.connect(restored / "rycerze.sqlite3")) as database:
        for table in ("classroom_questionset", "classroom_lessonquestions"):
            [(stored,)] = database.execute(f"SELECT stored_questions FROM {table}")  # noqa: S608
            assert [each["question"] for each in json.loads(stored)] == questions

    teacher.submit("/questions/1/delete/")
    dashboard.order("pause")
    assert server.still_holds(*words) == []
    assert server.state().setup.practice is None
    assert replay_log(server) == server.state()
