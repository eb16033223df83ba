"""Choosing what a lesson practises, and the topics' lesson plans."""

import pytest
from django.test import Client
from django.utils.html import escape

from classroom.models import Session
from game.presets import MINUTES, Preset
from game.riddles.topics import TOPICS
from game.simulation.estimates import estimate
from tests.classroom.desk import add_class
from tests.classroom.riddles import add_set
from tests.support.clients import CHOICES


def chosen(session):
    return session.topic, session.question_set, session.age


def planned(client, **answers):
    return client.get("/sessions/new/plan/", CHOICES | answers)


def test_a_form_that_names_no_topic_or_age_does_not_take_the_last_lessons(lesson):
    lesson(topic="bonds", age=7)
    room = lesson()
    room.start("Zosia")
    assert (chosen(room.session), room.state().setup.practice) == (("", None, None), None)


def test_the_topic_and_age_reach_the_game_and_are_the_next_forms_defaults(lesson, owner):
    room = lesson(topic="bonds", age=7)
    room.start("Zosia")
    practice = room.state().setup.practice
    assert (practice.topic, practice.first_step) == ("bonds", TOPICS["bonds"].first_steps[7])
    form = owner.get("/sessions/new/").context["form"]
    assert (form["topic"].value(), form["age"].value()) == ("bonds", 7)
    assert 'id="topic">Number bonds<' in owner.get(f"/sessions/{room.pk}/").text


def test_the_form_offers_every_topic_and_only_the_teachers_own_sets(owner, outsider):
    own, other = add_set(owner), add_set(outsider, "Secret")
    page = owner.get("/sessions/new/")
    offered = [option.data["value"] for option in page.context["form"]["topic"]]
    assert sorted(offered) == sorted(["", *TOPICS, f"own-{own.pk}"])
    assert "<b>Rivers" not in page.text
    assert planned(owner, topic=f"own-{other.pk}").context["sample"] is None
    refused = owner.post("/sessions/new/", CHOICES | {"topic": f"own-{other.pk}"})
    assert list(refused.context["form"].errors) == ["topic"]


@pytest.mark.parametrize(
    ("answers", "field"),
    [
        ({"topic": "own"}, "topic"),
        ({"topic": "chess"}, "topic"),
        ({"age": 10}, "age"),
        ({"topic": "bonds", "preset": "tables", "printed": "on"}, "topic"),
    ],
)
def test_a_choice_that_cannot_be_played_is_refused(owner, answers, field):
    assert list(owner.post("/sessions/new/", CHOICES | answers).context["form"].errors) == [field]
    assert not Session.objects.exists()


def test_play_again_shows_and_keeps_a_set_until_it_is_deleted(lesson, owner):
    saved, questions = add_class(owner, "Zosia"), add_set(owner)
    lesson(school_class=saved.pk, topic=f"own-{questions.pk}", age=8).teacher.order("end")
    label = '<span class="topic">&lt;b&gt;Rivers&lt;/b&gt;</span>'
    assert [label in owner.get(page).text for page in ("/sessions/", f"/classes/{saved.pk}/")] == [True, True]
    assert owner.get("/sessions/new/").context["form"]["topic"].value() == f"own-{questions.pk}"
    owner.post(f"/classes/{saved.pk}/again/")
    assert [chosen(each) for each in saved.sessions.all()] == [("own", questions, 8)] * 2

    saved.sessions.update(status="ended")
    questions.delete()
    assert 'class="topic"' not in owner.get("/sessions/").text
    owner.post(f"/classes/{saved.pk}/again/")
    assert chosen(saved.sessions.first()) == ("", None, 8)


def test_the_sample_follows_the_topic_and_the_age_whatever_else_is_wrong(owner):
    young, older = (planned(owner, topic="bonds", age=age, children="") for age in ("", 7))
    assert [page.context["sample"].step for page in (young, older)] == [1, TOPICS["bonds"].first_steps[7]]
    assert young.context["sample"].riddle != older.context["sample"].riddle
    assert 'href="/topics/bonds/?minutes=25&amp;language=en"' in older.text
    assert "riddle-card" not in planned(owner).text


def test_the_forecast_counts_the_time_that_riddles_take(owner):
    plans = (planned(owner, topic=topic, minutes=35).context["plan"] for topic in ("", "bonds"))
    plain, with_topic = (plan.estimate for plan in plans)
    assert with_topic == estimate(Preset.CLASS, 25, 35, has_topic=True) != plain


def test_a_sets_sample_is_one_of_its_questions_as_text(owner):
    page = planned(owner, topic=f"own-{add_set(owner).pk}")
    riddle = page.context["sample"].riddle
    assert riddle["question"]["words"] == "</script>Longest?"
    assert sorted(choice["words"] for choice in riddle["choices"]) == ["=1+1", "Odra", "Wisła"]
    assert page.text.count("</script>") == 1


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_each_topic_has_a_lesson_plan_that_anyone_can_read(topic):
    english = Client(headers={"accept-language": "en"})
    assert f'href="/topics/{topic.key}/"' in english.get("/topics/").text
    page = english.get(f"/topics/{topic.key}/")
    for text in (*topic.aims, topic.area, topic.register_line, "Physical education"):
        assert escape(text) in page.text
    assert [sample.practises for sample in page.context["plan"].samples] == list(topic.steps)


@pytest.mark.parametrize("minutes", MINUTES)
def test_the_course_gives_the_game_its_minutes_and_fits_a_school_lesson(minutes):
    _joining, *game, review = Client().get(f"/topics/bonds/?minutes={minutes}").context["plan"].course
    assert game[-1].ends - game[0].begins == minutes
    assert review.ends <= 45


@pytest.mark.parametrize(("path", "status"), [("own/", 404), ("bonds/?minutes=7", 400)])
def test_there_is_no_plan_for_an_unknown_topic_or_length(path, status):
    assert Client().get(f"/topics/{path}").status_code == status
