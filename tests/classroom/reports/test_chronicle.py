"""The class's page and a child's page, which are drawn from stored results."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.models import Game, Result
from classroom.reports import chronicle
from game.state import Effort
from tests.classroom.desk import add_class, exercise, finish


@pytest.fixture
def saved(owner):
    return add_class(owner, "Jan", "Iga", "Ola")


@pytest.fixture
def page(owner, saved):
    return lambda: owner.get(f"/classes/{saved.pk}/")


@pytest.fixture
def play(lesson, saved, clock):
    """Return a function that plays a lesson, in which each pawn moves for these minutes, half together."""

    def play(minutes, **choices):
        clock.advance(60)
        room = lesson(school_class=saved.pk, **choices)
        room.start(*minutes)
        for pawn, moved in enumerate(minutes.values()):
            room.arrange(pawn, effort=Effort(confirmed=1, seconds=moved * 30, led_seconds=moved * 30))
        room.teacher.order("end")
        return room

    return play


def table(page):
    return {line.child.name: [*line.recent, line.minutes] for line in page.context["chronicle"].lines}


def test_every_child_of_a_team_counts_and_goes_on_counting_once_their_name_is_deleted(
    play, page, owner, saved
):
    play({"Jan, Iga": 4, "Ola": 2}, preset="teams")
    for _ in range(2):
        totals = page().context["chronicle"]
        assert (totals.lessons, totals.confirmed_minutes, totals.led_minutes) == (1, 5, 5)
        assert "3 players" in page().text
        owner.post(f"/listed/{saved.pupils.first().pk}/delete/")


def test_a_rehearsal_adds_no_lesson_minutes_or_castle(lesson, saved, page):
    room = lesson(school_class=saved.pk)
    room.teacher.order("add_practice")
    room.teacher.order("start")
    room.wait(180)
    finish(room)
    totals = page().context["chronicle"]
    assert (totals.lessons, totals.minutes, totals.led_minutes, totals.castles) == (0, 0, 0, [])
    assert "rehearsal" in page().text
    summary = room.client.get(f"/sessions/{room.pk}/summary/")
    assert (len(summary.context["summary"].rows), "This is a rehearsal" in summary.text) == (1, True)


def test_practice_and_removed_pawns_are_not_players(lesson, saved, page, owner):
    room = lesson(school_class=saved.pk)
    room.teacher.order("add_practice")
    *_, guest = room.start("Jan", "Iga", "Ewa", "Tom")
    room.teacher.order("remove", pawn=guest.pawn)
    assert "3 players" in page().text
    room.teacher.order("end")
    assert "3 players" in page().text
    assert "3 players" in owner.get("/sessions/").text


def test_a_team_that_nobody_was_dealt_into_is_no_player_and_gets_no_diploma(lesson, saved, page, owner):
    room = lesson(school_class=saved.pk)
    for order in ("whiteboard", "start", "end"):
        room.teacher.order(order)
    assert (room.session.pawns.count(), "3 players" in page().text) == (4, True)
    assert len(owner.get(f"/sessions/{room.pk}/diplomas/").context["diplomas"]) == 3


def test_the_table_has_each_childs_minutes_in_each_lesson_newest_first(play, page):
    play({"Jan": 4, "Iga": 0, "Tom": 8})
    play({"Jan": 2})
    assert table(page()) == {"Jan": [2, 4, 6], "Iga": [None, 0, 0], "Ola": [None, None, 0]}


def test_lessons_that_the_table_leaves_out_are_in_its_totals_and_on_the_childs_page(
    play, page, owner, saved, monkeypatch
):
    monkeypatch.setattr(chronicle, "LESSONS_IN_THE_TABLE", 1)
    first, _without_jan, last = play({"Jan": 4}), play({"Iga": 1}), play({"Jan, Iga, Ola": 2}, preset="teams")
    assert (table(page())["Jan"], "Older lessons" in page().text) == ([2, 6], True)
    results = owner.get(f"/listed/{saved.pupils.first().pk}/").context["results"]
    assert [(each.pawn.session_id, each.minutes) for each in results] == [(last.pk, 1), (first.pk, 2)]


def test_a_continued_game_replaces_its_results(lesson, saved, page, owner):
    room = lesson(school_class=saved.pk, preset="tables", printed=True)
    jan, iga = room.start("Jan", "Iga")
    igas_pawn = iga.pawn
    exercise(room, 0, jan)
    room.teacher.order("stop")
    assert page().context["chronicle"].confirmed_minutes * 60 == 10

    owner.post(f"/sessions/{room.pk}/continue/")
    jan = room.join("Jan").claim()
    room.teacher.order("remove", pawn=igas_pawn)
    room.teacher.order("resume")
    exercise(room, 0, jan)
    assert owner.get(f"/sessions/{room.pk}/summary/").context["summary"].confirmed == 2
    assert table(page())["Iga"] == [None, 0]
    room.teacher.order("end")
    totals = page().context["chronicle"]
    assert (totals.lessons, totals.confirmed_minutes * 60, Result.objects.get().confirmed) == (1, 20, 2)


def test_the_classs_page_reads_no_game_and_takes_as_many_queries_for_any_number_of_lessons(play, page):
    def queries():
        with CaptureQueriesContext(connection) as asked:
            page()
        return [query["sql"] for query in asked]

    play({"Jan": 1})
    few = queries()
    for preset in ("class", "teams", "tables"):
        play({"Jan": 1, "Iga": 1, "Tom": 1}, preset=preset)
    assert len(queries()) == len(few)
    assert not [query for query in queries() if "classroom_game" in query]


@pytest.mark.parametrize("damage", [{}, [], {"format": 1, "pawns": [7]}])
def test_an_unreadable_game_breaks_no_page(play, lesson, saved, page, owner, damage):
    ended, still_open = play({"Jan": 4}, preset="tables", printed=True), lesson(school_class=saved.pk)
    still_open.start("Jan")
    Game.objects.update(stored_state=damage)
    assert table(page())["Jan"] == [4, 4]
    for room, is_whole in ((ended, True), (still_open, False)):
        summary = owner.get(f"/sessions/{room.pk}/summary/").text
        assert ("cannot be read" not in summary, "Continue" in summary) == (is_whole, False)
        for path in ("diplomas/", "export.csv", "delete/"):
            assert owner.get(f"/sessions/{room.pk}/{path}").status_code == 200
        assert owner.post(f"/sessions/{room.pk}/delete/").url == "/sessions/"
