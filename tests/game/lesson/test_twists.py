"""Finds, the wanderer, the barred road, and the stone that an empty visit brings."""

from dataclasses import replace

import pytest

from game import advice, steering
from game.board import Board
from game.events import BroughtStone, Found, LeftEmptyHanded, MetGuest, Reason, RoadOpened
from game.exercises import EXERCISES, Use
from game.lesson.twists import STOP_SECONDS
from game.phases import Exercising, Rolling, Visiting
from game.rules import Rules, Setup
from tests.game.table import TOGETHER, Table, player

RING = ("S###V", "#...#", "#####")
GUEST = replace(EXERCISES["tiptoe"], use=Use.GUEST)


def game(rows=RING, *, switched_off=(), pawns=None, **rules):
    table = Table.__new__(Table)
    rules = Rules(pace=TOGETHER, stones_each=3, true_stones=True, **rules)
    setup = Setup(rules, Board(rows), exercises={**EXERCISES, "guest": GUEST}, switched_off=switched_off)
    table.sit_down(setup, pawns or [player(), player()])
    return table


def arranged(table, **fields):
    table.state = replace(table.state, **fields)
    return table


def test_each_pawn_takes_each_find_once_and_lays_a_stone_with_it():
    table = arranged(game(finds=2), finds=("1,0", "2,0"))
    assert table.go("1,0 2,0 3,0").told(Found) == [Found(0, "1,0"), Found(0, "2,0")]
    assert table.go("2,0").told(Found) == []
    assert table.go("1,0", by=1).told(Found) == [Found(1, "1,0")]
    assert (table.state.found, table.state.stones, table.state.finds_for(1)) == (3, 3, ("2,0",))


def test_finds_are_laid_anew_elsewhere_after_each_call():
    table = arranged(game(finds=2), finds=("1,0", "2,0")).go("1,0")
    table.teacher(steering.call_herald).wait(100)
    assert len({*table.state.finds_for(0), "1,0", "2,0"}) == 4


@pytest.mark.parametrize("find", ["1,0", "0,1"])
def test_the_advice_takes_a_find_that_costs_nothing(find):
    table = arranged(game(("S#.", "##I"), finds=1), finds=(find,)).roll(2)
    assert find in advice.best_answer(table.state, 0, table.legal()).path


def test_the_advice_makes_no_detour_for_a_find():
    table = arranged(game(finds=1), finds=("0,1",)).roll(2)
    assert advice.best_answer(table.state, 0, table.legal()).path == ("1,0", "2,0")


def test_the_wanderer_gives_an_exercise_and_a_gift_and_the_walk_still_ends_in_its_place():
    table = arranged(game(wanderer=True), wanderer="2,0").go("1,0 2,0 3,0 village")
    assert (table.told(MetGuest), table[0].phase.exercise) == ([MetGuest(0)], "guest")
    table.do("done")
    assert (dict(table[0].has), table[0].phase, table.state.stones) == ({"coal": 1}, Visiting(), 1)


def test_passing_the_wanderers_exercise_costs_only_the_gift():
    table = arranged(game(wanderer=True), wanderer="2,0").go("1,0 2,0 3,0 village").do("pass")
    assert (dict(table[0].has), table[0].phase) == ({}, Visiting())


@pytest.mark.parametrize(
    ("has", "gift"), [({"coal": 2}, "gold"), ({"armour": 1, "coal": 1, "gold": 1}, "points")]
)
def test_the_gift_is_of_use_and_comes_for_nothing_if_the_exercise_is_off(has, gift):
    table = game(wanderer=True, switched_off=("guest",), pawns=[player(**has)])
    arranged(table, wanderer="1,0").go("1,0")
    assert (table[0].has.count(gift), table[0].phase) == (has.get(gift, 0) + 1, Rolling())


def test_a_pawn_meets_the_wanderer_once_at_each_stop():
    table = arranged(game(wanderer=True), wanderer="1,0").go("1,0 2,0").do("done")
    assert table.go("1,0").told(MetGuest) == []
    assert table.state.wanderer_for(1) == "1,0"
    assert table.wait(STOP_SECONDS).state.wanderer_for(0) not in (None, "1,0")


def test_the_barred_road_opens_for_all_at_a_third_of_the_stones():
    table = arranged(game(barred=("1,0",), finds=2), finds=("0,1", "0,2"))
    assert table.roll(1, by=1).routes(by=1) == {"0,1"}
    assert table.go("0,1").told(RoadOpened) == []
    assert table.go("0,2").told(RoadOpened) == [RoadOpened(0)]
    assert (table.routes(by=1), table.state.barred) == ({"0,1", "1,0"}, ())


def test_a_lift_goes_round_a_barred_road():
    table = game(barred=("1,0",)).teacher(steering.give_lift, 0).do("ride", place="village")
    assert "1,0" not in table.events[1].path


@pytest.mark.parametrize(
    ("place", "has", "pips", "reason"),
    [("V", {}, 1, Reason.CANNOT_PAY), ("V", {"squire": 1}, 6, Reason.ALREADY_HELD)],
)
def test_a_visit_that_gives_nothing_else_brings_a_stone(place, has, pips, reason):
    for is_on in (False, True):
        table = game((f"S{place}",), no_empty_visits=is_on, pawns=[player(**has)]).go("village").roll(pips)
        [told] = table.told(BroughtStone if is_on else LeftEmptyHanded)
        assert (told.reason, table.state.stones) == (reason, is_on)


def test_a_deal_that_is_turned_down_brings_a_stone_and_an_exercise_that_is_passed_does_not():
    table = game(("SM",), no_empty_visits=True, pawns=[player(gold=1), player()])
    assert table.go("market").roll(3).do("pass").told(BroughtStone) == [BroughtStone(0, Reason.DECLINED)]
    assert isinstance(table.go("market", by=1).roll(1, by=1)[1].phase, Exercising)
    assert table.do("pass", by=1).state.stones == 1


def test_the_closing_lays_no_stone():
    table = game(shape=True).teacher(steering.close).wait(100)
    assert (table.state.over, table.state.stones) == (True, 0)
