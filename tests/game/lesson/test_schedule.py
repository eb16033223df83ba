import pytest

from game import steering
from game.events import BellNeared, Knighted
from game.exercises import Use
from game.rules import Ending, Rules
from game.stages import Ceremony, Leading, Playing
from tests.game.table import TOGETHER, Table, kit, player

BELL = 15 * 60 - 90


def lesson(*players, **rules):
    rules = {"pace": TOGETHER, "ending": Ending.ALL, "shape": True, "minutes": 15} | rules
    return Table("GSC", *players or [player(), player()], **rules)


def almost_knight():
    return player(**kit(but="training"), points=10)


def led(table):
    return table.state.setup.exercises[table.state.stage.exercise]


def test_a_lesson_opens_with_a_space_check_and_a_warm_up():
    table = lesson()
    assert (table.state.stage, table.legal()) == (Leading("warm_up", starts=15, ends=60), [])
    assert table.wait_until(60).verbs() == {"roll"}
    assert table[0].effort.led_seconds == 45


def test_one_quiet_warning_comes_two_minutes_before_the_bell():
    table = lesson()
    assert not table.wait_until(BELL - 121).state.bell_is_near
    assert table.wait(1).events == (BellNeared(),)
    assert (table.wait(1).events, table.state.bell_is_near) == ((), True)


def test_the_bell_begins_a_calm_closing_that_ends_within_the_minutes():
    table = lesson()
    assert table.wait_until(BELL - 1).state.stage == Playing()
    table.wait_until(BELL)
    assert (led(table).use, led(table).vigorous, table.legal()) == (Use.CLOSING, False, [])
    assert not table.state.over
    assert table.wait_until(15 * 60 - 30).state.over


def test_the_closing_completes_every_kit_and_still_tells_who_finished_before_it():
    table = lesson(player(gold=2), almost_knight()).wait_until(100).do("train", by=1).wait_until(15 * 60)
    assert (table[0].has, table[0].at) == (kit() | {"gold": 2}, "castle")
    assert (table.state.knights, table[0].knighted_at, table[1].knighted_at) == ((1,), None, 100)
    assert not table.told(Knighted)


def test_the_closing_begins_early_when_all_are_knights():
    table = lesson(almost_knight()).wait_until(100).do("train")
    assert (led(table).use, table.state.bell) == (Use.CLOSING, 100)


def test_a_call_is_seen_through_before_an_early_closing():
    table = lesson(almost_knight()).wait_until(100).teacher(steering.call_herald).do("train")
    assert led(table.wait(10)).use is Use.CALL
    assert led(table.wait(55)).use is Use.CLOSING


def test_a_board_that_does_not_close_early_waits_for_the_bell():
    table = lesson(almost_knight(), closes_early=False).wait_until(100).do("train")
    assert (table.wait_until(BELL - 1).state.stage, table.state.is_decided) == (Playing(), True)
    assert table.wait_until(BELL).state.bell_has_rung


def test_with_no_minutes_there_is_no_bell():
    table = lesson(minutes=None).wait(10_000)
    assert (table.state.bell, table.state.stage) == (None, Playing())


def test_a_late_tick_does_not_shift_the_closing():
    assert lesson().wait_until(BELL).state.stage == lesson().wait_until(BELL + 5).state.stage


def test_a_warm_up_or_a_closing_that_is_switched_off_is_left_out():
    table = lesson(switched_off={"warm_up", "crown_castle"})
    assert table.verbs() == {"roll"}
    assert (table.wait_until(BELL).state.stage, table[0].has) == (Ceremony(), kit())


def test_everyone_begins_with_the_head_start_but_nobody_with_two_of_a_card():
    table = lesson(player(), player(horse=1, points=1), head_start=player(horse=1, points=6).has)
    assert (table[0].has, table[1].has) == ({"horse": 1, "points": 6}, {"horse": 1, "points": 7})


class TestTheCastle:
    def test_is_sized_by_the_class(self):
        assert lesson(player(), player(), player(), stones_each=20).state.castle == 60

    def test_gets_a_stone_for_every_confirmed_exercise_even_when_the_die_gives_nothing(self):
        table = lesson(gates=True, stones_each=20).wait(60).go("gold_mine").do("done").roll(3)
        assert (table.state.stones, table[0].has) == (1, {})
        assert table.go("gold_mine", by=1).do("pass", by=1).state.stones == 1

    def test_is_topped_out_by_the_closing(self):
        assert lesson(stones_each=20).wait(15 * 60).state.stones == 40

    def test_is_not_built_without_its_rule(self):
        state = lesson(gates=True).wait(60).go("castle").do("done").state
        assert (state.stones, state.castle) == (0, 0)


@pytest.mark.parametrize(
    "rules",
    [
        {"pace": TOGETHER, "duels": True},
        {"pace": TOGETHER, "trade": True},
        {"pace": TOGETHER, "joining_in": True},
        {"quests": True},
        {"minutes": 25},
    ],
)
def test_rules_that_do_not_go_together_are_refused(rules):
    with pytest.raises(ValueError, match="need"):
        Rules(**rules)
