import pytest

from game.events import Duelled
from tests.game.table import Table, player


def meeting(**has):
    return Table("S###", player(**has), player("2,0", gold=1), duels=True)


def test_other_pawns_no_longer_block():
    assert meeting().roll(3).routes() == {"1,0 2,0 3,0"}


def test_the_loser_goes_to_start_and_loses_nothing_else():
    table = meeting().roll(2).move("1,0 2,0", 5, 2)
    assert (table[0].at, table[1].at, table[1].has) == ("2,0", "start", {"gold": 1})


def test_a_mover_who_wins_in_passing_goes_on():
    assert meeting().roll(3).move("1,0 2,0 3,0", 5, 2)[0].at == "3,0"


def test_a_mover_who_loses_ends_the_turn():
    table = Table("S#C", player(), player("1,0"), duels=True).roll(2).move("1,0 castle", 2, 5)
    assert (table[0].at, table[1].at, table.state.turn) == ("start", "1,0", 1)


def test_a_tie_is_rolled_again():
    assert meeting().roll(2).move("1,0 2,0", 3, 3, 4, 4, 1, 2)[0].at == "start"


def test_a_mover_may_duel_again_on_the_same_route():
    table = Table("S###", player(), player("1,0"), player("2,0"), duels=True)
    table.roll(3).move("1,0 2,0 3,0", 6, 1, 1, 6)
    assert [pawn.at for pawn in table.state.pawns] == ["start", "start", "2,0"]


@pytest.mark.parametrize(
    ("has", "bonus"),
    [
        ({"horse": 1}, 1),
        ({"armour": 1}, 2),
        ({"squire": 1}, 3),
        ({"points": 7}, 1),
        ({"training": 1}, 5),
        ({"training": 1, "points": 2}, 5),
        ({"horse": 1, "armour": 1, "squire": 1}, 6),
        ({"crest": 1, "mission": 1, "gold": 3}, 0),
    ],
)
def test_the_kit_adds_to_the_die(has, bonus):
    [duel] = meeting(**has).roll(2).move("1,0 2,0", 4, 1).told(Duelled)
    assert duel.attack.total == 4 + bonus


def test_a_sword_adds_a_die_and_the_mover_rolls_first():
    table = Table("S#", player(sword=1), player("1,0", sword=1), duels=True)
    [duel] = table.roll(1).move("1,0", 1, 2, 3, 4).told(Duelled)
    assert (duel.attack.dice, duel.defence.dice, duel.loser) == ((1, 2), (3, 4), 0)


def test_there_are_no_duels_on_start_or_in_places():
    table = Table("#SC", player("0,0"), player(), player("castle"), duels=True)
    assert not table.go("start castle").told(Duelled)
