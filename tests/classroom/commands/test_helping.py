"""What the teacher can do for a child during the lesson."""

import pytest
from django.test import Client

from game.items import Bag
from game.phases import Exercising
from game.state import Effort
from tests.classroom.lesson import ALMOST_A_KNIGHT, Remote, visitor


@pytest.fixture
def playing(lesson):
    room = lesson()
    room.tablets = room.start("Zosia", "Antek", "Ola")
    room.sit_out_stage()
    return room


def needs(room, *online):
    for tablet in online:
        tablet.send("ping")
    return [tile["need"] for tile in room.teacher.view["pawns"]]


def test_the_dashboard_says_who_is_offline_stuck_or_passing_everything(playing):
    zosia, antek, ola = playing.tablets
    assert needs(playing, zosia, antek) == [None, None, "offline"], "the warm-up kept nobody waiting"
    playing.wait(44)
    assert needs(playing, ola) == [None, None, None]
    playing.arrange(1, asked_at=playing.session.now(), effort=Effort(confirmed=1, passed=3))
    playing.arrange(2, phase=Exercising("hammer", None, playing.session.now(), counted=True))
    playing.wait(1)
    assert needs(playing) == ["stuck", "passing", None]
    playing.teacher.order("bench", pawn=zosia.pawn)
    assert needs(playing)[0] is None


def test_a_pupil_is_renamed_on_every_screen(playing):
    zosia, antek, _ = playing.tablets
    playing.teacher.order("rename", pawn=zosia.pawn, name="Zofia")
    assert antek.view["table"]["pawns"][0]["name"] == "Zofia"


def test_a_pupil_removed_during_play_leaves_no_name_seat_or_honour(playing):
    zosia, antek, _ = playing.tablets
    playing.teacher.order("remove", pawn=zosia.pawn)
    assert zosia.is_gone
    assert "Zosia" not in str([antek.view, playing.board().view])
    assert playing.tables() == [["Antek", "Ola"]]
    assert playing.join("Late").view["seats"][0]["name"] == "Late"
    playing.teacher.order("end")
    assert not playing.session.pupils.filter(name="Zosia").exists()
    assert [bool(honour) for honour in playing.board().view["tables"][0]["honours"]] == [
        False,
        True,
        True,
        True,
    ]
    page = playing.client.get(f"/sessions/{playing.pk}/summary/")
    assert page.text.count("<tr data-pawn") == 3


def test_a_locked_session_takes_nobody_new_but_lets_its_children_back(playing):
    playing.teacher.order("lock")
    assert playing.try_to_join("Late").context["why"] == "locked"
    assert playing.try_to_join(client=playing.tablets[0].client).status_code == 302
    playing.teacher.order("unlock")
    playing.join("Late")


def test_a_seat_with_no_tablet_is_not_said_to_be_offline(playing):
    playing.teacher.order("free_seat", pawn=playing.tablets[0].pawn)
    tile = playing.teacher.view["pawns"][0]
    assert (tile["link"], tile["need"]) == ("awaited", "awaited")


def test_a_seat_moves_to_a_spare_tablet_with_all_that_it_held(playing):
    dead = playing.tablets[0]
    playing.arrange(0, has=Bag(gold=2, sword=1))
    prompt = dead.tap("roll")["view"]["prompt"]
    playing.teacher.order("lock")
    playing.teacher.order("free_seat", pawn=dead.pawn)
    spare = playing.join()
    assert spare.refusal("add_player", name="Late") == "locked"
    spare.order("claim", pawn=spare.view["free_seats"][0]["id"])
    playing.teacher.order("allow_claim", pawn=spare.view["claim"]["seat"]["id"])
    assert spare.view["prompt"] == prompt
    assert dead.send("move", prompt=prompt["id"], path=prompt["moves"][0]["path"])["refused"] == "gone"
    assert spare.view["prompt"] == prompt


def test_a_lift_from_the_teacher_shows_on_that_tablet_alone(playing):
    zosia, board = playing.tablets[0], playing.board()
    before = board.view
    playing.teacher.order("give_lift", pawn=zosia.pawn)
    assert board.view | {"version": None} == before | {"version": None}
    assert playing.teacher.refusal("give_lift", pawn=zosia.pawn) == "illegal"
    assert zosia.tap("ride", place="inn")["view"]["table"]["pawns"][0]["at"] == "inn"


def test_an_exercise_switched_off_in_the_lesson_stays_off(playing):
    zosia = playing.tablets[0]
    playing.arrange(0, at="forge", phase=Exercising("hammer", None, count_ends=0, counted=True))
    for exercise in ("hammer", "bellows", "claps"):
        playing.teacher.order("switch_off", exercise=exercise)
    assert playing.teacher.refusal("switch_off", exercise="warm_up") == "illegal"
    assert zosia.tap("another")["view"]["prompt"]["phase"]["exercise"]["name"] == "Polish the shield"
    assert "claps" not in str(zosia.view["valley"]["dice"])
    assert (
        playing.session.switched_off
        == list(playing.state().setup.switched_off)
        == ["bellows", "claps", "hammer"]
    )


def pair(room):
    phone = Client()
    assert phone.post(f"/pair/{room.session.pairing_token}/").url == f"/sessions/{room.pk}/"
    return Remote(visitor(phone).dashboard(room.pk), phone)


def test_a_pairing_link_works_once_and_the_phone_steers_that_session_alone(playing, lesson):
    link = f"/pair/{playing.session.pairing_token}/"
    phone = pair(playing)
    assert Client().get(link).status_code == 404
    phone.order("pause")
    assert playing.session.status == "paused"
    assert phone.client.get(f"/sessions/{lesson().pk}/").url.startswith("/login/")


@pytest.mark.parametrize(
    "shut_out", [lambda room: room.teacher.order("unpair"), pair], ids=["unpair", "another"]
)
def test_a_phone_that_is_shut_out_can_do_nothing_more(playing, shut_out):
    phone = pair(playing)
    shut_out(playing)
    assert phone.send("end", key="last word") == {
        "refused": "gone",
        "message": "This screen is no longer in the game.",
    }
    assert playing.session.status == "playing"
    assert phone.client.get(f"/sessions/{playing.pk}/").url.startswith("/login/")


def test_replacing_the_links_shuts_out_the_screens_that_used_them(lesson):
    room = lesson(preset="whiteboard")
    board, control, links = room.board(), room.control(), room.teacher.view["links"]
    room.teacher.order("revoke_links")
    assert board.is_gone
    assert control.is_gone
    assert [Client().get(link).status_code for link in links.values()] == [404, 404]
    assert [Client().get(link).status_code for link in room.teacher.view["links"].values()] == [302, 302]


def test_a_benched_child_does_not_end_the_printed_game(lesson):
    room = lesson(preset="tables", printed=True, ending="order")
    zosia, antek, _ = room.start("Zosia", "Antek", "Ola")
    room.arrange(0, has=ALMOST_A_KNIGHT)
    zosia.tap("train")
    for order in ("bench", "bring_back"):
        room.teacher.order(order, pawn=antek.pawn)
    assert room.session.status == "playing"


def test_a_spare_for_a_shared_tablet_is_offered_every_seat_and_a_newcomer(printed):
    shared = printed.join("Zosia")
    shared.order("add_player", name="Antek")
    printed.teacher.order("start")
    printed.teacher.order("free_seat", pawn=shared.pawn)
    spare = printed.join("Antek").claim()
    [zosia] = spare.view["free_seats"]
    spare.order("claim", pawn=zosia["id"])
    assert spare.view["may_add_player"]
    spare.order("add_player", name="Late")
    assert [seat["name"] for seat in spare.view["seats"]] == ["Zosia", "Antek", "Late"]


def test_a_free_seat_is_not_offered_to_a_tablet_that_could_not_take_it(playing):
    zosia, antek, _ = playing.tablets
    absent = zosia.pawn
    playing.teacher.order("free_seat", pawn=absent)
    playing.teacher.order("pause")
    assert (antek.view["free_seats"], playing.board().view["is_gathering"]) == ([], True)
    playing.teacher.order("bench", pawn=absent)
    assert not playing.board().view["is_gathering"]


def test_a_shared_tablet_shows_a_child_who_is_not_on_the_bench(printed):
    other, shared = printed.join("Ola"), printed.join("Zosia")
    shared.order("add_player", name="Antek")
    assert needs(printed, other, shared) == ["alone", None, None]
    printed.teacher.order("seat", pawn=shared.pawn, table=1)
    printed.teacher.order("start")
    printed.teacher.order("bench", pawn=shared.pawn)
    assert shared.view["prompt"]["phase"] == {"kind": "waiting"}


def test_a_latecomer_is_not_sent_to_a_table_that_was_emptied(lesson):
    room = lesson(preset="tables", printed=True, table_size=2)
    for tablet in room.start(*"ABCD")[:2]:
        room.teacher.order("remove", pawn=tablet.pawn)
    room.join("Late")
    assert room.tables() == [["C", "D", "Late"]]


def test_a_removed_team_gives_up_its_place(lesson):
    room = lesson(preset="teams")
    room.teacher.order("remove", pawn=room.start(*[""] * 18)[0].pawn)
    assert room.join().view["prompt"]


def test_the_control_link_works_in_a_browser_that_has_tried_the_code(lesson):
    room = lesson(preset="whiteboard")
    tablet = room.join()
    tablet.client.get(f"/control/{room.session.control_token}/")
    assert (tablet.view["has_control"], len(tablet.view["seats"])) == (True, 5)


def test_two_children_who_typed_each_others_names_swap_and_each_pawn_keeps_its_play(playing):
    zosia, antek, _ = playing.tablets
    before = zosia.pawn, antek.pawn, playing.state()
    playing.teacher.order("rename", pawn=zosia.pawn, name="antek")
    assert (zosia.names, antek.names, playing.session.pupils.count()) == (["Antek"], ["Zosia"], 3)
    assert (zosia.pawn, antek.pawn, playing.state()) == before


def test_nobody_is_swapped_onto_a_removed_pawn(playing):
    zosia, antek, _ = playing.tablets
    playing.teacher.order("remove", pawn=antek.pawn)
    playing.teacher.order("rename", pawn=zosia.pawn, name="Antek")
    assert (zosia.names, playing.join("Zosia").names) == (["Antek"], ["Zosia"])
