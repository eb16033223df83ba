"""Diplomas, their praise, and badges."""

import re

import pytest
from django.test import Client
from django.utils import translation

from classroom.commands import deletion
from classroom.labels import praise_for
from classroom.models import Session
from game.items import KIT, Bag
from game.lesson.ceremony import Deed, Honour
from tests.classroom.desk import add_class, finish, report


def became(room):
    return re.findall(r'class="became[^>]*>([^<]*)', report(room, "diplomas/").text)


def test_a_printed_games_diplomas_call_only_its_knight_a_knight_and_draw_what_each_earned(lesson):
    room = lesson(preset="tables", printed=True)
    room.start("Zosia", "Antek")
    room.arrange(0, has=Bag(dict.fromkeys(KIT, 1)), knighted_at=1)
    room.arrange(1, has=Bag(horse=1))
    room.teacher.order("end")
    assert became(room) == ["is now a knight", "journeys bravely through the valley"]
    assert re.findall(r"knight\.svg#(\w+)", report(room, "diplomas/").text) == [
        *("cape", "fox", "body", *KIT),
        *("cape", "bear", "body", "horse"),
    ]


def test_a_diploma_has_its_legend_and_badge_in_the_childs_language(lesson):
    room = lesson(language="pl")
    room.start("Zosia")
    room.teacher.order("end")
    Session.objects.update(chapter="dragon")
    page = report(room, "diplomas/").text
    assert became(room) == ["od dziś należy do grona rycerek\xa0i\xa0rycerzy"]
    assert re.search(r"badges\.svg#dragon.*w legendzie „Smok [Ww]awelski”", page)


@pytest.mark.parametrize(
    ("chapter", "choice", "layers"),
    [
        ("", None, ["valley.svg#castle"]),
        ("dragon", None, ["dragon/building.svg#building"]),
        ("eagle", 0, ["eagle/building.svg#building", "eagle/building.svg#finish-0"]),
    ],
)
def test_a_diploma_shows_what_the_class_built(lesson, chapter, choice, layers):
    room = lesson(chapter=chapter, minutes=15)
    room.start("Zosia")
    room.wait_for_stage("playing" if choice is None else "voting")
    if choice is not None:
        room.teacher.order("vote", choice=choice)
    finish(room)
    page = report(room, "diplomas/").text
    assert re.findall(r"valley\.svg#castle|\w+/building\.svg#[\w-]+", page) == layers


def test_a_deleted_childs_animal_gets_no_diploma_but_a_child_who_gave_no_name_does(lesson, owner):
    saved = add_class(owner, "Zosia", "Ola")
    room = lesson(school_class=saved.pk)
    Client().post("/join/", {"code": room.session.code, "nameless": "1"})
    room.start("Zosia", "Ola", "Guest")
    room.teacher.order("end")
    deletion.delete_listed_pupil(saved.pupils.get(name="Zosia"))
    deletion.delete_pupil(room.session.pupils.get(name="Guest"))
    assert [diploma.row.name for diploma in report(room, "diplomas/").context["diplomas"]] == ["Fox", "Ola"]


def test_a_childs_page_shows_their_badges(owner):
    child = add_class(owner, "Zosia").pupils.get()
    child.badges = ["valley", "dragon"]
    child.save()
    assert re.findall(r"badges\.svg#(\w+)", owner.get(f"/listed/{child.pk}/").text) == child.badges


@pytest.mark.parametrize(
    ("language", "count", "words"),
    [
        ("pl", 7, "Za wytrwałość w 7 podróżach do kopalni złota"),
        ("uk", 21, "За наполегливість у 21 мандрівці до золотої копальні"),  # noqa: RUF001
    ],
)
def test_praise_declines_its_place_and_its_count(language, count, words):
    with translation.override(language):
        assert praise_for(Honour(Deed.KEPT_RETURNING, count, "gold_mine")).deed == words


def test_every_team_member_gets_a_diploma_in_the_childrens_language(lesson):
    room = lesson(preset="teams", language="pl")
    team, _nameless = room.start("", "")
    room.teacher.order("members", pawn=team.pawn, members=["Zosia", "<b>"])
    room.sit_out_stage()
    room.arrange(0, quests=2)
    assert not any(diploma.row.result.is_crowned for diploma in report(room, "diplomas/").context["diplomas"])
    finish(room)
    page = report(room, "diplomas/")
    assert [
        (d.row.pupil and d.row.name, d.praise.deed, d.row.result.is_crowned) for d in page.context["diplomas"]
    ] == [
        ("Zosia", "Za odwagę na 2 rycerskich wyprawach", True),
        ("<b>", "Za odwagę na 2 rycerskich wyprawach", True),
        (None, "Za wspólną przygodę", True),
    ]
    assert (page.text.count("„Lis”"), page.text.count(">Miś<"), page.text.count("&lt;b&gt;")) == (2, 1, 1)


def test_a_child_with_a_language_of_their_own_gets_their_diploma_in_it(lesson, owner):
    saved = add_class(owner, "Оля", "Zosia")
    saved.pupils.filter(name="Оля").update(language="uk")
    room = lesson(school_class=saved.pk, language="pl")
    room.start("Оля", "Zosia", "Tom")
    room.session.pupils.filter(name="Tom").update(language="en")
    room.teacher.order("end")
    page = report(room, "diplomas/")
    titles = re.findall(r'class="diploma" lang="(\w+)".*?class="title">(\w+)', page.text, re.DOTALL)
    assert titles == [("uk", "Диплом"), ("pl", "Dyplom"), ("en", "Diploma")]
    assert len({diploma.praise.deed for diploma in page.context["diplomas"]}) == 3


@pytest.mark.parametrize("deed", [deed for deed in Deed if deed is not Deed.JOINED])
def test_every_deed_is_told_with_its_count(deed):
    assert "17" in praise_for(Honour(deed, 17, "forge")).deed
