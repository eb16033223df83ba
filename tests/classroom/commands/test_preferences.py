"""A child's name and settings follow them, and stay behind on no tablet."""

import pytest

from game.phases import Exercising
from game.stages import Leading
from tests.classroom.desk import add_class
from tests.support.database import every_row

USUAL = {"language": "en", "calm": False, "reads_aloud": False, "one_switch": False, "seated_first": False}


@pytest.fixture
def saved(owner):
    return add_class(owner, "Sofiia", "Jan")


def set_up(owner, saved, name="Sofiia", **settings):
    page = f"/listed/{saved.pupils.get(name=name).pk}/"
    return owner.post(page, {"name": name} | settings)


def test_what_a_child_chooses_follows_them_and_not_the_tablet(lesson, saved):
    first = lesson(school_class=saved.pk)
    tablet = first.tap_name("Sofiia")
    tablet.order("language", language="uk")
    tablet.order("turn_on", switch="calm")
    tablet.order("pick", pawn=tablet.pawn, animal="dragon")
    first.teacher.order("end")

    second = lesson(school_class=saved.pk)
    jan, sofiia = second.tap_name("Jan", tablet.client), second.tap_name("Sofiia")
    assert (jan.view["settings"], sofiia.view["settings"]) == (
        USUAL,
        USUAL | {"language": "uk", "calm": True},
    )
    assert sofiia.view["seats"][0]["animal"] == "dragon"
    assert ['<html lang="uk"' in each.client.get(f"/play/{second.pk}/").text for each in (jan, sofiia)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("is_undone_by_the_teacher", [False, True])
def test_what_was_chosen_after_a_wrong_tap_does_not_stay_with_the_name(
    lesson, owner, saved, is_undone_by_the_teacher
):
    set_up(owner, saved, language="uk")
    room = lesson(school_class=saved.pk)
    jan = room.tap_name("Sofiia")
    jan.order("language", language="pl")
    jan.order("turn_on", switch="calm")
    jan.order("pick", pawn=jan.pawn, animal="owl")
    if is_undone_by_the_teacher:
        room.teacher.order("rename", pawn=jan.pawn, name="Jan")
    else:
        jan.order("not_me")
    his = ("pl", True, 2) if is_undone_by_the_teacher else ("", False, None)
    assert list(saved.pupils.values_list("language", "calm", "shield")) == [("uk", False, None), his]


def test_children_who_swap_keep_what_each_chose_under_the_others_name(lesson, saved):
    room = lesson(school_class=saved.pk)
    jan, sofiia = room.tap_name("Sofiia"), room.tap_name("Jan")
    jan.order("turn_on", switch="calm")
    jan.order("pick", pawn=jan.pawn, animal="owl")
    sofiia.order("language", language="uk")
    hers = room.session.pawns.get(pk=sofiia.pawn).shield
    room.teacher.order("rename", pawn=jan.pawn, name="Jan")
    assert list(saved.pupils.values_list("language", "calm", "shield")) == [
        ("uk", False, hers),
        ("", True, 2),
    ]


def test_a_childs_shield_waits_for_them(lesson, owner, saved):
    set_up(owner, saved, shield=0)
    room = lesson(school_class=saved.pk)
    jan = room.tap_name("Jan")
    jan.order("pick", pawn=jan.pawn, animal="fox")
    assert [
        (seat["animal"], seat["shape"])
        for each in (jan, room.tap_name("Sofiia"))
        for seat in each.view["seats"]
    ] == [
        ("fox", 1),
        ("fox", 0),
    ]
    assert "Sofiia has this shield" in set_up(owner, saved, "Jan", shield=0).text


def test_the_teacher_sets_them_on_the_class_page_or_from_the_dashboard_and_no_classmate_sees(
    lesson, owner, saved
):
    room = lesson(school_class=saved.pk)
    sofiia, jan, guest = room.start("Sofiia", "Jan", "Guest")
    others = [jan.view | {"version": 0}, room.board().view | {"version": 0}]
    set_up(owner, saved, language="uk", one_switch="on", shield=0, left_out=["squats"])
    owner.post(room.child("Guest")["url"], {"name": "Guest", "seated_first": "on", "shield": 2})
    assert sofiia.view["settings"] == USUAL | {"language": "uk", "one_switch": True}
    assert guest.view["settings"] == USUAL | {"seated_first": True}
    assert [jan.view | {"version": 0}, room.board().view | {"version": 0}] == others


def test_a_shared_tablet_has_its_childrens_switches_and_changes_none_of_them(lesson, owner, saved):
    set_up(owner, saved, calm="on", language="uk")
    team = lesson(preset="teams", school_class=saved.pk).join("Sofiia, Jan")
    assert team.view["settings"] == USUAL | {"calm": True}
    team.order("turn_off", switch="calm")
    team.order("language", language="pl")
    assert team.view["settings"] == USUAL | {"language": "pl"}
    assert list(saved.pupils.values_list("calm", "language")) == [(True, "uk"), (False, "")]


def test_a_nameless_childs_settings_do_not_pass_to_the_next(lesson):
    room = lesson()
    tablet = room.join()
    tablet.order("turn_on", switch="calm")
    assert tablet.view["settings"]["calm"]
    tablet.order("not_me")
    assert room.join("", tablet.client).view["settings"] == USUAL


@pytest.mark.parametrize(
    ("do", "fields"), [("turn_on", {"switch": "name"}), ("language", {"language": "xx"})]
)
def test_an_unknown_setting_is_refused(lesson, do, fields):
    assert lesson().join("Jan").refusal(do, **fields) == "malformed"


def test_an_exercise_that_a_child_leaves_out_is_replaced_on_their_tablet_alone(lesson, owner, saved):
    set_up(owner, saved, left_out=["squats", "guard_march"])
    room = lesson(school_class=saved.pk)
    sofiia, jan = room.start("Sofiia", "Jan")
    assert isinstance(room.state().stage, Leading)
    warm_ups = [each.view["table"]["stage"]["exercise"] for each in (sofiia, jan)]
    assert ["guard_march" in each["movements"] for each in warm_ups] == [False, True]
    room.sit_out_stage()
    for pawn in (0, 1):
        room.arrange(pawn, at="coal_mine", phase=Exercising("squats", "coal", count_ends=0, counted=True))
    hers, his = (each.view["prompt"]["phase"]["exercise"] for each in (sofiia, jan))
    assert (hers["name"] != his["name"] == "Slow squats", hers["starts"]) == (True, his["starts"])
    assert room.teacher.view["pawns"][0]["play"]["phase"]["exercise"]["name"] == hers["name"]
    assert sofiia.tap("done")["view"]["prompt"]["has"]["coal"] == 1


def test_settings_are_deleted_with_the_child(lesson, owner, saved):
    set_up(owner, saved, left_out=["squats", "claps"], language="uk")
    lesson(school_class=saved.pk).start("Sofiia", "Jan")

    def traces():
        return [row for row in every_row() if "'uk'" in row or "Sofiia" in row]

    assert traces()
    owner.post(f"/listed/{saved.pupils.get(name='Sofiia').pk}/delete/")
    assert traces() == []


@pytest.mark.parametrize("is_listed", [True, False])
def test_a_spelling_that_is_corrected_after_the_lesson_reaches_the_diploma(lesson, owner, saved, is_listed):
    room = lesson(school_class=saved.pk if is_listed else "")
    room.start("Sofiia", "Jan")
    room.teacher.order("end")
    page = room.child("Sofiia")["url"]
    assert "Two pupils are called" in owner.post(page, {"name": "jan"}).text
    assert owner.post(page, {"name": "Sofia"}).url == f"/sessions/{room.pk}/summary/"
    diplomas = owner.get(f"/sessions/{room.pk}/diplomas/").text
    assert ("Sofia" in diplomas, "Sofiia" in diplomas) == (True, False)


def test_a_guests_settings_go_with_them_onto_the_list(lesson, owner, saved):
    lesson(school_class=saved.pk).join("Nina").order("turn_on", switch="reads_aloud")
    owner.post(f"/classes/{saved.pk}/add/", {"name": "2b", "names": ["Nina"]})
    assert lesson(school_class=saved.pk).tap_name("Nina").view["settings"]["reads_aloud"]
