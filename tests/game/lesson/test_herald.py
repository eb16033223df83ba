import pytest

from game import steering
from game.errors import IllegalActionError
from game.events import StageChanged
from game.exercises import Use
from game.rules import Ending, Setup
from game.stages import Fanfare, Leading, Playing
from game.state import Effort
from tests.game.table import TOGETHER, Table, kit, player

CALLS = Setup().exercises_for[Use.CALL]


def classroom(*players, **rules):
    rules = {"pace": TOGETHER, "gates": True, "counting": True, "herald_every": 300} | rules
    return Table("#SC", *players or [player(), player()], ending=Ending.ALL, **rules)


def prompts(table):
    return [(pawn.phase, pawn.prompt) for pawn in table.state.pawns]


def test_a_fanfare_warns_ten_seconds_ahead_then_the_class_gathers_and_does_45_seconds():
    table = classroom()
    assert table.wait_until(299).state.stage == Playing()
    fanfare = table.wait_until(300).state.stage
    assert fanfare == Fanfare(310, Leading(fanfare.call.exercise, starts=320, ends=365))
    assert fanfare.call.exercise in CALLS
    assert table.events == (StageChanged(fanfare),)
    assert table.wait_until(310).events == (StageChanged(fanfare.call),)
    assert table.wait_until(364).state.stage == fanfare.call
    assert table.wait_until(365).events == (StageChanged(Playing()),)


def test_play_goes_on_during_the_fanfare_but_not_during_the_call():
    table = classroom(player(points=10)).wait_until(300).roll(1)
    assert table.wait_until(310).legal() == []
    with pytest.raises(IllegalActionError):
        table.move("0,0")


def test_running_exercises_finish_first():
    table = classroom().wait_until(299).go("castle")
    count_ends = table[0].phase.count_ends
    assert table.wait_until(300).state.stage.ends == count_ends > 310


def test_an_exercise_met_during_the_fanfare_is_counted_after_the_call():
    table = classroom().wait_until(300).go("castle")
    assert table[0].phase.count_ends == 365 + 4 + table.exercise().seconds


def test_play_goes_on_from_the_very_same_prompts():
    table = classroom(player(), player(), player(), player(**kit()), quests=True, rest=305)
    table.roll(1, by=0).go("castle", by=1).wait_until(300).go("castle", by=2).wait_until(310)
    before = prompts(table)
    assert table.wait_until(365).state.stage == Playing()
    assert prompts(table) == before


def test_a_call_is_credited_to_everyone_apart_from_what_they_confirm():
    table = classroom().wait_until(300).wait_until(365)
    assert table[0].effort == table[1].effort == Effort(led_seconds=45)


def test_the_next_call_is_timed_from_the_end_of_the_last_also_of_the_teachers():
    table = classroom().wait(100).teacher(steering.call_herald).wait_until(165)
    assert table.wait_until(464).state.stage == Playing()
    assert isinstance(table.wait_until(465).state.stage, Fanfare)


def test_the_teacher_can_call_in_the_printed_game_where_the_herald_never_comes_by_himself():
    table = Table("S#").wait(1000).roll(1)
    assert table.state.stage == Playing()
    assert table.teacher(steering.call_herald).wait(10).routes() == set()
    assert table.wait(55).routes() == {"1,0"}
    assert table.wait(1000).state.stage == Playing()


def test_every_call_is_heard_with_a_calm_one_after_two_vigorous_ones():
    table = classroom()
    for _ in CALLS:
        table.teacher(steering.call_herald).wait(65)
    assert sorted(table.state.calls) == sorted(CALLS)
    vigorous = [table.state.setup.exercises[call].vigorous for call in table.state.calls]
    assert not any(all(vigorous[n : n + 3]) for n in range(len(CALLS) - 2))


def test_with_every_call_switched_off_there_is_no_herald():
    table = classroom(switched_off=CALLS).wait(1000)
    assert (table.state.stage, steering.may(table.state)) == (Playing(), set())


def test_the_herald_does_not_come_by_himself_once_the_bell_is_near():
    table = classroom(shape=True, minutes=9).wait_until(60)
    assert table.wait_until(360).state.stage == Playing()


def test_the_bell_waits_for_a_call_of_the_teachers():
    table = classroom(shape=True, minutes=9).wait_until(440).teacher(steering.call_herald)
    assert table.state.bell == table.state.stage.call.ends == 505
    assert not table.wait_until(504).state.bell_has_rung
    assert table.wait_until(505).state.bell_has_rung
