"""Making teams, and who is here."""

from itertools import chain

import pytest

from tests.classroom.desk import add_class

CLASS = ["Ala", "Bo", "Cela", "Dan", "Ela", "Filip"]


@pytest.fixture
def teams(lesson, owner):
    """Make a Teams session for a class of six, planned for three teams."""
    saved = add_class(owner, *CLASS)
    return lambda **choices: lesson(**{"preset": "teams", "children": 6, "school_class": saved.pk} | choices)


def everyone(room):
    return sorted(chain(*room.teams()))


def with_diplomas(room):
    room.teacher.order("end")
    return sorted(
        each.row.name for each in room.client.get(f"/sessions/{room.pk}/diplomas/").context["diplomas"]
    )


def test_making_teams_keeps_a_child_who_is_not_on_the_list(teams):
    room = teams()
    room.join("Guest")
    room.tap_name("Ala")
    room.teacher.order("deal_teams")
    room.teacher.order("start")
    assert everyone(room) == with_diplomas(room) == sorted([*CLASS, "Guest"])


def test_starting_without_making_teams_deals_the_list(teams):
    room = teams()
    ala, _ = room.start("Ala", "Bo")
    assert (everyone(room), [len(team) for team in room.teams()]) == (CLASS, [3, 3])
    assert "Ala" in ala.view["seats"][0]["members"]


def test_falling_back_to_the_whiteboard_deals_the_list_and_the_guests(teams):
    room = teams(preset="class")
    room.join("Guest")
    room.join("Ala")
    room.teacher.order("whiteboard")
    assert everyone(room) == sorted([*CLASS, "Guest"])


def test_names_with_commas_on_a_teams_tablet_are_its_members(lesson):
    assert lesson(preset="teams").join("Jan, Staś; jan").view["seats"][0]["members"] == ["Jan", "Staś"]


def test_teams_are_made_before_any_tablet_joins_and_each_child_is_shown_theirs(teams):
    room = teams()
    room.teacher.order("deal_teams")
    assert [len(team) for team in room.teams()] == [2, 2, 2]
    assert sorted(sorted(badge["members"]) for badge in room.board().view["waiting"]) == room.teams()
    tablet = room.tap_name("Dan")
    assert "Dan" in tablet.view["claim"]["seat"]["members"]
    assert "Dan" in tablet.claim().view["seats"][0]["members"]


def test_each_shuffle_is_another(teams):
    room, dealt = teams(), set()
    for _ in range(6):
        room.teacher.order("deal_teams")
        dealt.add(str(room.teams()))
    assert len(dealt) > 3


def test_a_child_is_moved_to_a_team_by_tapping_or_by_typing(teams):
    room = teams()
    first, second = room.tap_name("Ala"), room.tap_name("Bo")
    room.teacher.order("take_in", pawn=first.pawn, pupil=room.child("Ela")["id"])
    assert room.teams() == [["Ala", "Ela"], ["Bo"]]
    room.teacher.order("members", pawn=second.pawn, members=["ela", "Dan"])
    assert (room.teams(), room.child("Bo")["pawn"]) == ([["Ala"], ["Dan", "Ela"]], None)


def test_teams_as_last_time_leave_out_the_absent_and_take_in_the_new(teams, owner):
    first = teams()
    assert "last_teams" not in first.teacher.view["orders"]
    for order in ("deal_teams", "start", "end"):
        first.teacher.order(order)
    second = teams()
    second.teacher.order("last_teams")
    assert second.teams() == first.teams()

    [partner] = next(set(team) - {"Ala"} for team in first.teams() if "Ala" in team)
    third = teams()
    third.teacher.order("absent", pupil=third.child("Ala")["id"])
    owner.post(f"/classes/{third.session.school_class_id}/add/", {"name": "2b", "names": ["Nowy"]})
    third.teacher.order("last_teams")
    assert third.teams() == sorted(
        sorted([partner, "Nowy"]) if partner in team else team for team in first.teams()
    )


def test_a_latecomer_is_told_their_team(teams):
    room = teams()
    room.teacher.order("absent", pupil=room.child("Ela")["id"])
    room.start("Ala", "Bo")
    assert "Ela" not in everyone(room)
    assert "Ela" in room.tap_name("Ela").view["claim"]["seat"]["members"]
    assert [len(team) for team in room.teams()] == [3, 3]


@pytest.mark.parametrize("preset", ["teams", "whiteboard", "class"])
def test_an_absent_child_gets_no_team_and_no_diploma(teams, preset):
    room = teams(preset=preset)
    for name in CLASS * (preset == "class") or CLASS[:2]:
        room.tap_name(name)
    room.teacher.order("absent", pupil=room.child("Dan")["id"])
    room.teacher.order("start")
    for order, name in (("absent", "Ela"), ("absent", "Filip"), ("present", "Filip")):
        room.teacher.order(order, pupil=room.child(name)["id"])
    assert with_diplomas(room) == ["Ala", "Bo", "Cela", "Filip"]
    assert not room.session.pupils.filter(is_absent=True).exists()


@pytest.mark.parametrize("preset", ["teams", "class"])
def test_a_wrong_tap_on_an_absent_childs_name_leaves_them_absent(teams, preset):
    room = teams(preset=preset)
    room.teacher.order("absent", pupil=room.child("Ela")["id"])
    room.start("Ala", "Bo")
    tablet = room.tap_name("Ela")
    assert not room.child("Ela")["is_absent"]
    tablet.order("not_me")
    assert (room.child("Ela")["is_absent"], "Ela" in with_diplomas(room)) == (True, False)


def test_falling_back_to_the_whiteboard_keeps_the_teams_that_were_made(teams):
    room = teams()
    room.teacher.order("deal_teams")
    made = room.teams()
    room.teacher.order("whiteboard")
    assert (room.teams(), len(room.control().view["seats"])) == (made, 3)


def test_the_members_of_a_team_that_is_removed_in_the_lobby_get_another(teams):
    room = teams()
    room.join("Guest")
    room.tap_name("Bo")
    room.teacher.order("remove", pawn=room.child("Guest")["pawn"])
    room.teacher.order("start")
    assert everyone(room) == sorted([*CLASS, "Guest"])
