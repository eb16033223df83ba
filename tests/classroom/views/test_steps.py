"""The teacher seeing and setting children's steps."""

import pytest

from classroom.models import ListedPupil
from game.riddles.topics import TOPICS
from tests.classroom.desk import add_class
from tests.classroom.riddles import begin, solve


@pytest.fixture
def saved(owner):
    return add_class(owner, "Ola", "Jan")


def kept():
    return dict(ListedPupil.objects.values_list("name", "steps"))


def shown(client, path):
    """Return what a page's fields for steps would send if the teacher changed none."""
    context = client.get(path).context
    fields = context.get("steps") or context["form"]
    return {
        name: field.value() or "" for field in fields for name in (field.html_name, field.html_initial_name)
    }


def table(saved):
    return f"/classes/{saved.pk}/steps/bonds/"


def field(name):
    return f"step-{ListedPupil.objects.get(name=name).pk}-bonds"


def test_a_step_is_set_and_cleared_in_the_classs_table(owner, saved):
    saved.pupils.filter(name="Ola").update(steps={"bonds": 1, "another": 2})
    path = table(saved)
    owner.post(path, shown(owner, path) | {field("Ola"): "", field("Jan"): 3})
    assert kept() == {"Ola": {"another": 2}, "Jan": {"bonds": 3}}
    assert shown(owner, path)[field("Jan")] == 3
    assert all(step.capitalize()[:8] in owner.get(path).text for step in TOPICS["bonds"].steps)


def test_the_childs_page_has_every_topic_and_saves_with_the_name(owner, saved):
    path = f"/listed/{saved.pupils.first().pk}/"
    sent = shown(owner, path)
    assert len(sent) == 2 * len(TOPICS)
    owner.post(path, sent | {"name": "Olga", field("Ola"): 2})
    assert kept() == {"Olga": {"bonds": 2}, "Jan": {}}
    owner.post(path, {"name": "Ola"})
    assert kept()["Ola"] == {"bonds": 2}


@pytest.mark.parametrize("step", [0, 9, "top"])
def test_a_step_that_the_topic_lacks_saves_nothing(owner, saved, step):
    page = owner.post(table(saved), {field("Ola"): step, field("Jan"): 2})
    assert list(page.context["form"].errors) == [field("Ola")]
    assert kept() == {"Ola": {}, "Jan": {}}


def test_an_unknown_topic_has_no_table(owner, saved):
    assert owner.get(f"/classes/{saved.pk}/steps/own/").status_code == 404


@pytest.mark.parametrize(("chosen", "expected"), [(3, 3), (1, 1), ("", 1)])
def test_the_next_riddle_is_at_a_step_set_in_the_lesson_even_the_one_that_it_began_at(
    lesson, owner, saved, chosen, expected
):
    room = lesson(topic="bonds", school_class=saved.pk)
    ola, jan = begin(room, "Ola", "Jan")
    solve(room, ola, "+++")
    solve(room, jan, "+++", pawn=1)
    path = f"/sessions/{room.pk}/pupils/{room.session.pupils.get(name='Ola').pk}/"
    sent = shown(owner, path)
    assert sent[field("Ola")] == 2
    owner.post(path, sent | {"name": "Ola", field("Ola"): chosen})
    assert (solve(room, ola, "+"), solve(room, jan, "+", pawn=1)) == ([expected], [2])
    room.teacher.order("end")
    assert kept() == {"Ola": {"bonds": expected}, "Jan": {"bonds": 2}}


def test_saving_an_old_page_does_not_undo_what_play_has_moved(lesson, owner, saved):
    saved.pupils.update(steps={"bonds": 1})
    room = lesson(topic="bonds", school_class=saved.pk)
    ola, _jan = begin(room, "Ola", "Jan")
    old = shown(owner, table(saved))
    solve(room, ola, "+++")
    room.teacher.order("end")
    owner.post(table(saved), old | {field("Jan"): 3})
    assert kept() == {"Ola": {"bonds": 2}, "Jan": {"bonds": 3}}


@pytest.mark.parametrize("ends_first", [True, False])
def test_saving_a_lesson_as_a_class_keeps_the_steps_reached(lesson, owner, ends_first):
    room = lesson(topic="bonds")
    ola, _jan = begin(room, "Ola", "Jan")
    solve(room, ola, "+++")
    if ends_first:
        room.teacher.order("end")
    pupils = list(room.session.pupils.values_list("pk", flat=True))
    owner.post(f"/sessions/{room.pk}/save-as-class/", {"name": "2b", "pupils": pupils})
    room.teacher.refusal("end")
    assert kept() == {"Ola": {"bonds": 2}, "Jan": {}}


def test_a_guest_who_joins_the_list_brings_their_step(lesson, owner, saved):
    room = lesson(topic="bonds", school_class=saved.pk)
    solve(room, *begin(room, "Ewa"), "+++")
    room.teacher.order("end")
    owner.post(f"/classes/{saved.pk}/add/", {"name": "2b", "names": ["Ewa"]})
    assert kept()["Ewa"] == {"bonds": 2}


def on_the_whiteboard(lesson, saved, marks, topic="bonds"):
    """Play a lesson in which the room answers so, and return the steps of its riddles."""
    room = lesson(preset="whiteboard", topic=topic, school_class=saved.pk)
    whiteboard = room.control()
    begin(room)
    steps = [step for mark in marks for step in solve(room, whiteboard, mark, pawn=room.state().turn)]
    room.teacher.order("end")
    return steps


def test_the_rooms_step_carries_to_its_next_lesson_in_that_topic_and_moves_no_childs(lesson, saved):
    assert on_the_whiteboard(lesson, saved, "+++") == [1, 1, 1]
    assert on_the_whiteboard(lesson, saved, "+", topic="sums") == [1]
    on_the_whiteboard(lesson, saved, "")
    assert on_the_whiteboard(lesson, saved, "-") == [2]
    assert on_the_whiteboard(lesson, saved, "+") == [1]
    assert kept() == {"Ola": {}, "Jan": {}}


def test_the_rooms_step_does_not_outrun_children_who_answer_for_themselves(lesson, saved):
    on_the_whiteboard(lesson, saved, "+++")
    room = lesson(topic="bonds", school_class=saved.pk)
    room.start("Ola")
    assert room.state().setup.practice.room_step == 1


def test_the_room_begins_anew_once_the_classs_middle_step_has_changed(lesson, saved):
    on_the_whiteboard(lesson, saved, "+++")
    saved.pupils.update(steps={"bonds": 3})
    assert on_the_whiteboard(lesson, saved, "+") == [3]


def test_the_dashboard_leads_straight_to_a_listed_childs_step(lesson, owner, saved):
    room = lesson(topic="bonds", school_class=saved.pk)
    assert room.child("Ola")["step_url"] is None
    begin(room, "Ola", "Guest")
    path, anchor = room.child("Ola")["step_url"].split("#")
    assert field("Ola") in owner.get(path).text.split(f'id="{anchor}"')[1]
    assert room.child("Guest")["step_url"] is None


@pytest.mark.parametrize("choices", [{"topic": ""}, {"topic": "bonds", "preset": "tables"}], ids=str)
def test_it_offers_no_step_that_would_change_nothing(lesson, saved, choices):
    room = lesson(school_class=saved.pk, **choices)
    room.start("Ola", "Jan")
    assert room.child("Ola")["step_url"] is None
