from game.rules import Ending
from game.stages import Ceremony
from tests.game.table import Table, kit, player


def almost_knight(at="start"):
    return player(at, **kit(but="training"), points=10, gold=2)


def three_almost_knights(ending):
    return Table("#S#C", almost_knight(), almost_knight(), almost_knight(), ending=ending)


def test_the_seventh_card_makes_a_knight_who_goes_to_the_castle_and_keeps_everything():
    table = Table("CSI", player(**kit(but="mission"), gold=2)).go("inn").wait(7).roll(3)
    assert (table[0].at, table[0].has, table[0].knighted_at) == ("castle", kit() | {"gold": 2}, 7)


def test_first_ends_with_the_first_knight():
    table = three_almost_knights(Ending.FIRST).do("train", by=1)
    assert (table.state.over, table.state.stage, table.state.knights) == (True, Ceremony(), (1,))
    assert [table.legal(by=pawn) for pawn in range(3)] == [[], [], []]


def test_order_goes_on_until_one_player_is_left():
    table = three_almost_knights(Ending.ORDER)
    assert not table.do("train", by=2).state.over
    assert table.do("train", by=0).state.over
    assert table.state.knights == (2, 0)


def test_all_goes_on_until_all_are_knights():
    table = three_almost_knights(Ending.ALL).do("train", by=2).do("train", by=0)
    assert not table.state.over
    assert table.do("train", by=1).state.over


def test_knighting_ends_the_knights_turn_at_once():
    table = three_almost_knights(Ending.ALL).roll(1).do("train")
    assert (table.state.turn, table.legal(by=0)) == (1, [])


def test_a_knight_takes_no_more_turns():
    table = three_almost_knights(Ending.ALL).do("train", by=1).go("0,0")
    assert table.state.turn == 2


def test_a_knight_leaves_the_path_free():
    table = Table("S##.C", player(), almost_knight("1,0"), ending=Ending.ALL)
    assert table.do("train", by=1).roll(2).routes() == {"1,0 2,0"}
