from collections import Counter
from itertools import chain

import pytest

from classroom.sessions import dealing


@pytest.mark.parametrize("size", range(2, 7))
def test_tables_are_even_however_many_join_and_nobody_sits_alone(size):
    tables = []
    for children in range(1, 37):
        tables = dealing.deal([*tables, dealing.table_for_one_more(tables, size)], size)
        sizes = Counter(tables)
        assert sorted(sizes) == list(range(1, len(sizes) + 1))
        assert max(sizes.values()) - min(sizes.values()) <= 1
        assert min(children, 2) <= min(sizes.values())
        assert max(sizes.values()) <= max(size, 3)


def test_each_table_gets_a_game_of_its_own(lesson):
    room = lesson(preset="tables", printed=True, table_size=4)
    tablets = room.start(*"ABCDEFGHI")
    assert [len(room.state(table).pawns) for table in (1, 2, 3)] == [3, 3, 3]
    assert [
        [pawn["name"] for pawn in table["pawns"]] for table in room.board().view["tables"]
    ] == room.tables()
    assert sum(bool(tablet.view["prompt"]["legal"]) for tablet in tablets) == 3


def test_the_teacher_moves_a_pupil_and_later_arrivals_leave_that_alone(lesson):
    room = lesson(preset="tables", table_size=2)
    first, *_ = (room.join(name) for name in "ABCD")
    room.teacher.order("seat", pawn=first.pawn, table=2)
    room.join("E")
    assert room.tables() == [["B", "E"], ["A", "C", "D"]]


def test_a_table_holds_six_at_most(lesson):
    room = lesson(preset="tables", table_size=6)
    tablets = [room.join() for _ in range(12)]
    other = next(tablet for tablet in tablets if tablet.view["seats"][0]["table"] == 2)
    assert room.teacher.refusal("seat", pawn=other.pawn, table=1) == "full"
    assert [len(table) for table in room.tables()] == [6, 6]


def test_emptied_tables_leave_no_gap_at_the_start(printed):
    tablet = printed.join("Zosia")
    printed.teacher.order("seat", pawn=tablet.pawn, table=3)
    printed.teacher.order("start")
    assert tablet.view["table"]["number"] == 1


def test_a_removed_pupil_loses_the_seat_and_the_name_is_free_again(printed):
    tablet = printed.join("Zosia")
    printed.teacher.order("remove", pawn=tablet.pawn)
    assert tablet.is_gone
    assert tablet.client.get(f"/play/{printed.pk}/").url == "/join/"
    printed.join("Zosia")
    assert printed.tables() == [["Zosia"]]


def test_an_empty_session_cannot_start(printed):
    assert "start" not in printed.teacher.view["orders"]
    assert printed.teacher.refusal("start") == "illegal"


def test_children_who_share_a_tablet_get_a_table_of_their_own(printed):
    printed.join("Ola")
    shared = printed.join("Zosia")
    shared.order("add_player", name="Antek")
    assert shared.refusal("add_player", name="antek") == "name_taken"
    assert printed.tables() == [["Ola"], ["Zosia", "Antek"]]


def test_a_tablet_is_shared_only_at_tables(lesson):
    assert lesson(preset="class").join("Zosia").refusal("add_player", name="Antek") == "full"


def test_a_team_is_called_after_its_animal_and_the_teacher_names_its_members(lesson):
    room = lesson(preset="teams")
    team = room.join("Zosia")
    room.teacher.order("members", pawn=team.pawn, members=["Zosia", " Antek ", ""])
    assert room.teacher.refusal("members", pawn=team.pawn, members=["x" * 21]) == "name_too_long"
    seat = team.view["seats"][0]
    assert (seat["name"], seat["members"]) == ("Fox", ["Zosia", "Antek"])


def test_one_order_turns_a_lobby_into_a_whiteboard_game(lesson):
    room = lesson()
    tablet, *_ = [room.join(name) for name in "ABCDE"]
    room.teacher.order("whiteboard")
    assert (sorted(map(len, room.teams())), sorted(chain(*room.teams()))) == ([1, 1, 1, 2], [*"ABCDE"])
    assert tablet.is_gone
    assert room.try_to_join("F").context["why"] == "locked"
    room.teacher.order("start")
    room.sit_out_stage()
    assert "refused" not in room.control().tap("roll")
