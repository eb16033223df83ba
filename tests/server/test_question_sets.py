"""Check what sets of questions need a real process for: the bytes on disk, backups and the command."""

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


def test_the_command_prints_the_questions_and_names_the_unusable_rows(tmp_path):
    file = tmp_path / "quiz.csv"
    file.write_bytes("Kto rży?;koń;wół\nKto muczy?\n".encode("iso8859-2"))
    result = rycerze("questions", file, "--encoding", "iso8859-2")
    assert json.loads(result.stdout) == {"question": "Kto rży?", "right": ["koń"], "wrong": ["wół"]}
    assert (result.returncode, result.stderr) == (0, "Row 2: The right answer is missing.\n")
    file.write_text("Kto muczy?\n")
    result = rycerze("questions", file)
    assert (result.returncode, result.stdout, "Row 1: " in result.stderr) == (2, "", True)
