import pytest

from game import steering
from game.errors import IllegalActionError
from game.events import BellMoved, Skipped
from game.items import Bag
from game.phases import Benched, Resting, Rolling, Waiting
from game.rules import Ending
from game.stages import Playing
from game.state import Effort
from tests.game.table import TOGETHER, Table, kit, player

BELL = 15 * 60 - 90


def lesson(*players, **rules):
    rules = {"pace": TOGETHER, "ending": Ending.ALL, "shape": True, "minutes": 15} | rules
    return Table("#SC", *players or [player(), player()], **rules)


def with_an_offer():
    table = Table("#SM", player(gold=1), player(), player(), trade=True).go("market").roll(1).do("pass")
    return table.do("offer", to=2, give={"gold": 1})


class TestALatecomer:
    def test_holds_about_what_the_middle_of_the_class_holds(self):
        table = lesson(player(gold=4), player(crest=1, gold=1), player(crest=1, horse=1, sword=1))
        assert table.wait(100).teacher(steering.admit)[3].has == {"crest": 1, "gold": 1}
        assert (table[3].at, table.verbs(by=3)) == ("start", {"roll"})

    def test_has_something_left_to_earn_among_knights(self):
        table = lesson(player(**kit()), player(**kit()), player()).teacher(steering.admit)
        assert (len(table[3].has.missing_kit), table.state.knights) == (1, (0, 1))

    def test_gets_the_head_start_when_nobody_else_is_there(self):
        table = lesson(player(), head_start=Bag(horse=1)).teacher(steering.bench, 0).teacher(steering.admit)
        assert table[1].has == {"horse": 1}

    def test_waits_for_a_turn(self):
        table = Table("#S#").teacher(steering.admit)
        assert table[1].phase == Waiting()
        assert table.go("0,0").state.turn == 1

    def test_gets_the_turn_at_a_table_of_knights(self):
        table = Table("SC", player(**kit()), ending=Ending.ALL, shape=True, closes_early=False).wait(60)
        assert table.teacher(steering.admit).state.turn == 1

    def test_joins_the_warm_up_and_is_credited_with_the_rest_of_it(self):
        table = lesson().wait(50).teacher(steering.admit)
        assert table.legal(by=2) == []
        assert table.wait(10)[2].effort.led_seconds == 10

    def test_gets_a_whole_kit_from_the_closing(self):
        assert lesson().wait(BELL).teacher(steering.admit).wait(90)[2].has == kit()

    def test_does_not_make_the_castle_larger(self):
        assert lesson(stones_each=10).teacher(steering.admit).state.castle == 20


class TestSkipping:
    def test_hands_the_turn_on_and_is_not_the_childs_pass(self):
        table = Table("SG", player(), player()).go("gold_mine").roll(1).teacher(steering.skip, 0)
        assert (table.state.turn, table[0].effort, table[0].story) == (1, Effort(), (Skipped(0),))

    def test_together_gives_a_new_roll(self):
        assert lesson().wait(60).go("castle").teacher(steering.skip, 0)[0].phase == Rolling()

    def test_a_quest_lets_the_knight_rest(self):
        table = lesson(player(**kit()), player(), quests=True, rest=25).wait(85).teacher(steering.skip, 0)
        assert table[0].phase == Resting(until=110)

    @pytest.mark.parametrize("pawn", [0, 2])
    def test_either_side_of_an_offer_refuses_it(self, pawn):
        table = with_an_offer().teacher(steering.skip, pawn)
        assert (table[0].has, table[2].phase, table.state.turn) == ({"gold": 1}, Waiting(), 1)

    def test_during_a_call_shows_when_it_is_over(self):
        table = Table("S#", player(), player()).teacher(steering.call_herald).wait(10)
        assert table.teacher(steering.skip, 0).legal(by=1) == []
        assert table.wait(55).verbs(by=1) == {"roll"}

    @pytest.mark.parametrize("pawn", [1, 2, -1])
    def test_needs_a_pawn_that_is_being_asked_something(self, pawn):
        with pytest.raises(IllegalActionError):
            Table("S#", player(), player()).teacher(steering.skip, pawn)


class TestTheBench:
    def test_takes_a_pawn_out_of_the_round_and_out_of_the_way(self):
        table = Table("S###", player("1,0", points=10), player()).teacher(steering.bench, 0)
        assert table.legal(by=0) == []
        assert table.go("1,0 2,0").state.turn == 1

    def test_gives_a_pawn_back_all_that_it_held_but_not_its_square(self):
        table = Table("S#C", player("1,0", gold=2), player()).teacher(steering.bench, 0)
        table.teacher(steering.bring_back, 0)
        assert (table[0].at, table[0].has, table.state.turn) == ("start", {"gold": 2}, 1)

    def test_may_hold_everyone(self):
        table = Table("S#").teacher(steering.bench, 0)
        assert (table.state.turn, table.state.over) == (None, False)
        assert table.teacher(steering.bring_back, 0).verbs() == {"roll"}

    def test_refuses_an_offer_made_to_the_pawn(self):
        table = with_an_offer().teacher(steering.bench, 2)
        assert (table[2].phase, table.state.turn) == (Benched(), 1)

    def test_is_not_credited_with_what_the_class_does(self):
        table = lesson().teacher(steering.bench, 0).wait(60)
        assert (table[0].effort.led_seconds, table[1].effort.led_seconds) == (0, 45)

    def test_suspends_a_knights_quests(self):
        table = lesson(player(**kit()), player(), quests=True, rest=25).teacher(steering.bench, 0)
        assert table.wait(200)[0].phase == Benched()
        assert table.teacher(steering.bring_back, 0)[0].phase == Resting(until=225)

    def test_does_not_keep_the_knights_waiting(self):
        assert lesson(player(**kit()), player()).wait(60).teacher(steering.bench, 1).state.bell_has_rung

    def test_does_not_cost_a_pawn_its_share_of_the_closing(self):
        assert lesson().teacher(steering.bench, 0).wait(15 * 60)[0].has == kit()

    @pytest.mark.parametrize(
        ("command", "pawn"),
        [(steering.bench, 0), (steering.bench, 2), (steering.bring_back, 1), (steering.bring_back, -2)],
    )
    def test_refuses_a_pawn_that_is_not_where_the_teacher_thinks(self, command, pawn):
        with pytest.raises(IllegalActionError):
            lesson().teacher(steering.bench, 0).teacher(command, pawn)


class TestTheBell:
    def test_can_be_put_off_and_then_warns_again(self):
        table = lesson().wait_until(BELL - 1).teacher(steering.add_minutes, 5)
        assert (table.events, table.state.bell_is_near) == ((BellMoved(BELL + 300),), False)
        assert table.wait_until(BELL + 299).state.stage == Playing()
        assert table.state.bell_is_near

    def test_cannot_be_put_off_by_less_than_a_minute(self):
        with pytest.raises(IllegalActionError):
            lesson().teacher(steering.add_minutes, -5)

    def test_can_be_rung_now_even_with_no_time_limit(self):
        table = lesson(minutes=None).wait(100).teacher(steering.close)
        assert (table.state.bell, table.state.bell_has_rung) == (100, True)
        assert table.wait(90).state.over

    def test_cuts_a_warm_up_short_and_credits_what_was_done(self):
        assert lesson().wait(35).teacher(steering.close)[0].effort.led_seconds == 20


@pytest.mark.parametrize(
    ("table", "works"),
    [
        pytest.param(Table("S#"), {"call_herald"}, id="printed"),
        pytest.param(lesson(), {"add_minutes", "close"}, id="warm-up"),
        pytest.param(lesson().wait(60), {"call_herald", "add_minutes", "close"}, id="playing"),
        pytest.param(lesson(minutes=None).wait(60), {"call_herald", "close"}, id="no bell"),
        pytest.param(lesson().wait(60).teacher(steering.call_herald), {"add_minutes", "close"}, id="fanfare"),
        pytest.param(lesson().wait(BELL), set(), id="closing"),
        pytest.param(lesson().wait(BELL + 90), set(), id="ceremony"),
    ],
)
def test_may_names_exactly_the_commands_that_work(table, works):
    assert steering.may(table.state) == works
    for name, arguments in {"call_herald": (), "add_minutes": (5,), "close": ()}.items():
        command = getattr(steering, name)
        if name in works:
            assert command(table.state, *arguments, table.now)[1]
        else:
            with pytest.raises(IllegalActionError):
                command(table.state, *arguments, table.now)


def test_nobody_joins_a_game_that_is_over():
    with pytest.raises(IllegalActionError):
        lesson().wait(15 * 60).teacher(steering.admit)
