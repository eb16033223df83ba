"""A knight who picks a lift's taker, and pawns who fill one kit together."""

from dataclasses import replace
from itertools import product

import pytest

from game import advice, steering
from game.items import Bag
from game.phases import Benched, Choosing, Exercising, Giving, Resting
from game.rules import Ending
from tests.game.table import TOGETHER, Table, kit, player

LAST = 3


def after_a_quest(*dice, seekers=4):
    others = [player() if pawn == LAST else player(horse=1) for pawn in range(1, seekers + 1)]
    rules = {"pace": TOGETHER, "ending": Ending.ALL, "quests": True, "lifts_by_choice": True}
    return Table("SV", player(**kit()), *others, **rules).wait(15).do("done", *dice)


def test_the_one_furthest_behind_is_always_offered_and_equally_often_in_each_place():
    offers = [after_a_quest(*dice)[0].phase.takers for dice in product((1, 2, 3), (1, 2), (1, 2, 3))]
    assert all(len(set(takers)) == 3 and 0 not in takers for takers in offers)
    assert sorted(takers.index(LAST) for takers in offers) == [0] * 6 + [1] * 6 + [2] * 6


def test_the_advice_does_not_tell_who_is_furthest_behind():
    tables = [after_a_quest(1, 1, place) for place in (1, 2, 3)]
    assert {advice.best_answer(table.state, 0, table.legal()).choice for table in tables} == {0}


def test_the_lift_goes_to_whom_the_knight_picks():
    table = after_a_quest(1, 1, 1)
    assert table[0].phase == Giving((LAST, 1, 2))
    table.do("give", choice=2)
    assert [pawn.lift for pawn in table.state.pawns] == [False, False, True, False, False]
    assert (table[0].lifts_given, table[0].phase) == (1, Resting(until=30))


def test_a_lift_is_not_lost_if_its_taker_got_another_meanwhile():
    table = after_a_quest(1, 1, 1).teacher(steering.give_lift, 1).do("give", choice=1)
    assert table.do("ride", by=1, place="village")[1].lift
    assert not table.roll(1, by=1).do("ride", by=1, place="village")[1].lift


def test_with_fewer_than_three_seekers_nobody_is_shown():
    table = after_a_quest(2, seekers=2)
    assert (table[0].phase, table[1].lift) == (Resting(until=30), True)


def sharing(has, pawns=3, **rules):
    rules = {
        "ending": Ending.ALL,
        "one_kit": True,
        "quests": True,
        "true_stones": True,
        "stones_each": 2,
    } | rules
    return Table("SV", *[player(**has)] * pawns, **rules)


def test_what_one_pawn_gains_or_pays_all_do():
    table = sharing({"gold": 1}).go("village").roll(1).do("pay")
    assert [pawn.has for pawn in table.state.pawns] == [Bag(horse=1)] * 3
    assert table.teacher(steering.admit)[3].has == Bag(horse=1)


def test_the_boards_visits_make_everyone_a_regular():
    assert sharing({}, regular_after=1).go("village").roll(1).go("village")[1].phase == Choosing()


def test_only_the_pawn_whose_turn_it_is_may_finish_training():
    table = sharing({"points": 10})
    assert ["train" in table.verbs(by=pawn) for pawn in range(3)] == [True, False, False]


def test_all_become_knights_together_and_lead_quests_in_turn_until_the_building_is_finished():
    table = sharing(kit(but="squire")).go("village").roll(6)
    assert (table.state.knights, table.state.castle) == ((0, 1, 2), 2)
    for pawn in (1, 2):
        assert not table.state.over
        assert [isinstance(each.phase, Exercising) for each in table.wait(15).state.pawns].index(True) == pawn
        table.do("done")
    assert table.state.over


def test_a_finished_building_brings_the_closing_forward_only_once_the_bell_is_near():
    table = sharing(kit(but="squire"), shape=True, minutes=15, stones_each=1).wait(60).go("village").roll(6)
    assert not table.wait(15).do("done").state.bell_has_rung
    assert table.wait_until(700).do("done").state.bell_has_rung


def test_knights_who_build_until_the_bell_go_on_after_its_warning():
    table = sharing(kit(but="squire"), shape=True, minutes=15, stones_each=1, builds_until_bell=True)
    table.wait(60).go("village").roll(6).wait(15).do("done")
    assert not table.wait_until(700).do("done").state.bell_has_rung
    assert table.wait_until(810).state.bell_has_rung


def test_with_every_quest_switched_off_the_whole_kit_ends_the_game():
    table = sharing(kit(but="squire")).go("village").roll(6)
    for quest in table.state.setup.exercises_for["quest"]:
        table.teacher(steering.switch_off, quest)
    assert table.state.over


def test_being_knighted_together_costs_no_child_their_go():
    table = sharing(kit(but="squire")).go("village").roll(6)
    assert (table.state.knights, [pawn.turns for pawn in table.state.pawns]) == ((0, 1, 2), [2, 1, 1])


def test_a_benched_pawn_stays_benched_and_is_knighted_on_its_return():
    table = sharing(kit(but="squire")).teacher(steering.bench, 2).go("village").roll(6)
    assert (table.state.knights, table[2].phase) == ((0, 1), Benched())
    assert table.teacher(steering.bring_back, 2).state.knights == (0, 1, 2)


def test_the_closing_gives_each_missing_card_once():
    table = sharing({}, shape=True).teacher(steering.close).wait(100)
    assert [pawn.has for pawn in table.state.pawns] == [Bag(kit())] * 3


def test_one_kit_needs_a_game_in_turns():
    with pytest.raises(ValueError, match="one kit"):
        replace(sharing({}).state.setup.rules, pace=TOGETHER)
