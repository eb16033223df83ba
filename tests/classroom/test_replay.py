"""A lesson with a chapter and a topic can be rebuilt from its log."""

from types import SimpleNamespace

import pytest
from django.db import connection

from tests.support.replay import replay_log


def query(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall()


@pytest.mark.parametrize(("preset", "names"), [("class", ["Ola"]), ("tables", [])])
def test_replaying_the_log_gives_the_stored_game(lesson, settings, preset, names):
    settings.RYCERZE_DICE_SEED = "1"
    room = lesson(preset=preset, chapter="dragon", topic="sums", minutes=15)
    for _ in range(4):
        room.teacher.order("add_practice")
    tablets = room.start(*names)
    room.teacher.order("skip_story")
    room.wait(65)
    for tablet in tablets:
        assert "refused" not in tablet.tap("roll")
    for _ in range(30):
        room.wait(20)
        room.teacher.order("pause")  # Or, since no screen is open, it would pause itself.
        room.teacher.order("resume")
        if "vote" in room.teacher.view["orders"]:
            room.teacher.order("vote", choice=0)
            room.teacher.order("correct_vote", choice=1)
    room.teacher.order("close")
    state = room.state()
    assert min(state.choice, state.found, state.room_riddles) > 0
    assert replay_log(SimpleNamespace(sql=query)) == state
