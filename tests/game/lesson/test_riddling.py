"""Riddles in a game: at gates, before quests, for the whole room, and from the herald."""

from dataclasses import replace

import pytest

from game import advice, steering
from game.errors import IllegalActionError
from game.events import RiddleAnswered
from game.exercises import EXERCISES, Use
from game.lesson.movement_break import movement_break
from game.phases import Exercising, Resting, Riddling, Rolling, Visiting
from game.presets import Preset, setup_for
from game.riddles.practice import Practice
from game.rules import Ending, Rules
from game.stages import Leading, Playing, Posing
from game.state import Tally
from tests.game.table import TOGETHER, Table, kit, player

PRACTICE = Practice("bonds", first_step=2, room_step=3)
GATES = [key for key, exercise in EXERCISES.items() if exercise.use is Use.GATE]


def game(*players, **rules):
    table = Table("ISI", *players, gates=True, **rules)
    table.state = replace(table.state, setup=replace(table.state.setup, practice=PRACTICE))
    return table


def answer(table, *, rightly, by=0):
    asked = table[by].phase
    choices = [each.choice for each in table.legal(by) if (each.choice == asked.riddle.right) == rightly]
    return table.do("answer", choice=choices[0], by=by)


def visit(table, *, rightly=True):
    """Walk from Start to the gate, answer until it opens, and pass its exercise. Return the riddle."""
    table.state = replace(table.state, pawns=(replace(table[0], at="start"), *table.state.pawns[1:]))
    riddle = table.go("inn")[0].phase.riddle
    if not rightly:
        answer(table, rightly=False).wait(4)
    answer(table, rightly=True).do("pass")
    return riddle


def test_a_gate_asks_a_riddle_and_its_exercise_chants_it():
    table = game(pace=TOGETHER).go("inn")
    riddle = table[0].phase.riddle
    assert (riddle.step, table.verbs()) == (2, {"answer"})
    assert advice.best_answer(table.state, 0, table.legal()) is None
    assert answer(table, rightly=True)[0].phase.riddle == riddle
    assert table.exercise().place == "inn"
    assert table.do("another")[0].phase.riddle == riddle
    assert table.do("done")[0].phase == Visiting()
    assert table[0].riddles == Tally(tried=1, right=1)


def test_a_wrong_answer_is_struck_out_and_costs_only_a_moment():
    table = game(player(gold=2), pace=TOGETHER).go("inn")
    [tried] = answer(table, rightly=False).told(RiddleAnswered)
    assert table.wait(3.9).legal() == []
    assert tried.choice not in [each.choice for each in table.wait(0.1).legal()]
    with pytest.raises(IllegalActionError):
        table.do("answer", choice=tried.choice)
    assert answer(table, rightly=False).wait(7.9).legal() == []
    [solved] = answer(table.wait(0.2), rightly=True).told(RiddleAnswered)
    assert (tried.is_first_try, solved.is_first_try) == (True, False)
    assert (table[0].riddles, table[0].has) == (Tally(tried=1, right=0), {"gold": 2})


def test_the_step_follows_the_answers_and_a_missed_riddle_comes_back():
    table = game(pace=TOGETHER)
    riddles = [visit(table, rightly=mark == "+") for mark in "+++-++++"]
    assert [riddle.step for riddle in riddles] == [2, 2, 2, 3, 2, 2, 3, 2]
    assert riddles[6].subject == riddles[3].subject


def test_a_teams_riddle_is_at_the_step_of_whoever_has_the_go():
    table = game(pace=TOGETHER).teacher(steering.set_learners, 0, [(7, 1), (8, 3)])
    assert [visit(table, rightly=rightly).step for rightly in (True, False, True, True)] == [1, 3, 1, 2]
    table.teacher(steering.set_learners, 0, [(8, 3), (7, 2), (9, 1)])
    assert [(each.child, each.step) for each in table[0].learners] == [(8, 2), (7, 2), (9, 1)]
    assert table[0].riddles == Tally(tried=4, right=3)


def test_with_every_gate_exercise_off_the_riddle_still_opens_the_gate():
    table = game(pace=TOGETHER, switched_off=GATES).go("inn")
    assert answer(table, rightly=True)[0].phase == Visiting()


@pytest.mark.parametrize(("verb", "dice"), [("done", [2]), ("pass", [])])
def test_a_knight_rests_once_and_then_has_a_riddle_in_place_of_each_rest(verb, dice):
    table = game(player(**kit()), player(), pace=TOGETHER, quests=True, ending=Ending.ALL)
    assert isinstance(table[0].phase, Resting)
    riddle = table.wait(15)[0].phase.riddle
    assert answer(table, rightly=True)[0].phase.riddle == riddle
    assert table.exercise().use is Use.QUEST
    assert isinstance(table.do(verb, *dice)[0].phase, Riddling)


def test_in_turns_the_room_answers_and_nothing_is_kept_for_a_pawn():
    table = game(player(), player()).go("inn")
    assert (table[0].phase.riddle.step, len(table[0].phase.riddle.choices) <= 3) == (3, True)
    answer(answer(table, rightly=False).wait(4), rightly=True).do("pass")
    assert table.go("inn")[1].phase.riddle.step == 2
    assert (table[0].riddles, table[0].learners, table.state.room_riddles) == (Tally(), (), 1)


def call(table):
    """Call the herald, and return the stages up to the next play."""
    stages = [table.teacher(steering.call_herald).state.stage]
    while stages[-1] != Playing():
        stages.append(table.wait_until(stages[-1].ends).state.stage)
        assert bool(table.legal()) == (stages[-1] == Playing())
    return stages[1:-1]


def test_every_second_call_begins_with_a_riddle_for_the_room():
    table = game(pace=TOGETHER)
    calls = [call(table) for _ in range(4)]
    assert [[type(stage) for stage in each] for each in calls] == [[Leading], [Posing, Leading]] * 2
    (posing, led), (_, later) = calls[1], calls[3]
    assert posing.ends < led.starts
    assert led.riddle.step == 3
    assert led.riddle.subject != later.riddle.subject
    assert (table.state.room_riddles, table[0].riddles) == (2, Tally())


def test_tables_that_share_a_screen_get_the_same_riddle_from_the_herald():
    quiet, busy = game(player(), player()), game(player(), player())
    visit(busy, rightly=False)
    assert [call(quiet), call(quiet)][1][1].riddle == [call(busy), call(busy)][1][1].riddle


def test_a_game_plays_on_when_its_topic_is_dropped():
    table = game(player(), player(**kit()), player(), pace=TOGETHER, quests=True, ending=Ending.ALL).go("inn")
    call(table)
    table.wait(15).teacher(steering.call_herald)
    assert isinstance(table.wait_until(table.state.stage.ends).state.stage, Posing)
    table.teacher(steering.drop_topic)
    assert [type(pawn.phase) for pawn in table.state.pawns] == [Exercising, Resting, Rolling]
    assert isinstance(table.state.stage, Leading)


def test_the_printed_game_never_has_a_topic():
    with pytest.raises(ValueError, match="no topic"):
        setup_for(Preset.TABLES, 4, None, printed=Rules(), practice=PRACTICE)


def test_each_call_of_a_break_has_its_own_riddle_and_time_to_answer_it():
    calls = movement_break(0, practice=PRACTICE)
    assert len({call.riddle.subject for call in calls}) == 3
    assert all(call.starts - ends == 25 for call, ends in zip(calls, (0, 70, 140), strict=True))
    assert [call.riddle for call in movement_break(0)] == [None] * 3
