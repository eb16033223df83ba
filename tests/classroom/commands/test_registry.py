"""The orders that screens offer are exactly those that the server obeys."""

import inspect

import pytest
from django.db import transaction

from classroom.commands.registry import ORDERS, PAWN_ORDERS, SESSION_ORDERS
from classroom.models import LogEntry
from classroom.realtime import limits
from game.presets import Preset

GOOD_ARGUMENTS = {
    "exercise": "claps",
    "address": "127.0.0.1",
    "name": "Nina",
    "members": ["Nina"],
    "table": 1,
}
AT_ANY_TIME = {"address", "revoke_links", "unpair"}


@pytest.mark.parametrize("name", ORDERS)
def test_an_order_fits_its_handler_and_the_log(name):
    order = ORDERS[name]
    inspect.signature(order.handler).bind(
        "write", **order.arguments, **{"pawn": 1} if name in PAWN_ORDERS else {}
    )
    assert len(name) <= LogEntry._meta.get_field("command").max_length, "the name is too long for the log"
    assert not order.arguments.keys() - GOOD_ARGUMENTS.keys(), "add a value to GOOD_ARGUMENTS in this file"


def test_the_open_orders_follow_the_session(lesson):
    def open_orders():
        return set(room.teacher.view["orders"]) - AT_ANY_TIME

    room, until_the_end = lesson(), {"mute", "end", "add_practice", "lock"}
    assert open_orders() == {"whiteboard", *until_the_end}
    room.start("Zosia")
    assert open_orders() == {"pause", "add_minutes", "close", "switch_off", *until_the_end}
    room.sit_out_stage()
    room.teacher.order("pause")
    assert open_orders() == {"resume", "add_minutes", "call_herald", "close", "switch_off", *until_the_end}
    room.teacher.order("end")
    assert open_orders() == set()


def is_obeyed(room, name, **about):
    """Return whether the server obeys an order, and roll the order back."""
    limits.allowance.cache_clear()
    with transaction.atomic():
        refusal = room.teacher.refusal(name, **GOOD_ARGUMENTS, **about)
        transaction.set_rollback(True)
    assert refusal in (None, "illegal", "full"), name
    return refusal is None


def test_an_order_is_obeyed_exactly_when_it_is_offered(lesson, settings):
    settings.RYCERZE_BOUND_TO = GOOD_ARGUMENTS["address"]
    offered = set()

    def compare():
        view = room.teacher.view
        pawn = view["pawns"][0]
        assert [name for name in SESSION_ORDERS if is_obeyed(room, name)] == view["orders"]
        assert [name for name in PAWN_ORDERS if is_obeyed(room, name, pawn=pawn["id"])] == pawn["orders"]
        offered.update(view["orders"], pawn["orders"])

    for preset in (Preset.TABLES, Preset.WHITEBOARD):
        room = lesson(preset=preset.value)
        first = room.join("Zosia").pawn if preset is Preset.TABLES else room.teacher.view["pawns"][0]["id"]
        room.join("Antek")
        if preset is Preset.WHITEBOARD:
            room.teacher.order("members", pawn=first, members=["Zosia"])
        compare()
        room.teacher.order("start")
        room.sit_out_stage()
        compare()
        for name in ("pause", "mute", "bench", *["lock"] * (preset is Preset.TABLES)):
            room.teacher.order(name, pawn=first)
        compare()
    room.teacher.order("end")
    compare()
    assert ORDERS.keys() - offered == set(), "these were never open: add a step above that opens them"
