import re

import pytest
from django.test import Client

from classroom.sessions import codes
from tests.classroom.desk import add_class


def refused(response):
    assert response.status_code == 200
    return response.context["why"]


def test_a_code_and_a_name_take_a_seat(lesson):
    room = lesson()
    tablet = room.join("Zosia")
    assert [seat["name"] for seat in tablet.view["seats"]] == ["Zosia"]
    assert room.tables() == [["Zosia"]]


def test_a_child_who_gives_no_name_is_called_after_their_animal(lesson):
    room = lesson(language="pl")
    assert room.join().view["seats"][0]["name"] == "Lis"
    assert room.tables() == [["Fox"]]


def test_36_children_without_names_can_all_be_told_apart(lesson):
    room = lesson()
    for _ in range(36):
        room.join()
    pawns = room.teacher.view["pawns"]
    assert len({pawn["name"] for pawn in pawns}) == len({(p["animal"], p["shape"]) for p in pawns}) == 36


@pytest.mark.parametrize("typed", ["105 820", " 105-820\n", "lO5B2o", "IOS8Z0", "\uff11\uff10\uff15820"])
def test_a_code_is_read_as_children_type_it(lesson, monkeypatch, typed):
    monkeypatch.setattr(codes, "new_code", lambda: "105820")
    assert lesson().try_to_join("Ola", code=typed).status_code == 302


def test_a_wrong_code_gets_a_kind_message_and_the_name_is_kept(lesson):
    response = lesson().try_to_join("Ola", code="000000")
    assert refused(response) == "wrong_code"
    assert "Look at the big screen" in response.text
    assert 'value="Ola"' in response.text


def test_the_code_of_an_ended_session_is_wrong(lesson):
    room = lesson()
    room.teacher.order("end")
    assert refused(room.try_to_join("Ola")) == "wrong_code"


@pytest.mark.parametrize("name", ["Zosia", " zosia ", "ZOSIA", "Zo\u200bsia", "Zosia. "])
def test_a_taken_name_is_shown_its_shield_and_makes_no_second_pawn(lesson, name):
    room = lesson()
    zosia = room.join("Zosia")
    assert room.join(name).view["claim"] == {
        "seat": zosia.view["seats"][0],
        "is_asking": False,
        "may_be_namesake": True,
    }
    assert (room.tables(), zosia.names) == ([["Zosia"]], ["Zosia"])


def test_a_refusal_is_in_the_rooms_language(lesson):
    assert "To imię jest" in lesson(language="pl").try_to_join("x" * 21).text


@pytest.mark.parametrize(
    ("on_the_list", "typed"),
    [
        ("Дар'я", "Дар’я"),
        ("Дар’я", "дар\u02bcя"),
        ("Софія", "Соф\u0069я"),
        ("Michał", "michal"),
        ("Ala-Ola", "Ala–Ola"),
    ],
)
def test_a_listed_child_is_known_whatever_the_keyboard(lesson, owner, on_the_list, typed):
    room = lesson(school_class=add_class(owner, on_the_list).pk)
    assert room.join(typed).names == [on_the_list]
    assert room.session.pupils.get().listed.name == on_the_list


def test_a_name_that_two_listed_children_share_is_asked_about(lesson, owner):
    room = lesson(school_class=add_class(owner, "Jan N.", "Jan M.").pk)
    assert refused(room.try_to_join("Jan")) == "which_child"
    assert room.join("jan m").names == ["Jan M."]


def test_children_tap_their_name_on_the_list_where_taken_ones_are_marked(lesson, owner):
    room = lesson(school_class=add_class(owner, "Zosia", "Antek").pk)
    assert room.tap_name("Zosia").names == ["Zosia"]
    assert re.findall(r'class="button( is-taken)?" name="pupil"', room.try_to_join().text) == [
        " is-taken",
        "",
    ]
    assert Client().get("/join/?code=000000").context["listed"] == []
    assert Client().post("/join/", {"code": room.session.code, "nameless": "1"}).status_code == 302
    room.teacher.order("lock")
    assert "Antek" not in Client().get(f"/join/?code={room.session.code}").text


def test_another_sessions_pupil_cannot_be_tapped(lesson, owner):
    room, other = (lesson(school_class=add_class(owner, name, name=name).pk) for name in ("Ola", "Jan"))
    page = Client().post("/join/", {"code": room.session.code, "pupil": other.session.pupils.get().pk})
    assert (page.url, room.tables()) == (f"/join/?code={room.session.code}", [])


def test_a_name_may_have_twenty_letters_and_no_more(lesson):
    room = lesson()
    assert refused(room.try_to_join("ż" * 21)) == "name_too_long"
    assert room.join("z\u0307" * 20).view["seats"][0]["name"] == "ż" * 20


@pytest.mark.parametrize(
    ("preset", "most"), [("class", 36), ("tables", 36), ("teams", 18), ("whiteboard", 2)]
)
def test_a_full_session_says_so(lesson, preset, most):
    room = lesson(preset=preset)
    for _ in range(most):
        room.join()
    assert refused(room.try_to_join("Ola")) == "full"


def test_typing_the_code_again_gives_the_same_seat(lesson):
    room = lesson()
    first = room.join("Zosia")
    assert room.join("", first.client).pawn == room.join("zosia", first.client).pawn == first.pawn
    assert first.client.get(f"/join/?code={room.session.code}").url == f"/play/{room.pk}/"
    assert room.tables() == [["Zosia"]]


def test_the_next_class_does_not_inherit_a_tablets_child(lesson):
    tablet = lesson().join("Zosia").client
    following = lesson()
    for page in ("/", f"/join/?code={following.session.code}"):
        assert tablet.get(page).context["name"] == ""
    assert following.join("Antek", tablet).view["seats"][0]["name"] == "Antek"


def test_guessing_codes_is_slowed_down_but_never_locks_out_a_seated_tablet(lesson):
    room = lesson()
    seated = room.join("Zosia").client
    guesser = Client()
    for _ in range(299):
        room.try_to_join(client=guesser, code="000000")
    room.join("Antek")
    room.try_to_join(client=guesser, code="000000")
    assert refused(room.try_to_join("Ola")) == "too_many_tries"
    assert room.try_to_join(client=seated).status_code == 302
    assert room.try_to_join("Ola", Client(REMOTE_ADDR="10.0.0.2")).status_code == 302


def test_a_child_picks_an_animal_and_gets_its_first_free_shield(lesson):
    room = lesson()
    tablets = [room.join() for _ in range(4)]
    for tablet in tablets[:3]:
        tablet.order("pick", pawn=tablet.pawn, animal="dragon")
    assert [tablet.view["seats"][0]["shape"] for tablet in tablets[:3]] == [0, 1, 2]
    last = tablets[3]
    assert last.view["animals"][-1] == {"animal": "dragon", "name": "Dragon", "shape": None}
    assert last.refusal("pick", pawn=last.pawn, animal="dragon") == "shield_taken"
    assert last.refusal("pick", pawn=tablets[0].pawn, animal="owl") == "not_yours"


def test_a_latecomer_joins_the_smallest_table_of_a_running_session(lesson):
    room = lesson(preset="tables", printed=True, table_size=3)
    room.start(*"ABCDE")
    late = room.join("Late")
    assert [len(table) for table in room.tables()] == [3, 3]
    assert late.view["prompt"]["phase"] == {"kind": "waiting"}
    assert late.view["table"]["pawns"][2]["name"] == "Late"
