"""Opening a class's lessons, and what the class keeps of them."""

import pytest

from classroom.models import SchoolClass, Session
from classroom.sessions.planning import SETTINGS
from tests.classroom.desk import add_class, exercise, finish, listed
from tests.support.clients import CHOICES


def test_the_form_offers_only_the_teachers_own_classes(owner, outsider):
    own, other = add_class(owner, "Jan", "Iga", "Ola"), add_class(outsider, "Jan")
    form = owner.get(f"/classes/{own.pk}/play/").context["form"]
    assert (list(form.classes), form["school_class"].value(), form["children"].value()) == ([own], own.pk, 3)
    refused = owner.post("/sessions/new/", CHOICES | {"school_class": other.pk})
    assert list(refused.context["form"].errors) == ["school_class"]


def test_play_again_repeats_that_classs_last_settings_once_for_a_double_click(lesson, owner):
    saved = add_class(owner, "Jan")
    choices = {"preset": "tables", "minutes": 15, "language": "uk", "quiet": True, "switched_off": ["squats"]}
    first = lesson(school_class=saved.pk, **choices)
    first.teacher.order("end")
    lesson(preset="teams")
    pages = {owner.post(f"/classes/{saved.pk}/again/").url for _click in range(2)}
    again, last = saved.sessions.all()
    assert pages == {f"/sessions/{again.pk}/"}
    assert (again.status, again.board_token == last.board_token) == ("lobby", False)
    assert {name: getattr(again, name) for name in choices} == choices
    assert all(getattr(again, name) == getattr(last, name) for name in SETTINGS)


@pytest.mark.parametrize("is_ticked", [True, False])
def test_other_settings_close_the_classs_lobby_and_its_screen_follows(lesson, owner, is_ticked):
    saved = add_class(owner, "Jan")
    lobby, form = lesson(school_class=saved.pk), f"/classes/{saved.pk}/play/"
    assert f'href="{form}"' in owner.get(f"/sessions/{lobby.pk}/").text
    assert f'name="replaces" value="{lobby.pk}" checked' in owner.get(form).text
    answers = CHOICES | {"school_class": saved.pk, "minutes": 15}
    owner.post(form, answers | ({"replaces": lobby.pk} if is_ticked else {}))
    new, old = saved.sessions.all()
    assert (new.status, old.status) == ("lobby", "ended" if is_ticked else "lobby")
    assert owner.get(f"/board/{old.pk}/next/").get("Location") == (f"/board/{new.pk}/" if is_ticked else None)


def test_a_lesson_that_has_started_meanwhile_is_not_closed(lesson, owner):
    saved = add_class(owner, "Jan")
    room = lesson(school_class=saved.pk)
    room.start("Jan")
    owner.post(f"/classes/{saved.pk}/play/", CHOICES | {"school_class": saved.pk, "replaces": room.pk})
    assert [each.status for each in saved.sessions.all()] == ["lobby", "playing"]


def test_a_summary_follows_its_classs_new_name(lesson, owner, django_capture_on_commit_callbacks):
    saved = add_class(owner, "Jan", name="Sowy")
    room = lesson(school_class=saved.pk)
    room.teacher.order("end")
    with django_capture_on_commit_callbacks(execute=True):  # So that the room is kept, as in a server.
        assert "Sowy" in owner.get(f"/sessions/{room.pk}/summary/").text
    owner.post(f"/classes/{saved.pk}/rename/", {"name": "Lisy"})
    assert "Lisy" in owner.get(f"/sessions/{room.pk}/summary/").text


def test_play_again_asks_for_settings_the_first_time(owner):
    saved = add_class(owner, "Jan")
    assert owner.post(f"/classes/{saved.pk}/again/").url == f"/classes/{saved.pk}/play/"
    assert not Session.objects.exists()


def test_a_session_is_saved_as_a_class_with_the_ticked_names(lesson, owner):
    room = lesson(preset="teams")
    for team, members in zip(room.start("", ""), (["Zosia", "qqq"], ["Ola", "Jan"]), strict=True):
        room.teacher.order("members", pawn=team.pawn, members=members)
    room.session.pupils.filter(name="Ola").update(name="Zosia")  # Stored sessions may have one in two teams.
    page = f"/sessions/{room.pk}/save-as-class/"
    ticked = [pupil.pk for pupil in owner.get(page).context["pupils"] if pupil.name != "qqq"]
    for name in ("2b", "a second click"):
        owner.post(page, {"name": name, "pupils": ticked})
    saved = SchoolClass.objects.get()
    assert (room.session.school_class, listed(saved)) == (saved, ["Zosia", "Zosia 2", "Jan"])
    assert [pupil.seats.get().pk for pupil in saved.pupils.all()] == ticked


def test_a_class_keeps_its_finished_castles_and_its_minutes(lesson, owner):
    saved = add_class(owner, "Jan")
    finished, cut_short, _never_started = rooms = [lesson(school_class=saved.pk) for _ in range(3)]
    for room in (finished, cut_short):
        [jan] = room.start("Jan")
        room.sit_out_stage()
        exercise(room, 0, jan)
    finish(finished)
    cut_short.teacher.order("end")
    chronicle = owner.get(f"/classes/{saved.pk}/").context["chronicle"]
    assert [castle.session.pk for castle in chronicle.castles] == [finished.pk]
    assert (chronicle.lessons, chronicle.confirmed_minutes * 60) == (2, 20)
    assert chronicle.minutes * 60 == pytest.approx(sum(room.session.lesson_time for room in rooms))


def test_on_the_whiteboard_the_list_is_dealt_into_the_teams(lesson, owner):
    room = lesson(preset="whiteboard", children=3, school_class=add_class(owner, "Jan", "Iga", "Ola").pk)
    assert (sorted(map(len, room.teams())), {*room.teams()[0], *room.teams()[1]}) == (
        [1, 2],
        {"Jan", "Iga", "Ola"},
    )
