from collections import Counter
from dataclasses import replace

import pytest

from game.items import Bag
from game.lesson.ceremony import Deed, Honour, honours
from game.rules import Setup
from game.state import Effort, Pawn, State
from tests.game.table import Table

BUSY = Pawn(
    effort=Effort(confirmed=20, seconds=400, led_seconds=130),
    visits=Bag(castle=5, inn=2, forge=1),
    steps=90,
    quests=4,
    lifts_given=3,
)


def honour(*pawns):
    return honours(State(Setup(), pawns))


def test_each_honour_says_what_the_pawn_did():
    assert set(honour(*[BUSY] * 7)) == {
        Honour(Deed.GAVE_LIFTS, 3),
        Honour(Deed.WENT_ON_QUESTS, 4),
        Honour(Deed.KEPT_RETURNING, 5, "castle"),
        Honour(Deed.EXERCISED, 20),
        Honour(Deed.EXPLORED, 3),
        Honour(Deed.WALKED, 90),
        Honour(Deed.MOVED, 8),
    }


def test_the_kinds_are_spread_evenly_over_a_class():
    assert set(Counter(given.kind for given in honour(*[BUSY] * 28)).values()) == {4}


def test_a_pawn_with_one_deed_gets_it_before_those_who_have_a_choice():
    walker = Pawn(steps=10)
    given = honour(replace(walker, effort=Effort(confirmed=2)), replace(walker, quests=0))
    assert given == (Honour(Deed.EXERCISED, 2), Honour(Deed.WALKED, 10))


def test_a_child_who_passed_everything_is_named_for_the_way_they_came():
    table = Table("S#########C", gates=True, shape=True, minutes=15).wait(60)
    table = table.go("1,0 2,0 3,0 4,0 5,0").go("6,0 7,0 8,0 9,0 castle").do("pass")
    assert honours(table.wait(900).state) == (Honour(Deed.WALKED, 10),)


@pytest.mark.parametrize("pawn", [Pawn(), Pawn(steps=9), Pawn(effort=Effort(passed=9, led_seconds=300))])
def test_a_child_with_nothing_to_count_is_named_for_joining(pawn):
    assert honour(pawn) == (Honour(Deed.JOINED),)
