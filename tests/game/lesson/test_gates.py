import pytest

from game.board import PLACE_LETTERS
from game.exercises import Use
from game.state import Effort
from tests.game.table import Table, player


@pytest.mark.parametrize(("letter", "place"), PLACE_LETTERS.items())
def test_to_enter_a_place_a_player_first_does_an_exercise_that_belongs_there(letter, place):
    table = Table("S" + letter, gates=True).go(place)
    assert (table.exercise().use, table.exercise().place, table[0].phase.reward) == (Use.GATE, place, None)
    assert table.verbs() == {"done", "another", "pass"}


def test_the_places_die_and_task_follow_unchanged():
    table = Table("SG", gates=True).go("gold_mine").do("done").roll(5)
    assert (table[0].phase.exercise, table.verbs()) == ("claps", {"done", "pass"})
    assert table.do("done")[0].has == {"gold": 1}


def test_the_forge_opens_after_its_gate():
    assert Table("SF", player(gold=1, coal=1), gates=True).go("forge").do("done").verbs() == {"buy", "pass"}


def test_passing_at_the_gate_ends_the_visit():
    table = Table("SM", player(), player(), gates=True, trade=True).go("market").do("pass")
    assert (table.state.turn, table[0].effort, table[0].visits) == (1, Effort(passed=1), {})


def test_another_exercise_goes_round_those_of_the_place_and_is_no_pass():
    table = Table("SF", gates=True).go("forge")
    offered = [table[0].phase.exercise] + [table.do("another")[0].phase.exercise for _ in range(2)]
    assert sorted(offered) == ["bellows", "hammer", "polish_shield"]
    assert table[0].effort == Effort()


def test_another_exercise_is_a_new_prompt_with_a_new_count():
    table = Table("SF", gates=True, counting=True).go("forge").wait(100)
    prompt = table[0].prompt
    table.do("another")
    assert (table[0].prompt, table.verbs()) == (prompt + 1, {"another", "pass"})
    assert table[0].phase.count_ends == 100 + 4 + table.exercise().seconds


class TestJoiningIn:
    def test_everyone_at_the_board_is_credited_but_only_the_player_confirms(self):
        table = Table("SG", player(), player(), joining_in=True).go("gold_mine").roll(1).do("done")
        assert (table[0].effort, table[1].effort) == (Effort(confirmed=1, seconds=9), Effort(led_seconds=9))

    def test_a_pass_credits_nobody(self):
        table = Table("SG", player(), player(), joining_in=True).go("gold_mine").roll(1).do("pass")
        assert table[1].effort == Effort()

    def test_the_board_never_does_the_same_exercise_twice_in_a_row(self):
        table = Table("SF", *[player()] * 6, gates=True, joining_in=True)
        done = []
        for pawn in range(6):
            done.append(table.go("forge").exercise(pawn))
            table.do("done")
        assert all(done[n] != done[n + 1] for n in range(5))
        assert not any(all(exercise.vigorous for exercise in done[n : n + 3]) for n in range(4))
