"""A class's term: which chapter is offered, what each lesson earns, and what the screens show of it."""

from dataclasses import replace
from math import ceil

import pytest

from classroom.models import Castle, ListedPupil, SchoolClass, Session
from game import storage
from game.chapters import CHAPTERS
from game.items import KIT, Bag
from game.lesson.kingdom import rank
from game.phases import Exercising, Moving
from tests.classroom.desk import add_class, exercise, finish
from tests.support.clients import CHOICES


@pytest.fixture
def saved(owner):
    return add_class(owner, "Zosia", "Antek")


def begin(room, *names):
    tablets = [room.tap_name(name) if room.session.school_class else room.join(name) for name in names]
    room.teacher.order("start")
    if room.session.chapter:
        room.teacher.order("skip_story")
    room.sit_out_stage()
    return tablets


def play(room, *names, stones=1, choice=None):
    """Play a lesson to its end, in which the first child lays the stones. Return the tablets."""
    tablets = begin(room, *names)
    for _ in range(stones):
        exercise(room, 0, tablets[0])
    if choice is not None:
        room.wait_for_stage("voting")
        room.teacher.order("vote", choice=choice)
    finish(room)
    return tablets


def arrange(room, **fields):
    room.session.games.update(stored_state=storage.dump_state(replace(room.state(), **fields)))


def standing(room):
    return [
        (each["chapter"], each["stones"], each["choice"])
        for each in room.board().view["kingdom"]["buildings"]
    ]


def badges():
    return dict(ListedPupil.objects.values_list("name", "badges"))


def offered(owner, page="/sessions/new/"):
    return owner.get(page).context["form"]["chapter"].value()


def test_three_lessons_leave_the_buildings_stones_and_badges_that_were_played(lesson, owner, saved):
    first = lesson(school_class=saved.pk, chapter="valley", minutes=15, preset="whiteboard")
    assert first.control().view["kingdom"]["buildings"] == []
    first.teacher.order("end")

    play(lesson(school_class=saved.pk, chapter="valley"), "Zosia", "Antek", stones=2)
    play(lesson(school_class=saved.pk, chapter="eagle", minutes=15), "Zosia", choice=1)
    third = lesson(school_class=saved.pk, chapter="dragon")
    assert standing(third) == [("valley", 2, None), ("eagle", 1, 1)]
    zosia, antek = play(third, "Zosia", "Antek", stones=3)

    kingdom = third.board().view["kingdom"]
    assert standing(third) == [("valley", 2, None), ("eagle", 1, 1), ("dragon", 3, None)]
    assert (kingdom["today"], kingdom["next"], kingdom["rank"]["number"]) == ("dragon", "mermaid", 2)
    assert [zosia.view["badges"], antek.view["badges"]] == [
        ["valley", "eagle", "dragon"],
        ["valley", "dragon"],
    ]
    assert zosia.view["kingdom"] is None
    on_the_page = owner.get(f"/classes/{saved.pk}/").context["kingdom"]
    assert ([each["stones"] for each in on_the_page["buildings"]], on_the_page["today"]) == (
        [2, 1, 3],
        "mermaid",
    )


def test_a_chapter_played_again_keeps_one_building_with_both_lessons_stones(lesson, saved):
    play(lesson(school_class=saved.pk, chapter="eagle", minutes=15), "Zosia", stones=2, choice=0)
    play(again := lesson(school_class=saved.pk, chapter="eagle"), "Zosia", stones=3)
    assert (standing(again), badges()["Zosia"]) == ([("eagle", 5, 0)], ["eagle"])
    assert again.board().view["kingdom"]["buildings"][0]["lights"] == 2


@pytest.mark.parametrize(
    ("exercises", "order", "is_earned"), [(0, "end", False), (1, "end", True), (1, "stop", False)]
)
def test_a_lesson_that_is_cut_short_earns_its_building_only_if_ended_after_real_play(
    lesson, saved, exercises, order, is_earned
):
    room = lesson(school_class=saved.pk, chapter="eagle", minutes="")
    [zosia] = begin(room, "Zosia")
    for _ in range(exercises):
        exercise(room, 0, zosia)
    room.teacher.order(order)
    assert (len(standing(room)), badges()) == (is_earned, {"Zosia": ["eagle"] * is_earned, "Antek": []})


def test_a_rehearsal_earns_nothing_and_leaves_the_next_chapter_as_it_was(lesson, owner, saved):
    room = lesson(school_class=saved.pk, chapter="valley")
    room.teacher.order("add_practice")
    room.teacher.order("start")
    room.wait(200)
    finish(room)
    assert room.state().stones > 0
    assert (Castle.objects.count(), offered(owner)) == (0, "valley")


def test_practice_pupils_beside_children_add_no_stones_or_flags_and_cost_no_flowers(lesson, settings):
    settings.RYCERZE_DICE_SEED = "1"
    room = lesson(chapter="eagle")
    for _ in range(2):
        room.teacher.order("add_practice")
    [zosia] = begin(room, "Zosia")
    third_of_her_share = ceil(room.state().setup.rules.stones_each / 3)
    for _ in range(third_of_her_share):
        exercise(room, 2, zosia)
    room.wait(100)
    room.arrange(0, knighted_at=1)
    arrange(room, knights=(0,))
    finish(room)
    assert room.state().stones > third_of_her_share
    [building] = room.board().view["kingdom"]["buildings"]
    assert [building[name] for name in ("stones", "flags", "flowers")] == [third_of_her_share, 0, 1]


def test_ornaments_show_what_was_done_before_the_closing(lesson):
    room = lesson(chapter="eagle")
    begin(room, "Zosia", "Antek")
    room.arrange(0, knighted_at=1)
    arrange(room, knights=(0,), stones=room.state().castle // 2)
    for seconds in (70, 20):  # The second call is cut short.
        room.teacher.order("call_herald")
        room.wait(seconds)
    finish(room)
    [building] = room.board().view["kingdom"]["buildings"]
    assert [building[name] for name in ("flags", "flowers", "lights")] == [2, 1, 1]


def test_the_rank_rises_with_the_buildings():
    assert [rank(buildings)[0] for buildings in range(12)] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]


def test_a_pause_keeps_the_vote_up_though_a_seat_has_no_tablet(lesson):
    room = lesson(chapter="dragon", minutes=15)
    zosia, _ = begin(room, "Zosia", "Antek")
    room.teacher.order("free_seat", pawn=zosia.pawn)
    room.teacher.order("pause")
    assert (room.board().view["is_gathering"], room.teacher.view["led_in"]) == (True, None)
    room.teacher.order("resume")
    room.wait_for_stage("voting")
    room.teacher.order("pause")
    assert (room.board().view["is_gathering"], room.teacher.view["led_in"]) == (False, "vote")


def test_tables_hear_the_story_and_vote_in_step_and_build_one_building(lesson):
    room = lesson(preset="tables", table_size=2, chapter="dragon", minutes=15)
    tablets = begin(room, "Zosia", "Antek", "Ola", "Jan")
    for tablet in tablets:
        if tablet.view["prompt"]["pawn"] == 0:
            room.arrange(0, tablet.view["table"]["number"], phase=Exercising("squats", None, 0, counted=True))
            assert "refused" not in tablet.tap("done")
    room.wait_for_stage("voting")
    assert room.state(1).stage == room.state(2).stage
    assert room.teacher.view["vote_options"] == list(CHAPTERS["dragon"].vote.options)
    assert (room.board().view["vote_options"], room.board().refusal("vote", choice=0)) == ([], "not_yours")
    assert [room.teacher.refusal("vote", choice=bad) for bad in (2, "1")] == ["illegal", "malformed"]
    room.teacher.order("vote", choice=1)
    assert {(each["stage"]["kind"], each["castle"]["choice"]) for each in room.board().view["tables"]} == {
        ("voting", 1)
    }
    finish(room)
    assert standing(room) == [("dragon", 2, 1)]


def test_a_corrected_vote_holds_at_every_table_and_in_the_kingdom(lesson, saved):
    room = lesson(school_class=saved.pk, chapter="dragon", preset="tables", table_size=2, minutes=15)
    room.start("Zosia", "Antek", "Ola", "Jan")
    room.wait_for_stage("voting")
    assert room.teacher.view["vote_winner"] is None
    room.teacher.order("vote", choice=1)
    assert (room.teacher.view["vote_winner"], room.board().view["vote_winner"]) == (1, None)
    assert room.board().refusal("correct_vote", choice=0) == "not_yours"
    assert room.teacher.refusal("correct_vote", choice=2) == "illegal"
    for _screen in range(2):  # From her laptop and then her phone, which must not undo it.
        room.teacher.order("correct_vote", choice=0)
    assert [each["castle"]["choice"] for each in room.board().view["tables"]] == [0, 0]
    assert room.teacher.view["vote_winner"] == 0
    finish(room)
    assert standing(room) == [("dragon", 0, 0)]


def test_the_whiteboard_shows_the_kingdom_and_nobodys_badges(lesson, saved):
    room = lesson(school_class=saved.pk, chapter="eagle", preset="whiteboard")
    whiteboard = room.control()
    room.teacher.order("start")
    assert whiteboard.view["kingdom"] is None
    finish(room)
    assert (len(whiteboard.view["kingdom"]["buildings"]), whiteboard.view["badges"]) == (1, [])
    assert badges() == {"Zosia": ["eagle"], "Antek": ["eagle"]}


def test_saving_a_lesson_as_a_class_brings_its_building_and_badges(lesson, owner):
    [zosia] = play(room := lesson(chapter="ring"), "Zosia")
    assert (zosia.view["badges"], offered(owner)) == (["ring"], "goats")
    owner.post(
        f"/sessions/{room.pk}/save-as-class/", {"name": "1a", "pupils": [room.session.pupils.get().pk]}
    )
    assert badges() == {"Zosia": ["ring"]}
    assert standing(lesson(school_class=SchoolClass.objects.get().pk, chapter="goats")) == [("ring", 1, None)]


def test_the_form_and_play_again_offer_each_class_its_own_next_chapter(lesson, owner, saved):
    other = add_class(owner, "Ola", name="3c")
    assert offered(owner) == "valley"
    play(lesson(school_class=saved.pk, chapter="dragon"), "Zosia")
    assert [offered(owner, f"/classes/{each.pk}/play/") for each in (saved, other)] == ["mermaid", "valley"]
    for page in ("/sessions/", f"/classes/{saved.pk}/"):
        assert f"Next: {CHAPTERS['mermaid'].title}" in owner.get(page).text
    owner.post(f"/classes/{saved.pk}/again/")
    assert saved.sessions.first().chapter == "mermaid"


def test_a_castle_from_a_lesson_with_no_chapter_stands_as_the_first_chapters(lesson, owner, saved):
    play(old := lesson(school_class=saved.pk), "Zosia")
    assert (old.board().view["kingdom"], offered(owner), badges()["Zosia"]) == (None, "eagle", [])
    assert standing(lesson(school_class=saved.pk, chapter="eagle")) == [("valley", old.state().castle, None)]


def test_the_printed_game_has_no_chapter_and_an_unknown_one_is_refused(lesson, owner, saved):
    room = lesson(school_class=saved.pk, preset="tables", printed=True, chapter="eagle")
    room.teacher.order("end")
    owner.post(f"/classes/{saved.pk}/again/")
    assert [session.chapter for session in saved.sessions.all()] == ["", ""]
    before = Session.objects.count()
    assert "chapter" in owner.post("/sessions/new/", CHOICES | {"chapter": "hobbit"}).context["form"].errors
    assert Session.objects.count() == before


def test_ways_to_one_square_are_kept_apart_if_they_pass_different_things(lesson):
    room = lesson(chapter="valley")
    [zosia] = begin(room, "Zosia")
    room.arrange(0, at="start", phase=Moving((5,)))
    arrange(room, finds=("7,3",), wanderer="4,4")
    room.teacher.order("mute")  # So that the server reads the game anew.
    moves = [move for move in zosia.view["prompt"]["moves"] if move["path"][-1] == "4,3"]
    assert sorted((move["finds"], move["meets_guest"]) for move in moves) == [([], True), (["7,3"], False)]


@pytest.mark.parametrize(
    ("missing", "has_met", "way"),
    [
        ("crest", False, ["6,5", "5,5", "4,5", "4,4"]),
        ("mission", False, ["6,5", "5,5", "4,5", "3,5"]),
        ("crest", True, None),
    ],
)
def test_the_way_past_the_guest_is_the_one_nearest_to_the_goal(lesson, missing, has_met, way):
    room = lesson(chapter="valley")
    [zosia] = begin(room, "Zosia")
    has = Bag({card: 1 for card in KIT if card != missing})
    room.arrange(0, at="start", phase=Moving((4,)), has=has, has_met_wanderer=has_met)
    arrange(room, wanderer="4,5")
    room.teacher.order("mute")  # So that the server reads the game anew.
    assert zosia.view["prompt"]["past_guest"] == way
