from dataclasses import replace

import pytest

from game.errors import IllegalActionError
from game.events import Chose
from game.phases import Choosing
from tests.game.table import Table, player


def visit_twice(place, **has):
    table = Table("CSV", player(**has), regular_after=2)
    for _ in range(2):
        table.go(place).roll(4).go("start")
    return table


def test_after_enough_visits_a_player_picks_any_face_of_the_die():
    table = visit_twice("castle").go("castle")
    assert [(action.do, action.face) for action in table.legal()] == [("choose", n) for n in range(1, 7)]
    assert "crest" in table.do("choose", face=6)[0].has
    assert table.told(Chose) == [Chose(0, 6, "castle")]


@pytest.mark.parametrize(
    ("place", "faces"),
    [
        ("gold_mine", [1, 3, 5]),
        ("coal_mine", [1, 3, 5]),
        ("inn", [1, 3, 5]),
        ("village", [1, 4]),
        ("market", [1, 3, 4, 5, 6]),
    ],
)
def test_faces_that_are_alike_are_offered_once(place, faces):
    table = Table("", player(at=place), regular_after=0)
    table.state = replace(table.state, pawns=(replace(table[0], phase=Choosing()),))
    assert [action.face for action in table.legal()] == faces


def test_a_stored_choice_of_a_repeated_face_still_replays():
    table = Table("SG", regular_after=0).go("gold_mine").do("choose", face=6)
    assert (table.told(Chose), table[0].phase.exercise) == ([Chose(0, 6, "gold_mine")], "claps")


def test_no_face_can_be_chosen_before_becoming_a_regular():
    with pytest.raises(IllegalActionError):
        Table("SG", regular_after=1).go("gold_mine").do("choose", face=2)


def test_the_chosen_face_asks_what_it_would_have_asked_if_rolled():
    table = visit_twice("village", gold=1).go("village").do("choose", face=1)
    assert table.verbs() == {"pay", "pass"}


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_die_has_six_faces(face):
    with pytest.raises(IllegalActionError):
        visit_twice("castle").go("castle").do("choose", face=face)


def test_each_place_counts_its_own_visits():
    assert visit_twice("castle").go("village").verbs() == {"roll"}


def test_a_visit_passed_at_the_gate_does_not_count():
    table = Table("SC", gates=True, regular_after=1).go("castle").do("pass").go("start")
    assert table.go("castle").do("done").verbs() == {"roll"}
    assert table.roll(1).go("start").go("castle").do("done").verbs() == {"choose"}


def test_in_the_printed_game_nobody_becomes_a_regular():
    table = Table("SI")
    for _ in range(10):
        table.go("inn").roll(5).go("start")
    assert table.go("inn").verbs() == {"roll"}
