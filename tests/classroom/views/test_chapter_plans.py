"""The index of the chapters, and each chapter's plan."""

import pytest
from django.test import Client
from django.utils.html import escape

from game.chapters import CHAPTERS
from game.presets import MINUTES


def test_the_teachers_first_page_and_new_session_form_lead_to_every_plan(owner):
    for page in ("/sessions/", "/sessions/new/"):
        assert 'href="/chapters/"' in owner.get(page).text
    index = owner.get("/chapters/").text
    assert [key for key in CHAPTERS if f'href="/chapters/{key}/"' not in index] == []


@pytest.mark.parametrize("chapter", CHAPTERS.values(), ids=CHAPTERS)
def test_a_plan_has_the_legend_the_vote_and_only_its_own_twists(chapter):
    page = Client(headers={"accept-language": "en"}).get(f"/chapters/{chapter.key}/").text
    for paragraph in chapter.legend.split("\n\n"):
        assert f"<p>{escape(paragraph)}</p>" in page
    for text in (chapter.building, chapter.vote.question, *chapter.vote.options, *chapter.questions):
        assert escape(text) in page
    explained = [words in page for words in ("Things to find", "wanders about", "is barred")]
    assert explained == [chapter.has_finds, chapter.has_wanderer, bool(chapter.barred)]


def test_a_plan_is_in_the_teachers_language():
    page = Client(headers={"accept-language": "pl"}).get("/chapters/dragon/").text
    assert "<p>Za czasów króla Kraka" in page
    assert [text for text in CHAPTERS["dragon"].texts if escape(text) in page] == []


@pytest.mark.parametrize("minutes", MINUTES)
def test_the_course_gives_the_game_its_minutes_and_fits_a_school_lesson(minutes):
    _legend, _joining, *game, talk = (
        Client().get(f"/chapters/eagle/?minutes={minutes}").context["plan"].course
    )
    assert game[-1].ends - game[0].begins == minutes
    assert talk.ends <= 45


@pytest.mark.parametrize(("path", "status"), [("atlantis/", 404), ("eagle/?minutes=7", 400)])
def test_there_is_no_plan_for_an_unknown_chapter_or_length(path, status):
    assert Client().get(f"/chapters/{path}").status_code == status
