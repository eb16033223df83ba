"""A session's summary."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.reports.chart import MOST_COLUMNS, chart_of
from game.chapters import CHAPTERS
from game.items import KIT, Bag
from game.phases import Exercising
from game.state import Effort
from tests.classroom.desk import add_class, exercise, exported, finish, report
from tests.support.properties import seeded


def test_the_summary_ranks_nobody_and_has_what_each_pupil_confirmed(lesson):
    room = lesson(preset="tables", printed=True, ending="order")
    zosia, antek, ola = room.start("Zosia", "Antek", "<b>Ola</b>")
    for index, (tablet, verb) in enumerate([(zosia, "done"), (antek, "pass")]):
        room.arrange(index, at="coal_mine", phase=Exercising("squats", "coal", count_ends=0, counted=True))
        tablet.tap(verb)
    for index, tablet in ((2, ola), (1, antek)):
        room.wait(60)
        room.arrange(index, has=Bag(dict.fromkeys(KIT, 1)) + Bag(training=-1, points=10))
        tablet.tap("train")

    page = room.client.get(f"/sessions/{room.pk}/", follow=True)
    summary = page.context["summary"]
    assert (summary.minutes, summary.knights, summary.confirmed, summary.passed) == (2, 2, 1, 1)
    assert [
        (row.name, row.result.is_crowned, row.result.confirmed, row.result.passed, row.result.seconds)
        for row in summary.rows
    ] == [("<b>Ola</b>", True, 0, 0, 0), ("Antek", True, 0, 1, 0), ("Zosia", False, 1, 0, 10)]
    assert [(row["Pupil"], row["Cards"], row["Knighted after (min)"]) for row in exported(room)] == [
        ("'<b>Ola</b>", "7", "1,0"),
        ("Antek", "7", "2,0"),
        ("Zosia", "0", ""),
    ]
    assert "<b>Ola" not in page.text


def test_every_member_is_credited_with_a_teams_exercise_and_one_stone_is_laid(lesson):
    room = lesson(preset="teams")
    [team] = room.start("")
    room.teacher.order("members", pawn=team.pawn, members=["Zosia", "Antek"])
    room.sit_out_stage()
    room.arrange(0, at="coal_mine", phase=Exercising("squats", "coal", count_ends=0, counted=True))
    assert team.tap("done")["view"]["table"]["castle"]["laid"] == 1
    summary = report(room).context["summary"]
    assert [(row.name, row.result.confirmed) for row in summary.rows] == [("Antek", 1), ("Zosia", 1)]
    assert (summary.children, summary.confirmed, summary.confirmed_minutes * 60) == (2, 1, 10)
    assert round(sum(column.moved for column in summary.chart.columns) * 60) == 20


def test_the_chart_and_the_passes_come_from_what_was_played(lesson):
    room = lesson()
    zosia, antek = room.start("Zosia", "Antek")
    room.wait(125)
    exercise(room, 0, zosia)
    exercise(room, 1, antek)
    room.wait(60)
    exercise(room, 0, zosia)
    for key in ("squats", "ear", "ear"):
        exercise(room, 1, antek, "pass", key)
    page = report(room)
    summary = page.context["summary"]
    assert [round(column.moved * 60) for column in summary.chart.columns] == [0, 0, 20, 10]
    assert [(e.name, e.passed, e.offered) for e in summary.avoided] == [
        ("Hand to ear", 2, 2),
        ("Slow squats", 1, 4),
    ]
    assert (summary.minutes // 1, summary.confirmed) == (3, 3)


def test_the_headline_has_the_average_childs_minutes_both_confirmed_and_together(lesson):
    room = lesson(preset="teams")
    room.start("Zosia, Antek, Ola", "Jan")
    room.wait(180)
    room.arrange(0, effort=Effort(confirmed=4, seconds=120, led_seconds=60))
    room.arrange(1, effort=Effort(led_seconds=60))
    assert (
        "In 3 min of play a child had 2.5 min of movement on average: "
        "1.5 min confirmed, and 1.0 min together." in report(room).text
    )


def test_a_half_is_rounded_up_in_the_headline_its_parts_and_the_export(lesson):
    room = lesson()
    room.start("Zosia")
    room.arrange(0, effort=Effort(confirmed=1, seconds=15, led_seconds=75))
    assert "1.6 min of movement on average: 0.3 min confirmed, and 1.3 min together." in report(room).text
    [row] = exported(room)
    assert (row["Minutes confirmed"], row["Minutes together"]) == ("0,3", "1,3")


def test_the_lists_of_sessions_the_dashboard_and_the_summary_name_the_legend(lesson, owner):
    saved = add_class(owner, "Zosia")
    room = lesson(school_class=saved.pk, chapter="dragon")
    for page in (
        "/sessions/",
        f"/classes/{saved.pk}/",
        f"/sessions/{room.pk}/",
        f"/sessions/{room.pk}/summary/",
    ):
        assert CHAPTERS["dragon"].title in owner.get(page).text, page


@pytest.mark.parametrize("end", [finish, lambda room: room.teacher.order("end")])
def test_every_child_whom_the_ceremony_crowns_is_a_knight(lesson, end):
    room = lesson(preset="teams")
    room.start("Zosia, Antek", "Jan")
    room.sit_out_stage()
    assert 'id="knights"' not in report(room).text
    end(room)
    assert '<dd id="knights">3</dd>' in report(room).text


@pytest.mark.parametrize(
    "choices", [{"preset": "tables", "printed": True}, {"preset": "tables", "minutes": ""}]
)
def test_a_stopped_games_summary_leads_with_continue_and_crowns_nobody(lesson, choices):
    room = lesson(**choices)
    room.start("Zosia", "Antek")
    room.teacher.order("stop")
    page = report(room).text
    assert page.index('data-action="continue"') < page.index('id="sentence"')
    assert (page.count("button gold"), "Knight" in page) == (1, False)
    assert became(room) == ["journeys bravely through the valley"] * 2


def became(room):
    return re.findall(r'class="became[^>]*>([^<]*)', report(room, "diplomas/").text)


def test_a_name_in_the_summary_leads_to_its_spelling(lesson, owner):
    room = lesson(school_class=add_class(owner, "Zośa").pk)
    room.start("Zośa", "Antk")
    room.teacher.order("end")
    links = {name: link for link, name in re.findall(r'href="([^"]+)" class="name">(\w+)', report(room).text)}
    for wrong, right in (("Zośa", "Zosia"), ("Antk", "Antek")):
        assert owner.post(links[wrong], {"name": right}).url == f"/sessions/{room.pk}/summary/"
    assert [row["Pupil"] for row in exported(room)] == ["Zosia", "Antek"]


@seeded
@given(st.floats(0, 40_000), st.lists(st.tuples(st.floats(0, 1), st.floats(1, 600)), min_size=1))
def test_a_chart_of_any_lesson_loses_nothing_and_stays_in_its_frame(seconds, shares):
    chart = chart_of([(share * seconds, moved) for share, moved in shares], seconds)
    assert sum(column.moved for column in chart.columns) * 60 == pytest.approx(sum(m for _, m in shares))
    assert len(chart.columns) <= MOST_COLUMNS
    assert all(column.y >= 0 and column.x + column.width <= 100 for column in chart.columns)


def test_practice_pupils_and_removed_ones_are_not_the_class(lesson):
    room = lesson()
    room.teacher.order("add_practice")
    zosia, antek = room.start("Zosia", "Antek")
    room.sit_out_stage()
    exercise(room, 1, zosia)
    exercise(room, 2, antek)
    room.teacher.order("remove", pawn=antek.pawn)
    room.arrange(0, at="coal_mine", phase=Exercising("squats", "coal", count_ends=0, counted=True))
    room.wait(5)
    assert [pawn.effort.confirmed for pawn in room.state().pawns] == [1, 1, 1]
    summary = report(room).context["summary"]
    assert (summary.confirmed, round(sum(column.moved for column in summary.chart.columns) * 60)) == (1, 10)
    assert [diploma.row.name for diploma in report(room, "diplomas/").context["diplomas"]] == ["Zosia"]


def test_a_session_that_never_started_has_empty_reports(lesson):
    room = lesson()
    room.join("Zosia")
    room.teacher.order("end")
    assert "No game was played" in report(room).text
    assert "never started" in room.client.get("/sessions/").text
    assert report(room, "diplomas/").context["diplomas"] == []
    assert report(room, "export.csv").content.count(b"\n") == 1
