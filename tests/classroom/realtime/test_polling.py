import json

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from classroom.commands.registry import ORDERS
from classroom.models import LogEntry, Session
from classroom.realtime import limits
from classroom.realtime.patches import patch, patched
from game.errors import MalformedError
from game.records import replay
from tests.support.messages import nonsense, values

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def poll(client, path, message):
    text = message if isinstance(message, str | bytes) else json.dumps(message)
    return client.post(path, text, content_type="text/plain")


def test_polling_takes_the_same_taps_and_gives_the_same_views(printed):
    zosia, antek = printed.start("Zosia", "Antek")
    path, before = f"/play/{printed.pk}/poll/", antek.view["version"]
    tap = {"id": 1, "do": "roll", "prompt": zosia.view["prompt"]["id"]}
    answer = poll(zosia.client, path, tap).json()
    assert answer == {"id": 1, "view": zosia.view | {"events": []}}
    assert poll(zosia.client, path, tap).json()["refused"] == "stale"

    behind = poll(antek.client, f"{path}?shown={before}", {"do": "ping", "version": before}).json()
    assert [event["kind"] for event in behind["view"]["events"]] == ["rolled"]
    assert "view" not in poll(antek.client, path, {"do": "ping", "version": behind["view"]["version"]}).json()
    assert [tile["link"] for tile in printed.teacher.view["pawns"]] == ["offline", "online"]


@pytest.mark.parametrize("page", ["play", "board", "sessions"])
def test_polling_needs_the_csrf_token_that_its_page_gives(printed, page):
    printed.join("Zosia", printed.client)
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = printed.client.cookies
    browser.cookies.pop("csrftoken", None)
    path = f"/{page}/{printed.pk}/"
    browser.get(path)
    assert poll(browser, f"{path}poll/", {"do": "ping"}).status_code == 403
    browser.defaults["HTTP_X_CSRFTOKEN"] = browser.cookies["csrftoken"].value
    assert poll(browser, f"{path}poll/", {"do": "ping"}).json()["view"]["status"] == "lobby"


@pytest.mark.parametrize(
    ("extra", "code"),
    [("x" * 16_000, None), ("x" * 17_000, "malformed"), ([[1]], None), ([[[1]]], "malformed")],
    ids=["16 kB", "17 kB", "three deep", "four deep"],
)
def test_a_message_has_a_largest_size_and_depth(printed, extra, code):
    tablet = printed.join("Zosia").client
    assert (
        poll(tablet, f"/play/{printed.pk}/poll/", {"do": "ping", "extra": extra}).json().get("refused")
        == code
    )


def test_a_device_may_send_a_hundred_messages_at_once_and_twenty_a_second(printed, monkeypatch):
    now = 0
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    zosia, antek = printed.join("Zosia"), printed.join("Antek")

    def answered(tablet):
        return sum("refused" not in tablet.send("ping") for _ in range(110))

    assert answered(zosia) == 100
    now = 1
    assert (answered(zosia), answered(antek)) == (20, 100)


def test_a_session_has_a_most_of_sockets():
    others = list(range(limits.SOCKETS_FOR_A_SESSION))
    assert limits.has_room_for_socket("new", others[1:])
    assert not limits.has_room_for_socket("new", others)


def test_no_polled_message_breaks_the_server_or_changes_the_game(printed):
    zosia, antek = printed.start("Zosia", "Antek")
    stored = printed.stored()

    @seeded
    @given(nonsense(prompts=[tablet.view["prompt"]["id"] for tablet in (zosia, antek)]))
    def is_refused(message):
        limits.allowance.cache_clear()
        assert poll(antek.client, f"/play/{printed.pk}/poll/", message).json()["refused"] != "failed"

    is_refused()
    assert printed.stored() == stored


def test_no_order_with_odd_details_breaks_the_server(lesson):
    room = lesson(preset="teams")
    room.start("Zosia", "Antek")

    @seeded
    @given(
        st.sampled_from([order for order in ORDERS if order != "end"]), st.integers(1, 4), values, st.uuids()
    )
    def is_answered(order, pawn, odd, key):
        limits.allowance.cache_clear()
        details = dict.fromkeys(("name", "table", "exercise", "address"), odd) | {"members": [odd]}
        stored = room.stored()
        refusal = room.teacher.refusal(order, pawn=pawn, key=key.hex, **details)
        assert refusal != "failed"
        assert refusal is None or room.stored() == stored

    is_answered()


@seeded
@given(
    st.binary()
    | st.fixed_dictionaries(
        {"players": st.just([{}, {}]) | st.lists(st.dictionaries(st.sampled_from(["at", "has"]), values))},
        optional={
            "board": values | st.lists(st.text("S#.CF", max_size=4), max_size=3),
            "rules": values | st.dictionaries(st.sampled_from(["duels", "ending"]), values),
            "dice": values | st.lists(st.integers(1, 6)),
            "actions": st.lists(
                st.fixed_dictionaries(
                    {
                        "player": st.integers(-1, 2),
                        "do": st.sampled_from(["roll", "move", "offer", "buy"]) | values,
                    },
                    optional=dict.fromkeys(["path", "item", "to", "give"], values),
                )
            ),
        },
    ).map(json.dumps)
)
def test_any_record_gives_a_result_or_is_called_malformed(record):
    try:
        outcome = replay(record)
    except MalformedError as error:
        outcome = {"legal": str(error)}
    assert "legal" in outcome


@seeded
@given(st.lists(values.filter(lambda value: value == json.loads(json.dumps(value))), min_size=1, max_size=4))
def test_patches_rebuild_each_view_from_the_last(views):
    shown = None
    for view in views:
        shown = patched(shown, json.loads(json.dumps(patch(shown, view))))
        assert shown == view


def test_a_patch_holds_only_what_changed():
    assert patch({"a": [1, {"b": 2, "c": 3}], "d": 4}, {"a": [1, {"b": 5, "c": 3}], "d": 4}) == {
        "a": {"1": {"b": [5]}}
    }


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
