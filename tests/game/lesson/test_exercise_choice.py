from collections import Counter

import pytest

from game.board import PLACES
from game.exercises import EXERCISES, Use
from game.lesson.movement_break import movement_break
from game.rules import Setup
from tests.game.table import Table

GATES = Setup().exercises_for[Use.GATE]
FORGE_GATES = {"hammer", "bellows", "polish_shield"}


def visits(table, place, times):
    """Visit a place several times, and return the exercises that its gate asked for."""
    asked = []
    for _ in range(times):
        asked.append(table.go(place).exercise())
        table.do("done").go("start")
    return asked


def test_the_catalogue_has_the_printed_tasks_three_gates_a_place_and_six_calls():
    uses = Counter(exercise.use for exercise in EXERCISES.values())
    assert (uses[Use.TASK], uses[Use.CALL] >= 6) == (7, True)
    for place in PLACES:
        assert sum(EXERCISES[key].place == place for key in GATES) >= 3


def test_there_is_a_calm_exercise_wherever_one_may_be_due():
    calm = {(exercise.use, exercise.place) for exercise in EXERCISES.values() if not exercise.vigorous}
    assert calm >= {(Use.QUEST, None), (Use.CALL, None), *((Use.GATE, place) for place in PLACES)}


def test_every_exercise_has_a_seated_and_a_quiet_form():
    assert [key for key, exercise in EXERCISES.items() if not (exercise.seated and exercise.quiet)] == []


def test_after_two_vigorous_exercises_comes_a_calm_one_and_never_the_same_twice():
    asked = visits(Table("SF", gates=True), "forge", 12)
    assert {exercise.name for exercise in asked} == {EXERCISES[key].name for key in FORGE_GATES}
    assert all(asked[n] != asked[n + 1] for n in range(11))
    assert not any(all(exercise.vigorous for exercise in asked[n : n + 3]) for n in range(10))


def test_a_gate_leaves_room_for_a_vigorous_printed_task():
    table = Table("SG", gates=True).go("gold_mine").do("done").roll(1).do("done").go("start")
    assert not table.go("gold_mine").exercise().vigorous


def test_another_exercise_is_calm_too_when_a_calm_one_is_due():
    table = Table("SG", gates=True).go("gold_mine").do("done").roll(1).do("done").go("start").go("gold_mine")
    declined = table.exercise()
    assert table.do("another").exercise() != declined
    assert not table.exercise().vigorous


class TestSwitchingOff:
    def test_an_exercise_never_comes(self):
        asked = visits(Table("SF", gates=True, switched_off={"hammer"}), "forge", 6)
        assert EXERCISES["hammer"] not in asked

    def test_all_of_a_gates_exercises_borrows_from_other_gates(self):
        table = Table("SF", gates=True, switched_off=FORGE_GATES).go("forge")
        assert table[0].phase.exercise in set(GATES) - FORGE_GATES

    def test_all_but_one_repeats_it_and_offers_no_other(self):
        table = Table("SF", gates=True, switched_off=set(GATES) - {"hammer"})
        assert visits(table, "forge", 3) == [EXERCISES["hammer"]] * 3
        assert table.go("forge").verbs() == {"done", "pass"}

    def test_every_gate_exercise_leaves_the_gates_open(self):
        assert "crest" in Table("SC", gates=True, switched_off=GATES).go("castle").roll(6)[0].has

    def test_a_printed_task_puts_another_of_its_place_on_the_die(self):
        table = Table("SG", switched_off={"jumping_jacks"}).go("gold_mine").roll(1)
        assert (table[0].phase.exercise, table[0].phase.reward) == ("claps", "gold")

    def test_all_of_a_places_tasks_makes_their_reward_a_gift(self):
        table = Table("SG", switched_off={"jumping_jacks", "claps"}).go("gold_mine").roll(1)
        assert table[0].has == {"gold": 1}


class TestAMovementBreak:
    @pytest.mark.parametrize("variety", range(6))
    def test_is_three_minutes_of_different_calls_after_a_space_check(self, variety):
        calls = movement_break(variety)
        assert [(call.starts, call.ends) for call in calls] == [(15, 60), (75, 120), (135, 180)]
        exercises = {EXERCISES[call.exercise] for call in calls}
        assert [exercise.use for exercise in exercises] == [Use.CALL] * 3
        assert not all(exercise.vigorous for exercise in exercises)

    def test_varies(self):
        assert movement_break(0) != movement_break(1)
