import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from classroom.reports.chart import MOST_COLUMNS, chart_of
from classroom.reports.diplomas import praise_for
from game.items import KIT, Bag
from game.lesson.ceremony import Deed, Honour
from game.phases import Exercising
from tests.classroom.desk import add_class, exercise, finish


def report(room, page="summary/"):
    return room.client.get(f"/sessions/{room.pk}/{page}")


def test_the_summary_has_knights_in_order_and_what_each_pupil_confirmed(lesson):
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
        (
            row.name,
            row.knight,
            sum(row.kit.values()),
            row.effort.confirmed,
            row.effort.passed,
            row.minutes * 60,
        )
        for row in summary.tables[0].rows
    ] == [("<b>Ola</b>", 1, 7, 0, 0, 0), ("Antek", 2, 7, 0, 1, 0), ("Zosia", None, 0, 1, 0, 10)]
    assert "<b>Ola" not in page.text


def test_every_member_is_credited_with_a_teams_exercise_and_one_stone_is_laid(lesson):
    room = lesson(preset="teams")
    [team] = room.start("")
    room.teacher.order("members", pawn=team.pawn, members=["Zosia", "Antek"])
    room.sit_out_stage()
    room.arrange(0, at="coal_mine", phase=Exercising("squats", "coal", count_ends=0, counted=True))
    assert team.tap("done")["view"]["table"]["castle"]["laid"] == 1
    [table] = room.client.get(f"/sessions/{room.pk}/summary/").context["summary"].tables
    assert [(row.name, row.effort.confirmed) for row in table.rows] == [("Zosia", 1), ("Antek", 1)]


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
    assert "In 3 min of play the class confirmed 3 exercises: 0.5 min of movement in all." in page.text


@settings(derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture])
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
    assert report(room, "diplomas/").context["diplomas"] == []
    assert report(room, "export.csv").content.count(b"\n") == 1


def test_every_team_member_gets_a_diploma_in_the_childrens_language(lesson):
    room = lesson(preset="teams", language="pl")
    team, _nameless = room.start("", "")
    room.teacher.order("members", pawn=team.pawn, members=["Zosia", "<b>"])
    room.sit_out_stage()
    room.arrange(0, quests=2)
    assert not any(diploma.is_crowned for diploma in report(room, "diplomas/").context["diplomas"])
    finish(room)
    page = report(room, "diplomas/")
    assert [(d.row.pupil and d.row.name, d.praise.deed, d.is_crowned) for d in page.context["diplomas"]] == [
        ("Zosia", "2 wyprawy", True),
        ("<b>", "2 wyprawy", True),
        (None, "W naszej drużynie", True),
    ]
    assert (page.text.count("„Lis”"), page.text.count(">Miś<"), page.text.count("&lt;b&gt;")) == (2, 1, 1)


@pytest.mark.parametrize("deed", [deed for deed in Deed if deed is not Deed.JOINED])
def test_every_deed_is_told_with_its_count(deed):
    assert "17" in praise_for(Honour(deed, 17, "forge")).deed


def test_the_export_suits_a_polish_excel_and_names_stay_text(lesson, owner):
    names = ["Łucja", "=1+1", "+48", "-1", "@a", "1-2", 'a;"b', "<b>"]
    room = lesson(school_class=add_class(owner, "Łucja", name='2"b;ż').pk)
    lucja, *_others = room.start(*names)
    room.sit_out_stage()
    exercise(room, 0, lucja)
    file = report(room, "export.csv")
    assert file.content.startswith(b"\xef\xbb\xbf")
    assert file.headers["Content-Disposition"].startswith("attachment; filename*=utf-8''rycerze-2b%C5%BC-")
    rows = list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig")), delimiter=";"))
    assert [row["Pupil"] for row in rows] == ["Łucja", "'=1+1", "'+48", "'-1", "'@a", "'1-2", 'a;"b', "'<b>"]
    assert (rows[0]["Exercises confirmed"], rows[0]["Minutes confirmed"]) == ("1", "0,2")
