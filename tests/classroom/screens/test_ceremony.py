"""The ceremony's clock and timetable, which all of a room's screens share."""

import pytest

from classroom.screens import ceremony


def timetable(tablet):
    return tablet.view["table"]["ceremony"]


def position(view, table):
    return view["clock"]["since_end"] - table["ceremony"]["starts"]


def test_every_screen_is_told_the_seconds_since_the_end(lesson, clock):
    room = lesson()
    [zosia] = room.start("Zosia")
    room.wait(20)
    assert (zosia.view["clock"]["since_end"], timetable(zosia)) == (None, None)
    room.teacher.order("end")
    clock.advance(30)
    room.teacher.order("revoke_links")  # A later write does not move the end.
    clock.advance(0.5)
    assert room.board().view["clock"]["since_end"] == 30.5
    assert zosia.send("ping", version=zosia.view["version"])["clock"]["since_end"] == 30.5


def test_only_the_teacher_moves_the_ceremony_and_it_moves_on_every_screen(lesson, clock):
    room = lesson()
    [zosia] = room.start("Zosia")
    room.teacher.order("end")
    board = room.board()
    clock.advance(3)
    assert [screen.refusal("move_ceremony", milliseconds=0) for screen in (zosia, board)] == ["not_yours"] * 2
    for seconds in (26, 0):
        room.teacher.order("move_ceremony", milliseconds=seconds * 1000)
        clock.advance(2)
        assert position(zosia.view, zosia.view["table"]) == seconds + 2
        assert position(board.view, board.view["tables"][0]) == seconds + 2


def test_a_printed_game_has_no_ceremony(printed):
    [zosia] = printed.start("Zosia")
    printed.teacher.order("end")
    assert (timetable(zosia), printed.teacher.refusal("move_ceremony", milliseconds=0)) == (None, "illegal")


def test_the_names_are_those_of_every_table_without_a_removed_child(lesson):
    room = lesson(preset="tables", table_size=2)
    first, *_others, last = room.start("Ala", "Bo", "Cela", "Ela")
    room.teacher.order("remove", pawn=last.pawn)
    room.teacher.order("end")
    assert timetable(first) == {"starts": 0, "finale": 0, "oath": 24, "names": 6}


@pytest.mark.parametrize(("in_a_team", "seconds"), [(0, 6), (8, 48), (12, 50), (18, 50)])
def test_the_names_of_a_large_class_share_fifty_seconds(lesson, in_a_team, seconds):
    room = lesson(preset="teams", chapter="dragon")
    teams = room.start("", "", "")
    for team in teams:
        members = [f"Child {team.pawn}-{number}" for number in range(in_a_team)]
        room.teacher.order("members", pawn=team.pawn, members=members)
    room.teacher.order("end")
    assert timetable(teams[0]) == {"starts": 0, "finale": 8, "oath": 24, "names": seconds}


def test_a_chapter_keeps_as_long_free_as_its_longest_ceremony_takes(lesson):
    room = lesson(chapter="dragon")
    room.start("Zosia")
    longest = ceremony.FINALE_SECONDS + ceremony.OATH_SECONDS + ceremony.MOST_SECONDS_FOR_NAMES
    assert room.state().setup.rules.ceremony_seconds == longest
