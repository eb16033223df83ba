"""The term report and the pages for parents, against what was tapped."""

from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.models import Pupil, Result
from classroom.reports.term import usual_period
from game.riddles.topics import TOPICS
from game.state import Effort
from tests.classroom.desk import add_class
from tests.classroom.riddles import add_set, begin, solve

STEPS = TOPICS["bonds"].steps


@pytest.fixture
def saved(owner):
    return add_class(owner, "Ola", "Jan", "Kunegunda")


@pytest.fixture
def play(lesson, saved):
    """Return a function that plays and ends a lesson, in which each pawn moves for three minutes."""

    def play(marks, **choices):
        room = lesson(**{"school_class": saved.pk, "topic": "bonds"} | choices)
        if room.session.has_teams and "Kunegunda" not in str(marks):  # Or she would be dealt into a team.
            room.teacher.order("absent", pupil=room.child("Kunegunda")["id"])
        for pawn, tablet in enumerate(begin(room, *marks)):
            solve(room, tablet, list(marks.values())[pawn], pawn)
            room.arrange(pawn, effort=Effort(seconds=120, led_seconds=60))
        room.teacher.order("end")
        return room

    return play


def term(owner, saved, **query):
    return owner.get(f"/classes/{saved.pk}/term/", query)


def pages(owner, saved, **query):
    found = owner.get(f"/classes/{saved.pk}/parents/", query).context["pages"]
    return {page.child.name: page for page in found}


def test_the_report_adds_up_what_was_tapped_alone_in_a_team_and_with_the_room(owner, saved, play):
    play({"Ola": "+++", "Jan": "-"})
    play({"Ola": "+-+"})
    play({"Ola, Jan": "++"}, preset="teams")
    play({"Ola": "+", "Jan": ""}, preset="tables")
    play({"Jan": "+"}, topic=f"own-{add_set(owner).pk}")
    play({"Jan": ""}, topic="")
    page = term(owner, saved)
    report = page.context["term"]
    assert (len(report.lessons), report.moved_minutes) == (6, (12 + 15) / 2)
    assert report.topics == [("Number bonds", 4), ("<b>Rivers</b>", 1)]
    assert "<b>Rivers" not in page.text
    assert [(each.lessons, each.moved_minutes) for each in report.records] == [(4, 12), (5, 15), (0, 0)]
    assert [
        [(t.topic, t.tried, t.right, t.team_tried, t.team_right, t.with_class, t.step) for t in each.topics]
        for each in report.records
    ] == [
        [("bonds", 6, 5, 2, 2, 1, 1)],
        [("bonds", 1, 0, 2, 2, 1, 1), ("own", 1, 1, 0, 0, 0, None)],
        [],
    ]
    ola = pages(owner, saved)["Ola"]
    assert ola.opening == [
        "Ola has taken part in 4 lessons with Rycerze.",
        "That makes about 12 minutes of movement.",
        "4 lessons ended with a knight’s crown.",
    ]
    assert ola.topics[0][1] == [
        "The child took on 6 riddles.",
        "5 answers were right at the first try.",
        "The child’s team took on 2 riddles.",
        "2 answers were right at the first try.",
        "The class answered 1 riddle together.",
        f"Next to practise: {STEPS[0]}.",
    ]
    assert "takes the child’s word" in ola.notes[0]
    assert "Rivers" not in owner.get(f"/classes/{saved.pk}/parents/").text


def test_parents_are_told_the_minutes_that_the_report_shows(owner, saved, play):
    play({"Ola": ""})
    Result.objects.update(seconds=150, led_seconds=0)
    assert "· 3 min moved" in term(owner, saved).text
    assert "That makes about 3 minutes of movement." in pages(owner, saved)["Ola"].opening


def test_a_child_who_has_not_played_gets_one_sentence(owner, saved, play):
    play({"Ola": "+"})
    page = pages(owner, saved)["Kunegunda"]
    assert (len(page.opening), page.topics, page.notes, page.has_played) == (1, [], [], False)


def test_a_page_is_in_its_childs_language_or_else_the_classs(owner, saved, play):
    saved.pupils.filter(name="Jan").update(language="uk")
    play({"Ola": "+", "Jan": "+"}, language="pl")
    assert [page.opening[0] for page in pages(owner, saved).values()][:2] == [
        "Ola ma za sobą 1 lekcję z grą „Rycerze”.",
        "Jan має за плечима 1 урок із грою «Rycerze».",
    ]
    assert {page.language for page in pages(owner, saved, language="en").values()} == {"en"}


@pytest.mark.parametrize(
    ("count", "polish", "ukrainian"),
    [
        (1, "padła 1 dobra odpowiedź", "1 правильна відповідь"),
        (3, "padły 3 dobre odpowiedzi", "3 правильні відповіді"),
        (12, "padło 12 dobrych odpowiedzi", "12 правильних відповідей"),
        (21, "padło 21 dobrych odpowiedzi", "21 правильна відповідь"),
        (0, "jeszcze się nie udało", "поки не вдалося"),
    ],
)
def test_plurals_follow_each_language(owner, saved, play, count, polish, ukrainian):
    play({"Ola": "+"})
    Result.objects.update(riddles_tried=30, riddles_right=count)
    for language, words in (("pl", polish), ("uk", ukrainian)):
        assert words in pages(owner, saved, language=language)["Ola"].topics[0][1][1]


def test_the_period_has_both_its_days_and_the_step_as_it_was_then(owner, saved, play):
    for day, marks in ((1, "+"), (2, "+"), (3, "+++"), (4, "-")):
        room = play({"Ola": marks})
        saved.sessions.filter(pk=room.pk).update(created_at=datetime(2026, 3, day, 13, tzinfo=UTC))
    [bonds] = term(owner, saved, since="2026-03-02", until="2026-03-03").context["term"].records[0].topics
    assert (bonds.tried, bonds.step) == (4, 2)


@pytest.mark.parametrize("query", [{"since": "soon"}, {"since": "2027-03-02", "until": "2027-03-01"}])
@pytest.mark.parametrize("name", ["term", "parents"])
def test_a_period_that_is_none_gets_an_error_and_no_report(owner, saved, name, query):
    page = owner.get(f"/classes/{saved.pk}/{name}/", query)
    assert (page.context["term"], 'class="errorlist"' in page.text) == (None, True)


@pytest.mark.parametrize(
    ("played", "today", "since"),
    [
        (date(2027, 1, 20), date(2027, 2, 3), date(2026, 9, 1)),
        (date(2027, 2, 2), date(2027, 7, 3), date(2027, 2, 1)),
        (None, date(2027, 10, 3), date(2027, 9, 1)),
    ],
)
def test_the_usual_period_is_the_term_of_the_latest_lesson(saved, play, played, today, since):
    if played:
        play({"Ola": ""})
        saved.sessions.update(created_at=datetime(played.year, played.month, played.day, tzinfo=UTC))
    assert usual_period(saved, today) == (since, today)


def test_a_deleted_child_is_on_no_page(owner, saved, play):
    room = play({"Ola": "+", "Kunegunda": "+++++"})
    owner.post(f"/listed/{saved.pupils.get(name='Kunegunda').pk}/delete/")
    for path in ("term/", "parents/", "steps/bonds/"):
        assert "Kunegunda" not in owner.get(f"/classes/{saved.pk}/{path}").text
    assert "Kunegunda" not in owner.get(f"/sessions/{room.pk}/summary/").text
    assert [t.tried for each in term(owner, saved).context["term"].records for t in each.topics] == [1]


def test_a_lesson_whose_names_have_expired_is_not_dropped_in_silence(owner, saved, play):
    old, _new = play({"Ola": "+"}), play({"Ola": "+"})
    assert 'id="without-names"' not in term(owner, saved).text
    Pupil.objects.filter(session=old.pk).delete()
    for name in ("term", "parents"):
        assert "1 lesson is in no child’s figures" in owner.get(f"/classes/{saved.pk}/{name}/").text


def test_there_is_no_average_child_once_no_listed_child_has_played(owner, saved, play):
    play({"Ola": "+"})
    Pupil.objects.all().delete()
    assert '<dd id="moved">–</dd>' in term(owner, saved).text


@pytest.mark.parametrize("name", ["term", "parents"])
def test_a_lesson_that_has_not_ended_is_not_left_out_in_silence(owner, saved, lesson, name):
    def is_told(**period):
        return "has not ended yet" in owner.get(f"/classes/{saved.pk}/{name}/", period).text

    room = lesson(school_class=saved.pk)
    assert not is_told()
    room.start("Ola")
    assert (is_told(), is_told(since="2020-01-01", until="2020-01-02")) == (True, False)
    room.teacher.order("end")
    assert not is_told()


def test_more_lessons_and_children_take_no_more_queries(owner, saved, play):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for path in ("term/", "parents/", "steps/bonds/"):
                assert owner.get(f"/classes/{saved.pk}/{path}").status_code == 200
        return len(made)

    play({"Ola": "+"})
    queries()  # The first request of a day also renews the log-in.
    few = queries()
    saved.pupils.create(name="Ewa")
    play({"Ola, Jan": "+", "Ewa": "-"}, preset="teams")
    play({"Jan": "+", "Kunegunda": "+"}, topic=f"own-{add_set(owner).pk}")
    assert queries() == few
