"""The orders that screens offer are exactly those that the server obeys."""

import inspect

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from classroom.commands.registry import ORDERS, PAWN_ORDERS, SESSION_ORDERS
from classroom.models import LogEntry
from classroom.realtime import limits
from tests.classroom.desk import add_class
from tests.support.messages import values
from tests.support.properties import seeded

GOOD_ARGUMENTS = {
    "exercise": "claps",
    "address": "127.0.0.1",
    "name": "Nina",
    "members": ["Nina"],
    "table": 1,
    "choice": 1,
    "milliseconds": 0,
}
AT_ANY_TIME = {"address", "revoke_links", "unpair"}


@pytest.mark.parametrize("name", ORDERS)
def test_an_order_fits_its_handler_and_the_log(name):
    order = ORDERS[name]
    inspect.signature(order.handler).bind(
        "write", **order.arguments, **{"pawn": 1} if name in PAWN_ORDERS else {}
    )
    assert len(name) <= LogEntry._meta.get_field("command").max_length, "the name is too long for the log"
    assert not order.arguments.keys() - {"pupil", *GOOD_ARGUMENTS}, (
        "add a value to GOOD_ARGUMENTS in this file"
    )


def test_the_open_orders_follow_the_session(lesson):
    def open_orders():
        return set(room.teacher.view["orders"]) - AT_ANY_TIME

    room, until_the_end = lesson(), {"mute", "end", "add_practice", "lock"}
    assert open_orders() == {"whiteboard", "fill_practice", *until_the_end}
    room.start("")
    assert open_orders() == {"pause", "add_minutes", "close", "switch_off", *until_the_end}
    room.sit_out_stage()
    room.teacher.order("pause")
    assert open_orders() == {"resume", "add_minutes", "call_herald", "close", "switch_off", *until_the_end}
    room.teacher.order("end")
    assert open_orders() == {"move_ceremony", "mute"}


def is_obeyed(room, name, **about):
    """Return whether the server obeys an order, and roll the order back."""
    limits.allowance.cache_clear()
    with transaction.atomic():
        refusal = room.teacher.refusal(name, **GOOD_ARGUMENTS, **about)
        transaction.set_rollback(True)
    assert refusal in (None, "illegal", "full"), name
    return refusal is None


def test_an_order_is_obeyed_exactly_when_it_is_offered(lesson, owner, settings):
    settings.RYCERZE_BOUND_TO = GOOD_ARGUMENTS["address"]
    school_class, offered = add_class(owner, "Zosia", "Antek"), set()

    def compare():
        view = room.teacher.view
        [tile] = [tile for tile in view["pawns"] + view["removed"] if tile["id"] == first]
        about = {"pupil": view["children"][0]["id"], "pawn": first}
        assert [name for name in SESSION_ORDERS if is_obeyed(room, name, **about)] == view["orders"]
        assert [name for name in PAWN_ORDERS if is_obeyed(room, name, **about)] == tile["orders"]
        offered.update(view["orders"], tile["orders"])

    for preset, minutes in (("tables", ""), ("teams", 25), ("whiteboard", 25)):
        room = lesson(preset=preset, minutes=minutes, school_class=school_class.pk)
        room.join("Zosia")
        room.join("Antek")
        first = room.child("Zosia")["pawn"]
        compare()
        room.teacher.order("start")
        if preset == "tables":
            room.sit_out_stage()
            compare()
            for name in ("pause", "mute", "bench", "lock"):
                room.teacher.order(name, pawn=first)
            room.join("Zosia").claim()
            compare()
            room.teacher.order("remove", pawn=first)
        compare()
    room = lesson(chapter="eagle", minutes=15, school_class=school_class.pk)
    first = room.start("Zosia")[0].pawn
    compare()
    room.wait_for_stage("voting")
    compare()
    room.teacher.order("vote", choice=1)
    compare()
    room.teacher.order("end")
    compare()
    assert ORDERS.keys() - offered == set(), "these were never open: add a step above that opens them"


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
