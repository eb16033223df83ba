"""What a tap asks of the database."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.models import LogEntry, Session


@pytest.mark.skipif(connection.vendor != "sqlite", reason="it counts SQLite's own steps")
def test_a_tap_costs_no_more_in_a_session_of_ten_times_the_length(lesson):
    room = lesson()
    tablets = room.start("Zosia", "Antek", "Ola")
    room.sit_out_stage()

    def cost(tablet, entries):
        first = room.session.version + 1
        LogEntry.objects.bulk_create(
            LogEntry(session_id=room.pk, number=number, table=1, lesson_time=0, command="tap")
            for number in range(first, first + entries)
        )
        Session.objects.filter(pk=room.pk).update(version=first + entries - 1)
        prompt, steps = tablet.view["prompt"]["id"], []
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        with CaptureQueriesContext(connection) as queries:
            assert "refused" not in tablet.send("roll", prompt=prompt)
        connection.connection.set_progress_handler(None, 1)
        return len(queries), len(steps)

    usual, long = cost(tablets[0], 2_500), cost(tablets[1], 22_500)
    assert long[0] == usual[0]
    assert long[1] <= usual[1]
