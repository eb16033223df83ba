"""Keeping a set of questions, and deleting its text from every lesson."""

from datetime import timedelta
from io import BytesIO

import pytest
from openpyxl import load_workbook

from classroom.commands import deletion
from classroom.commands.expiry import expire_names
from classroom.imports.questions import read_questions
from classroom.models import LessonQuestions, Pupil, QuestionSet, Session
from classroom.store import reading
from game.phases import Riddling
from game.riddles.own import OWN, Question
from game.riddles.riddle import Riddle

FORM = {
    "name": "<b>Birds",
    "question": ["<b>Who hoots?", "", "=1+1"],
    "right": ["owl", " ", "2\r\ntwo"],
    "wrong": ["</textarea><b>hen\r\n\r\nduck", "", "-3"],
}
QUESTIONS = (
    Question("<b>Who hoots?", ("owl",), ("</textarea><b>hen", "duck")),
    Question("=1+1", ("2", "two"), ("-3",)),
)


@pytest.fixture
def birds(owner):
    assert owner.post("/questions/new/", FORM).url == "/questions/"
    return QuestionSet.objects.get()


@pytest.fixture
def room(lesson, birds):
    """A running lesson on the set, in which Ola has its first question before her."""
    room = lesson(topic=f"own-{birds.pk}")
    [room.ola] = room.start("Ola")
    room.sit_out_stage()
    room.arrange(0, at="coal_mine", phase=Riddling(Riddle.of(OWN, 1, 0, [1, 2], numbers=[0])))
    assert "hoots" in str(room.ola.view)
    return room


def test_a_double_click_saves_one_set_and_another_needs_its_own_name(owner, birds):
    assert owner.post("/questions/new/", FORM).url == "/questions/"
    assert "name" in owner.post("/questions/new/", FORM | {"right": ["a", "", "b"]}).context["form"].errors
    assert QuestionSet.objects.get().questions == QUESTIONS


def test_a_faulty_question_is_marked_and_nothing_typed_is_lost(owner, birds):
    page = owner.post(f"/questions/{birds.pk}/", FORM | {"right": ["", "", "2"]})
    assert [entry.problem for entry in page.context["form"].entries] == ["no_right", None]
    assert ("duck" in page.text, QuestionSet.objects.get().questions) == (True, QUESTIONS)
    assert owner.post("/questions/new/", {"name": "Empty"}).context["form"].non_field_errors()


def test_a_refusal_names_the_true_cause_and_no_other(owner):
    page = owner.post("/questions/read/", {"text": "Ile to 2+2?;4;4;5"}).text
    assert "Row 1: The same answer is both right and wrong." in page
    assert "needs a question" not in page


def test_the_largest_set_is_saved_and_a_larger_one_is_not(owner):
    def post(count):
        rows = {"question": range(count), "right": ["a"] * count, "wrong": ["b\nc\nd"] * count}
        return owner.post("/questions/new/", {"name": count, **rows}).status_code

    assert (post(300), post(301)) == (302, 200)


def test_her_text_stays_text_and_is_hers_alone(owner, outsider, birds):
    pages = [owner.get(f"/questions/{path}") for path in ("", f"{birds.pk}/", f"{birds.pk}/delete/")]
    pages.append(owner.post("/questions/read/", {"text": "<b>Who?;<b>hen;b\n<b>Birds"}))
    for page in pages:
        assert "&lt;b&gt;Birds" in page.text
        assert not any(f"<b>{word}" in page.text for word in ("Birds", "Who", "hen"))
    assert "Birds" not in outsider.get("/questions/").text


def test_the_export_has_no_formula_and_reads_back(owner, birds):
    file = owner.get(f"/questions/{birds.pk}/export.xlsx").content
    assert {cell.data_type for row in load_workbook(BytesIO(file)).active for cell in row if cell.value} == {
        "s"
    }
    assert read_questions(file).questions == QUESTIONS


def test_editing_and_renaming_change_no_running_lesson(owner, birds, room):
    owner.post(f"/questions/{birds.pk}/", {"name": "Fish", "question": "Q?", "right": "a", "wrong": "b"})
    reading._cache.cache_clear()
    assert (QuestionSet.objects.get().name, "hoots" in str(room.ola.view)) == ("Fish", True)


@pytest.mark.parametrize(("order", "is_told"), [("pause", True), ("stop", True), ("end", False)])
def test_the_page_says_that_a_begun_lesson_keeps_its_questions(lesson, owner, birds, order, is_told):
    room, page = lesson(topic=f"own-{birds.pk}", minutes=""), f"/questions/{birds.pk}/"
    assert "as they were" not in owner.get(page).text
    room.start("Ola")
    room.teacher.order(order)
    assert ("as they were" in owner.get(page).text) == is_told


def test_a_deletion_names_each_lesson_that_it_reaches(lesson, owner, birds, room):
    lobby, _other = lesson(topic=f"own-{birds.pk}"), lesson()
    goes = owner.get(f"/questions/{birds.pk}/delete/").context["loss"].goes
    assert [list(item.sessions) for item in goes] == [[], [room.session], [lobby.session]]


def test_after_a_deletion_a_game_plays_on_and_a_lobby_starts_with_no_topic(lesson, owner, birds, room):
    lobby = lesson(topic=f"own-{birds.pk}")
    owner.post(f"/questions/{birds.pk}/delete/")
    lobby.start("Jan")
    assert (room.state().setup.practice, lobby.state().setup.practice, lobby.session.topic) == (
        None,
        None,
        "",
    )
    assert not isinstance(room.state().pawns[0].phase, Riddling)
    assert ("hoots" in str(room.ola.view), LessonQuestions.objects.exists()) == (False, False)


def test_an_ended_lesson_still_opens(owner, birds, room):
    board = room.board()
    room.teacher.order("end")
    owner.post(f"/questions/{birds.pk}/delete/")
    assert "hoots" not in str([room.ola.view, board.view, room.teacher.view])
    for page in ("summary/", "diplomas/", "export.csv"):
        assert owner.get(f"/sessions/{room.pk}/{page}").status_code == 200


@pytest.mark.parametrize("damage", [{"stored_state": []}, {"stored_setup": "{half"}], ids=str)
def test_a_damaged_game_is_no_obstacle(owner, birds, room, damage):
    room.session.games.update(**damage)
    owner.post(f"/questions/{birds.pk}/delete/")
    assert (QuestionSet.objects.count(), LessonQuestions.objects.count()) == (0, 0)


@pytest.mark.parametrize("damage", ["{half", [7], [{"question": "Q?"}]], ids=str)
def test_a_lesson_with_a_damaged_copy_is_ended_and_its_summary_tells(owner, room, caplog, damage):
    assert "refused" not in room.ola.tap("answer", choice=1)
    LessonQuestions.objects.update(stored_questions=damage)
    reading._cache.cache_clear()
    assert room.ola.names == ["Ola"]
    room.teacher.order("end")
    assert f"questions of session {room.pk} are damaged" in caplog.text
    assert 'id="questions-gone"' in owner.get(f"/sessions/{room.pk}/summary/").text


def test_a_lessons_copy_expires_even_if_it_has_no_names(room, clock):
    Pupil.objects.all().delete()
    expire_names()
    assert LessonQuestions.objects.exists()
    Session.objects.update(created_at=clock.now - timedelta(days=366))
    expire_names()
    assert (QuestionSet.objects.count(), LessonQuestions.objects.count()) == (1, 0)
    assert (room.state().setup.practice, "hoots" in str(room.ola.view)) == (None, False)


def test_a_session_takes_its_copy_and_a_teacher_her_sets(lesson, owner, birds, room):
    lesson(topic=f"own-{birds.pk}").start("Jan")
    deletion.delete_session(room.session)
    assert (QuestionSet.objects.count(), LessonQuestions.objects.count()) == (1, 1)
    deletion.delete_teacher(owner.teacher)
    assert (QuestionSet.objects.count(), LessonQuestions.objects.count()) == (0, 0)
