"""What the summary and the export say of riddles, against what was tapped."""

import pytest

from classroom.models import LessonQuestions
from classroom.screens.riddles import illustration
from game.phases import Riddling
from game.riddles.practice import Practice
from game.riddles.topics import TOPICS
from tests.classroom.desk import add_class, exported, report
from tests.classroom.riddles import add_set, begin, reach_a_gate, solve

BONDS = TOPICS["bonds"]


def ask(room, tablet, pawn, riddle, choice):
    """Put a riddle to a pawn, in an order of its own, and tap the choice with this text."""
    reach_a_gate(room, tablet, pawn)
    shuffled = riddle.shuffled(Practice("bonds").generator(pawn))
    room.arrange(pawn, phase=Riddling(shuffled))
    assert "refused" not in tablet.tap("answer", choice=shuffled.choices.index(choice))


def wrong_choices(riddle):
    return [choice for choice in riddle.choices if choice != riddle.answer]


def test_the_hardest_riddles_come_from_the_childrens_first_tries(lesson):
    room = lesson(topic="bonds")
    tablets = begin(room, "Ola", "Jan", "Ewa", "Kuba", "Gone")
    easy, middling, hard = (Practice("bonds").draw(2, "test", number) for number in range(3))
    rare, common, *_ = wrong_choices(hard)
    for pawn, choice in enumerate([rare, common, common, hard.answer, rare]):
        ask(room, tablets[pawn], pawn, easy, easy.answer)
        ask(room, tablets[pawn], pawn, middling, middling.answer if pawn else wrong_choices(middling)[0])
        ask(room, tablets[pawn], pawn, hard, choice)
    room.teacher.order("remove", pawn=tablets[4].pawn)
    room.wait(5)
    second_try = room.state().pawns[1].phase.riddle.choices.index(rare)
    assert "refused" not in tablets[1].tap("answer", choice=second_try)

    page = report(room)
    first, second = page.context["summary"].hardest
    assert (first.missed, first.tried, first.times_wrong, second.missed, second.tried) == (3, 4, 2, 1, 4)
    assert first.riddle["question"] == illustration(BONDS.question(hard))
    assert first.wrong_answer == illustration(BONDS.choice(hard, common))
    assert first.right_answer == illustration(BONDS.choice(hard, hard.answer))
    assert first.hint == illustration(BONDS.hint(hard, common))
    assert "First tries missed: 3 of 4" in page.text


def test_a_practice_pupils_answers_are_left_out(lesson):
    room = lesson(topic="bonds")
    ola, stand_in = begin(room, "Ola", "")
    solve(room, ola, "+")
    solve(room, stand_in, "--", pawn=1)
    assert report(room).context["summary"].hardest
    room.session.pawns.filter(pk=stand_in.pawn).update(is_practice=True)
    page = report(room)
    assert (page.context["summary"].riddles_tried, page.context["summary"].hardest) == (1, [])
    assert report(room, "hardest/").url == f"/sessions/{room.pk}/summary/"


def test_each_child_has_their_tries_and_step_in_the_summary_and_the_export(lesson):
    room = lesson(topic="bonds")
    ola, jan, nameless, _idle = begin(room, "Ola", "Jan", "", "Ewa")
    solve(room, ola, "++++")
    solve(room, jan, "-+", pawn=1)
    solve(room, nameless, "+", pawn=2)
    for _open_and_ended in range(2):
        assert [list(row.values())[9:] for row in exported(room)] == [
            ["Number bonds", "4", "4", "Pupil", "2", "0"],
            ["Number bonds", "2", "1", "Pupil", "1", "0"],
            ["Number bonds", "1", "1", "Pupil", "1", "0"],
            ["Number bonds", "0", "0", "", "", "0"],
        ]
        text = report(room).text
        assert f"2. {BONDS.steps[1].capitalize()}" in text
        assert ("Practised: Number bonds" in text, "guesses" in text, "master" in text) == (True, True, False)
        room.teacher.refusal("end")


def test_a_lesson_with_a_topic_keeps_the_columns_of_one_without(lesson):
    plain, with_topic = lesson(), lesson(topic="bonds")
    for room in (plain, with_topic):
        room.start("Ola")
    assert list(exported(with_topic)[0])[:9] == list(exported(plain)[0])
    assert 'id="riddles"' not in report(plain).text


def test_a_teams_riddles_are_the_teams_and_each_member_has_their_own_step(lesson, owner):
    saved = add_class(owner, "Ola", "Jan")
    saved.pupils.filter(name="Ola").update(steps={"bonds": 3})
    room = lesson(preset="teams", topic="bonds", school_class=saved.pk)
    [team] = begin(room, "Ola, Jan")
    assert solve(room, team, "+") == [3]
    columns = ("Pupil", "Riddles tried", "Answered by", "Step reached")
    assert [[row[each] for each in columns] for row in exported(room)] == [
        ["Ola", "1", "Team", "3"],
        ["Jan", "1", "Team", ""],
    ]
    assert "The team’s riddles" in report(room).text


@pytest.mark.parametrize(
    ("preset", "names", "has_answered"),
    [
        ("class", ["Ola", "Jan"], [True, False]),
        ("teams", ["Ola, Jan"], [True, False]),
        ("tables", ["Ola", "Jan"], [False, False]),
    ],
)
def test_only_a_child_who_answered_has_reached_a_step(lesson, owner, preset, names, has_answered):
    saved = add_class(owner, "Ola", "Jan")
    saved.pupils.update(steps={"bonds": 3})
    room = lesson(preset=preset, topic="bonds", school_class=saved.pk)
    solve(room, begin(room, *names)[0], "+")
    room.teacher.order("end")
    assert [bool(row["Step reached"]) for row in exported(room)] == has_answered
    for page in (
        f"/sessions/{room.pk}/summary/",
        *(f"/classes/{saved.pk}/{each}/" for each in ("term", "parents")),
    ):
        assert owner.get(page).text.lower().count(BONDS.steps[2].lower()) == sum(has_answered)


def test_in_turns_the_rooms_misses_are_shown_and_no_child_is_scored(lesson):
    room = lesson(preset="tables", topic="bonds")
    ola, _jan = begin(room, "Ola", "Jan")
    solve(room, ola, "-")
    page = report(room)
    assert [(each.missed, each.tried) for each in page.context["summary"].hardest] == [(1, 1)]
    assert "The class answered 1 riddle together." in page.text
    assert "Right at the first try" not in page.text


def test_the_page_for_the_classroom_screen_is_in_the_childrens_language_and_names_nobody(lesson, owner):
    room = lesson(topic="bonds", language="uk", school_class=add_class(owner, "Kunegunda", name="Motylki").pk)
    solve(room, *begin(room, "Kunegunda"), "-")
    page = report(room, "hardest/")
    assert ('<html lang="uk"' in page.text, len(page.context["riddles"])) == (True, 1)
    assert "Kunegunda" not in page.text
    assert "Motylki" not in page.text


@pytest.mark.parametrize("name", ["=1+1", "maj 2027", "<b>Rivers</b>"])
def test_her_own_questions_stay_text_and_may_be_gone(lesson, owner, name):
    room = lesson(topic=f"own-{add_set(owner, name).pk}")
    solve(room, *begin(room, "Ola"), "-")
    room.teacher.order("end")
    [row] = exported(room)
    assert (row["Topic"], row["Step reached"]) == (f"The teacher’s own questions: {name}", "")
    for page in (report(room), report(room, "hardest/")):
        assert "Longest?" in page.text
        assert "</script>Longest" not in page.text
        assert "<b>Rivers" not in page.text

    LessonQuestions.objects.all().delete()
    page = report(room, "hardest/")
    assert page.url == f"/sessions/{room.pk}/summary/"
    assert 'id="questions-gone"' in report(room).text
    assert exported(room)[0]["Riddles tried"] == "1"


def test_a_damaged_answer_in_the_log_leaves_the_figures(lesson):
    room = lesson(topic="bonds")
    solve(room, *begin(room, "Ola"), "-")
    entry = room.session.log.last()
    entry.events[0]["choice"] = 9
    entry.save()
    summary = report(room).context["summary"]
    assert (summary.has_whole_log, summary.hardest, summary.riddles_tried) == (False, [], 1)
