"""A seat is its child's, on whichever tablet they are."""

import pytest
from django.core.cache import cache
from django.test import Client

from classroom.models import Session
from game.items import Bag
from game.stages import Ceremony
from tests.classroom.desk import add_class, listed
from tests.support.clients import CHOICES


@pytest.fixture
def playing(lesson, owner):
    """A listed class in play, with Ola and Kuba online and Zosia yet to come."""
    room = lesson(school_class=add_class(owner, "Ola", "Kuba", "Zosia").pk)
    room.tablets = room.start("Ola", "Kuba")
    room.sit_out_stage()
    for tablet in room.tablets:
        tablet.send("ping")
    return room


def test_a_mistapped_name_that_the_teacher_replaces_is_free_and_safe_from_the_others_deletion(lesson, owner):
    saved = add_class(owner, "Ola", "Jan")
    room = lesson(school_class=saved.pk)
    nina = room.tap_name("Ola")
    room.teacher.order("rename", pawn=nina.pawn, name="Nina")
    assert "is-taken" not in room.try_to_join().text
    assert room.tap_name("Ola").names == ["Ola"]
    room.teacher.order("start")
    room.teacher.order("end")
    owner.post(f"/pupils/{room.session.pupils.get(name='Nina').pk}/delete/")
    assert (listed(saved), [pupil.name for pupil in room.session.pupils.all()]) == (["Ola", "Jan"], ["Ola"])


def test_after_a_pause_each_child_gets_their_own_pawn_on_any_tablet(printed):
    ola, kuba, zosia = printed.start("Ola", "Kuba", "Zosia")
    pawns = [tablet.pawn for tablet in (ola, kuba, zosia)]
    for tablet in (ola, kuba, zosia):
        tablet.send("ping")
    printed.teacher.order("pause")
    after = [
        printed.join(name, client).claim()
        for name, client in (("Kuba", ola.client), ("Zosia", None), ("Ola", zosia.client))
    ]
    assert [tablet.pawn for tablet in after] == [pawns[1], pawns[2], pawns[0]]
    assert (kuba.names, kuba.view["join_url"]) == ([], f"/join/?code={printed.session.code}")
    assert printed.tables() == [["Ola", "Kuba", "Zosia"]]


def test_a_child_who_returns_with_other_cookies_takes_their_seat_once_its_tablet_is_offline(playing):
    ola = playing.tablets[0]
    playing.arrange(0, has=Bag(gold=2))
    cache.clear()
    again = playing.join("Ola").claim()
    assert (again.view["prompt"]["has"], ola.names, playing.tables()) == ({"gold": 2}, [], [["Ola", "Kuba"]])


@pytest.mark.parametrize(
    ("answer", "names"), [("allow_claim", ([], ["Ola"])), ("refuse_claim", (["Ola"], []))]
)
def test_a_seat_that_is_in_use_moves_only_if_the_teacher_agrees(playing, answer, names):
    ola, seat = playing.tablets[0], playing.tablets[0].pawn
    other = playing.tap_name("Ola").claim()
    assert (other.view["claim"]["is_asking"], ola.names, "prompt" in other.view) == (True, ["Ola"], False)
    assert playing.teacher.view["pawns"][0]["need"] == "claim"
    playing.teacher.order(answer, pawn=seat)
    assert ((ola.names, other.names), other.view["claim"]) == (names, None)
    assert playing.teacher.view["pawns"][0]["need"] != "claim"


def test_while_joining_is_locked_the_teacher_is_always_asked(playing):
    for order in ("lock", "pause"):
        playing.teacher.order(order)
    cache.clear()
    assert playing.join("Ola").claim().view["claim"]["is_asking"]
    assert playing.try_to_join("Zosia").context["why"] == "locked"


def test_a_tablet_claims_no_seat_that_it_was_not_offered(playing):
    ola, kuba = playing.tablets
    cache.clear()
    assert playing.join("Ola").refusal("claim", pawn=kuba.pawn) == "shield_taken"
    assert kuba.refusal("claim", pawn=ola.pawn) == "shield_taken"


def test_a_latecomer_joins_as_themselves_while_a_seat_waits_for_a_spare_tablet(playing):
    playing.teacher.order("free_seat", pawn=playing.tablets[0].pawn)
    assert playing.tap_name("Zosia").names == ["Zosia"]
    assert playing.tap_name("Ola").claim().names == ["Ola"]


@pytest.mark.parametrize("has_started", [False, True])
def test_a_child_undoes_a_wrong_tap_at_once(lesson, owner, has_started):
    room = lesson(school_class=add_class(owner, "Ola", "Nina", "Jan").pk)
    room.start("Jan") if has_started else room.join("Jan")
    nina = room.tap_name("Ola")
    nina.order("not_me")
    assert nina.client.get(nina.view["join_url"]).context["listed"]
    assert room.tap_name("Nina", nina.client).names == ["Nina"]
    assert (room.tables(), room.teacher.view["removed"]) == ([["Jan", "Nina"]], [])
    assert room.tap_name("Ola").names == ["Ola"]


def test_not_me_leaves_a_pawn_that_has_played_for_its_child(playing):
    ola = playing.tablets[0]
    playing.arrange(0, steps=3, has=Bag(gold=1))
    ola.order("not_me")
    assert playing.tap_name("Ola").claim().view["prompt"]["has"] == {"gold": 1}


@pytest.mark.parametrize("order", ["allow_claim", "let_back"])
def test_a_removed_child_is_let_back_with_what_they_held(playing, order):
    seat = playing.tablets[0].pawn
    playing.arrange(0, has=Bag(gold=2, sword=1))
    playing.teacher.order("remove", pawn=seat)
    again = playing.tap_name("Ola").claim()
    assert [(tile["name"], tile["need"]) for tile in playing.teacher.view["removed"]] == [("Ola", "claim")]
    playing.teacher.order(order, pawn=seat)
    assert (again.view["prompt"]["has"], again.view["prompt"]["legal"]) == (
        {"gold": 2, "sword": 1},
        [{"do": "roll"}],
    )


def test_removed_pawns_use_up_no_room_and_no_shield(lesson):
    room = lesson()
    room.start(*(f"Child {number}" for number in range(25)))
    for number in range(12):
        room.teacher.order("remove", pawn=room.join(f"Joker {number}").pawn)
    assert room.join("Late").names == ["Late"]
    room.teacher.order("let_back", pawn=room.teacher.view["removed"][0]["id"])
    assert len({(tile["animal"], tile["shape"]) for tile in room.teacher.view["pawns"]}) == 27


def test_in_a_continued_game_a_stray_tap_locks_nobody_out(printed):
    printed.start("Ola", "Kuba")
    printed.teacher.order("stop")
    printed.client.post(f"/sessions/{printed.pk}/continue/")
    ola = printed.join("Ola").claim()
    ola.order("claim", pawn=ola.view["free_seats"][0]["id"])
    ola.send("ping")
    assert (printed.join("Kuba").claim().names, ola.names) == (["Kuba"], ["Ola"])


def test_in_a_continued_game_a_child_whose_table_has_finished_sees_its_ceremony(lesson):
    room = lesson(preset="tables", printed=True, table_size=2)
    room.start(*"ABCD")
    name = room.tables()[0][0]
    game = room.session.games.get(table=1)
    game.stored_state["stage"] = {"kind": Ceremony.kind}
    game.save()
    room.teacher.order("stop")
    room.client.post(f"/sessions/{room.pk}/continue/")
    assert room.join(name).claim().view["table"]["honours"]


def test_children_with_no_name_find_their_shields_again_in_a_pause(printed):
    fox, bear = printed.start("", "")
    seat = bear.pawn
    printed.teacher.order("pause")
    fox.order("not_me")
    chooser = printed.join("", fox.client)
    assert [badge["name"] for badge in chooser.view["free_seats"]] == ["Fox", "Bear"]
    chooser.order("claim", pawn=seat)
    assert (chooser.names, bear.names) == (["Bear"], [])


def test_stop_for_today_is_for_a_game_with_no_bell_and_frees_the_tablets(lesson):
    timed, room = lesson(), lesson(minutes="")
    timed.start("Jan")
    assert timed.teacher.refusal("stop") == "illegal"
    [ola] = room.start("Ola")
    room.sit_out_stage()
    prompt = ola.tap("roll")["view"]["prompt"]
    room.teacher.order("stop")
    assert (ola.client.get(f"/play/{room.pk}/").url, room.board().view["is_stopped"]) == ("/join/", True)
    assert "To be continued" in room.client.get("/sessions/").text
    room.client.post(f"/sessions/{room.pk}/continue/")
    assert room.join("Ola").claim().view["prompt"] == prompt


@pytest.mark.parametrize("order", ["pause", "end"])
def test_back_does_not_open_the_previous_childs_seat(lesson, order):
    earlier, later = lesson(), lesson()
    [ola] = earlier.start("Ola")
    earlier.teacher.order(order)
    later.join("Jan", ola.client)
    assert ola.client.get(f"/play/{earlier.pk}/").url == "/join/"
    assert earlier.tables() == [["Ola"]]


def test_new_game_takes_a_tablet_out_of_a_paused_lesson(playing):
    ola = playing.tablets[0]
    playing.teacher.order("pause")
    assert ola.refusal("leave") == "gone"
    assert (ola.client.get(f"/play/{playing.pk}/").url, playing.tables()) == ("/join/", [["Ola", "Kuba"]])


def test_a_form_that_is_sent_twice_opens_one_session(owner):
    forms = [owner.get("/sessions/new/").context["form"]["key"].value() for _ in range(2)]
    pages = [owner.post("/sessions/new/", CHOICES | {"key": key}).url for key in (forms[0], *forms)]
    assert (pages[0] == pages[1] != pages[2], Session.objects.count()) == (True, 2)


def test_play_again_during_a_lesson_returns_to_it(playing, owner):
    again = f"/classes/{playing.session.school_class_id}/again/"
    playing.clock.advance(3600)
    assert owner.post(again).url == f"/sessions/{playing.pk}/"
    playing.teacher.order("pause")
    assert owner.post(again).url == f"/sessions/{playing.pk}/"
    playing.clock.advance(7 * 24 * 3600)
    assert owner.post(again).url != f"/sessions/{playing.pk}/"


def test_play_again_does_not_return_to_a_lobby_that_was_given_up(lesson, owner):
    saved = add_class(owner, "Ola")
    given_up, played = lesson(school_class=saved.pk), lesson(school_class=saved.pk)
    played.teacher.order("end")
    assert owner.post(f"/classes/{saved.pk}/again/").url not in (
        f"/sessions/{room.pk}/" for room in (given_up, played)
    )


def test_one_order_fills_a_rehearsal(lesson):
    room = lesson(children=12)
    room.join("Teacher", Client())
    room.teacher.order("fill_practice")
    assert [tile["link"] for tile in room.teacher.view["pawns"]] == ["offline", *["practice"] * 11]
