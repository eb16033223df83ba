import pytest

from game.board import VALLEY, shortest_way
from game.errors import IllegalActionError
from game.events import Blocked
from tests.game.table import TOGETHER, Table, player


def test_a_turn_begins_with_one_die_and_nobody_else_may_act():
    table = Table("S###", player(), player())
    assert (table.verbs(by=0), table.verbs(by=1)) == ({"roll"}, set())
    with pytest.raises(IllegalActionError):
        table.roll(1, by=1)


def test_a_pawn_moves_exactly_the_number_rolled_and_turns_as_it_likes():
    table = Table("""
        S###
        .#..
    """)
    assert table.roll(2).routes() == {"1,0 2,0", "1,0 1,1"}


def test_the_turn_passes_round_the_table():
    table = Table("#S##", player(), player())
    assert table.go("2,0").state.turn == 1
    assert table.go("0,0").state.turn == 0


def test_entering_a_place_ends_the_move_at_once():
    assert Table("S#C###").roll(5).routes() == {"1,0 castle"}


def test_a_pawn_may_not_stand_on_or_jump_over_another():
    for pips, only_route in ((1, "2,0"), (2, "2,0 1,0")):
        table = Table("###S###", player(), player("4,0")).roll(pips)
        assert table.routes() == {only_route}


def test_a_route_repeats_no_square_not_even_its_origin():
    ring = """
        S#
        ##
    """
    assert Table(ring).roll(3).routes() == {"1,0 1,1 0,1", "0,1 1,1 1,0"}
    assert Table(ring).roll(4).told(Blocked)


def test_with_no_route_the_pawn_stays_and_the_turn_ends():
    table = Table("S##", player(), player()).roll(3)
    assert (table[0].at, table.state.turn) == ("start", 1)


def test_a_whole_place_is_one_step_by_any_of_its_doors():
    assert Table("S#CCC##", player("castle")).roll(2).routes() == {"1,0 start", "5,0 6,0"}


def test_a_place_cannot_be_entered_again_in_the_turn_that_leaves_it():
    table = Table(
        """
        CC
        ##
        """,
        player("castle"),
    )
    assert table.roll(3).told(Blocked)


def test_start_and_the_places_hold_any_number_of_pawns():
    table = Table("S#C", player("1,0"), player(), player("castle"))
    assert table.roll(1).routes() == {"start", "castle"}


def test_start_counts_as_a_step_and_does_not_end_a_move():
    assert Table("#S##", player("0,0")).roll(2).routes() == {"start 2,0"}


def test_a_player_who_has_a_route_must_take_one():
    assert Table("S#").roll(1).verbs() == {"move"}


def test_a_horse_moves_by_the_sum_of_two_dice():
    assert Table("S####", player(horse=1), horse=True).roll(1, 2).routes() == {"1,0 2,0 3,0"}


@pytest.mark.parametrize(("horses", "rule"), [(1, False), (0, True)])
def test_two_dice_need_both_the_horse_and_its_rule(horses, rule):
    assert Table("S####", player(horse=horses), horse=rule).roll(2).routes() == {"1,0 2,0"}


def test_a_horse_does_not_double_the_die_of_a_place():
    table = Table("SC", player(horse=1), horse=True).roll(1, 1).move("castle").roll(3)
    assert table[0].has["points"] == 3


def test_together_each_pawn_takes_turn_after_turn_and_blocks_nobody():
    table = Table("S##", player(), player(), pace=TOGETHER)
    table.go("1,0", by=1).go("2,0", by=1).go("1,0 2,0", by=0)
    assert table[0].at == table[1].at == "2,0"


def test_every_place_of_the_valley_can_be_reached_from_start():
    assert len(VALLEY.places) == 7
    for place in VALLEY.places:
        assert place in VALLEY.neighbours[shortest_way(VALLEY, "start", place)[-2]]
