"""What the screens are told of riddles, and the steps that a class keeps from lesson to lesson."""

import pytest

from classroom.models import Game, ListedPupil, Result, SchoolClass
from classroom.store import reading
from game.riddles.topics import TOPICS
from tests.classroom.riddles import begin, reach_a_gate, solve


@pytest.fixture
def school_class(owner):
    saved = SchoolClass.objects.create(teacher=owner.teacher, name="2b")
    ListedPupil.objects.create(school_class=saved, name="Ola", steps={"bonds": 3})
    ListedPupil.objects.create(school_class=saved, name="Jan")
    return saved


def kept():
    return dict(ListedPupil.objects.values_list("name", "steps"))


def views_if_another_were_right(room, screens):
    """Return the screens' views with each open riddle's right answer moved on by one place."""

    def moved(value):
        if isinstance(value, list):
            return [moved(each) for each in value]
        if not isinstance(value, dict):
            return value
        if "choices" in value:
            return value | {"right": (value["right"] + 1) % len(value["choices"])}
        return {key: moved(each) for key, each in value.items()}

    game = Game.objects.filter(session=room.pk)
    stored = game.get().stored_state
    assert moved(stored) != stored
    game.update(stored_state=moved(stored))
    reading._cache.cache_clear()
    views = [screen.view for screen in screens]
    game.update(stored_state=stored)
    reading._cache.cache_clear()
    return views


@pytest.mark.parametrize("preset", ["class", "tables"])
@pytest.mark.parametrize("topic", TOPICS)
def test_no_view_depends_on_the_right_answer_before_it_is_chosen(lesson, topic, preset):
    room = lesson(preset=preset, topic=topic)
    screens = [*begin(room, "Ola", "Jan"), room.board(), room.teacher]

    def check():
        for screen in screens:
            screen.screen.shown = None  # So that neither list has events, which have no riddle in them.
        views = [screen.view for screen in screens]
        assert views_if_another_were_right(room, screens) == views

    riddle = reach_a_gate(room, screens[0])
    check()
    answer = screens[0].tap("answer", choice=(riddle.right + 1) % len(riddle.choices))
    assert answer["view"]["events"] == answer["view"]["prompt"]["story"] == []
    check()
    for _ in range(2):
        room.teacher.order("call_herald")
        check()
        room.sit_out_stage()
        check()
        room.sit_out_stage()
    assert screens[0].view["table"]["stage"]["exercise"]["solved"]["pose"] == room.state().stage.riddle.right


def test_a_wrong_answer_brings_a_hint_that_nobody_else_sees(lesson):
    room = lesson(topic="bonds")
    ola, jan = begin(room, "Ola", "Jan")
    board, riddle = room.board(), reach_a_gate(room, ola)
    assert (ola.view["prompt"]["phase"]["hint"], ola.view["prompt"]["advised"]) == (None, None)
    before = [screen.view | {"version": 0, "events": []} for screen in (jan, board)]
    wrong = (riddle.right + 1) % len(riddle.choices)
    phase = ola.tap("answer", choice=wrong)["view"]["prompt"]["phase"]
    assert (phase["struck_out"], phase["keeper"]) == ([wrong], "gold_mine")
    assert phase["hint"]["picture"]
    assert [screen.view | {"version": 0} for screen in (jan, board)] == before
    assert ola.tap("answer", choice=riddle.right)["refused"] == "illegal"
    room.wait(4)
    assert ola.tap("answer", choice=riddle.right)["view"]["prompt"]["phase"]["kind"] == "exercising"


@pytest.mark.parametrize("topic", TOPICS)
def test_the_exercise_counts_whole_rounds_of_the_chant_in_its_usual_seconds(lesson, topic):
    room = lesson(topic=topic, age=9)
    [ola] = begin(room, "Ola")
    for _ in range(3):
        riddle = reach_a_gate(room, ola)
        exercise = ola.tap("answer", choice=riddle.right)["view"]["prompt"]["phase"]["exercise"]
        beats = len(TOPICS[topic].chant(riddle))
        assert (len(exercise["solved"]["chant"]), exercise["repeats"] % beats) == (beats, 0)
        assert exercise["ends"] - exercise["starts"] == pytest.approx(20)
        assert exercise["repeats"] <= 16


def test_each_child_begins_at_their_own_step_and_keeps_the_one_that_they_reach(lesson, school_class):
    first = lesson(topic="bonds", age=6, school_class=school_class.pk)
    ola, jan = begin(first, "Ola", "Jan")
    assert (solve(first, ola, "-"), solve(first, jan, "+++", pawn=1)) == ([3], [1, 1, 1])
    first.teacher.order("end")
    assert kept() == {"Ola": {"bonds": 2}, "Jan": {"bonds": 2}}
    assert list(Result.objects.order_by("pawn").values_list("riddles_tried", "riddles_right")) == [
        (1, 0),
        (3, 3),
    ]
    second = lesson(topic="bonds", age=6, school_class=school_class.pk)
    begin(second, "Zosia")
    latecomer = second.join("Jan")
    assert solve(second, latecomer, "+", pawn=1) == [2]


def test_a_seat_that_passes_to_another_child_takes_that_childs_step(lesson, school_class):
    room = lesson(topic="bonds", school_class=school_class.pk)
    [tablet] = begin(room, "Ola")
    assert solve(room, tablet, "-") == [3]
    room.teacher.order("rename", pawn=tablet.pawn, name="Jan")
    room.teacher.order("end")
    assert kept() == {"Ola": {"bonds": 3}, "Jan": {}}, "whoever tapped was not Ola"


def test_children_who_swap_each_get_their_own_step(lesson, school_class):
    room = lesson(topic="bonds", school_class=school_class.pk)
    jan, ola = begin(room, "Ola", "Jan")
    assert (solve(room, jan, "-"), solve(room, ola, "+", pawn=1)) == ([3], [1])
    room.teacher.order("rename", pawn=jan.pawn, name="Jan")
    assert (solve(room, jan, "+"), solve(room, ola, "+", pawn=1)) == ([1], [3])


def test_a_step_that_the_teacher_sets_is_used_at_once_and_is_not_overwritten(lesson, school_class):
    room = lesson(topic="bonds", school_class=school_class.pk)
    ola, jan = begin(room, "Ola", "Jan")
    solve(room, ola, "+")
    solve(room, jan, "-", pawn=1)
    ListedPupil.objects.update(steps={"bonds": 2})
    assert solve(room, ola, "-") == [2]
    room.teacher.order("end")
    assert kept() == {"Ola": {"bonds": 1}, "Jan": {"bonds": 2}}


def test_the_dashboard_names_a_child_who_has_missed_three_in_a_row(lesson):
    room = lesson(topic="bonds")
    [ola] = begin(room, "Ola")
    needs = []
    for mark in "---+":
        solve(room, ola, mark)
        ola.send("ping")
        needs.append(room.teacher.view["pawns"][0]["need"])
    assert needs == [None, None, "missing", None]


def test_a_break_can_have_a_topic(client):
    def calls(query):
        return client.get(f"/break/{query}").context["forms"]["usual"]

    assert [call["riddle"] for call in calls("")] == [None] * 3
    for call in calls("?topic=bonds&age=7"):
        assert call["riddle"]["is_for_room"]
        assert call["exercise"]["solved"]["pose"] < len(call["riddle"]["choices"]) <= 3
        assert call["asks_until"] < call["exercise"]["starts"]
    assert (
        "Select a valid choice" in client.get("/break/?topic=own-1", headers={"accept-language": "en"}).text
    )
