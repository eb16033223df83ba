import pytest
from django.test import Client

from classroom.commands import playing
from game.phases import Exercising
from game.stages import Fanfare, Leading
from tests.classroom.lesson import ALMOST_A_KNIGHT, Remote, visitor


def test_lesson_time_stops_in_the_lobby_and_in_a_pause(printed):
    printed.wait(60)
    [zosia] = printed.start("Zosia")
    printed.wait(7)
    printed.teacher.order("pause")
    printed.wait(100)
    assert zosia.tap("roll")["refused"] == "not_playing"
    printed.teacher.order("resume")
    printed.wait(2)
    assert zosia.view["clock"] == {"now": 9, "running": True, "since_end": None}


@pytest.mark.parametrize(("gap", "counted"), [(3600, 5), (-3600, 0)])
def test_a_jump_of_the_wall_clock_barely_counts(printed, gap, counted):
    printed.start("Zosia")
    printed.clock.advance(gap)
    playing.tick(printed.pk)
    assert printed.session.lesson_time == counted


def test_a_session_that_nobody_watches_pauses_itself(printed):
    printed.start("Zosia")
    printed.wait(900)
    assert (printed.session.status, printed.session.lesson_time) == ("paused", 605)
    assert printed.session.log.values_list("command", "detail").latest("number") == (
        "tick",
        {"status": "paused"},
    )


def test_a_watched_session_runs_on(printed):
    [zosia] = printed.start("Zosia")
    for _ in range(3):
        zosia.send("ping")
        printed.wait(300)
    assert printed.session.status == "playing"


def test_an_order_sent_twice_is_obeyed_once(lesson):
    room = lesson()
    room.start("Zosia")
    bell = room.state().bell
    assert [room.teacher.refusal("add_minutes", key="once") for _ in range(2)] == [None, "stale"]
    assert room.state().bell == bell + 300


def test_the_teacher_skips_benches_and_brings_back(printed):
    zosia, antek = printed.start("Zosia", "Antek")
    printed.teacher.order("skip", pawn=zosia.pawn)
    assert printed.state().turn == 1
    printed.teacher.order("bench", pawn=antek.pawn)
    assert [pawn["orders"] for pawn in printed.teacher.view["pawns"]] == [
        ["rename", "skip", "give_lift", "bench", "free_seat", "remove"],
        ["rename", "bring_back", "free_seat", "remove"],
    ]
    printed.teacher.order("bring_back", pawn=antek.pawn)
    assert antek.view["prompt"]["phase"]["kind"] == "waiting"


def test_a_teacher_cannot_steer_another_sessions_pawn(printed, lesson):
    printed.start("Zosia")
    [other] = lesson().start("Ola")
    assert printed.teacher.refusal("bench", pawn=other.pawn) == "not_yours"


def test_every_table_hears_the_herald_at_the_same_time(lesson):
    room = lesson(preset="tables", table_size=2)
    room.start(*"ABCD")
    room.sit_out_stage()
    room.teacher.order("call_herald")
    assert isinstance(room.state(1).stage, Fanfare)
    assert room.state(1).stage == room.state(2).stage


def test_tables_that_finish_early_wait_for_one_closing(lesson):
    room = lesson(preset="tables", table_size=2)
    tablets = room.start(*"ABCD")
    room.sit_out_stage()
    for tablet in tablets:
        assert not isinstance(room.state(1).stage, Leading)
        knight(room, tablet)
    assert room.state(1).bell_has_rung
    assert room.state(1).stage == room.state(2).stage
    room.sit_out_stage()
    assert room.session.status == "ended"


def knight(room, tablet):
    view = tablet.view
    room.arrange(view["prompt"]["pawn"], view["table"]["number"], has=ALMOST_A_KNIGHT)
    tablet.tap("train")


@pytest.mark.parametrize("choices", [{}, {"preset": "tables", "table_size": 2}])
def test_the_dashboard_knows_whose_benching_would_begin_the_closing(lesson, choices):
    room = lesson(**choices)
    *others, last = room.start(*"ABCD")
    room.sit_out_stage()
    for tablet in others:
        assert room.teacher.view["last_seekers"] == []
        knight(room, tablet)
    assert room.teacher.view["last_seekers"] == [last.pawn]
    assert not room.state().bell_has_rung
    room.teacher.order("bench", pawn=last.pawn)
    assert room.state().bell_has_rung
    assert room.teacher.view["last_seekers"] == []


def test_a_printed_game_hangs_on_no_benching(lesson):
    room = lesson(preset="tables", printed=True, ending="all")
    zosia, antek = room.start("Zosia", "Antek")
    knight(room, zosia)
    assert room.teacher.view["last_seekers"] == []
    room.teacher.order("bench", pawn=antek.pawn)
    assert room.state().knights == (0,)
    assert not room.state().over


def test_practice_pupils_play_by_themselves_at_a_childs_pace(lesson):
    room = lesson(minutes=15)
    for _ in range(2):
        room.teacher.order("add_practice")
    room.teacher.order("start")
    room.sit_out_stage()
    room.wait(120)
    assert all(pawn.effort.confirmed >= 1 for pawn in room.state().pawns)
    assert {tile["link"] for tile in room.teacher.view["pawns"]} == {"practice"}


def test_switched_off_exercises_and_the_quiet_form_reach_the_game(lesson):
    room = lesson(quiet=True, switched_off=["gallop", "claps"])
    [zosia] = room.start("Zosia")
    assert room.state().setup.switched_off == ("claps", "gallop")
    assert (
        zosia.view["table"]["stage"]["exercise"]["standing"] == room.state().setup.exercises["warm_up"].quiet
    )


def test_a_quiet_room_asks_no_seated_child_to_bark(lesson):
    room = lesson(quiet=True)
    [zosia] = room.start("Zosia")
    room.arrange(0, phase=Exercising("dog", None, 0, counted=True))
    assert (
        zosia.view["prompt"]["phase"]["exercise"]["seated"] == "Lift your paws like a dog, with no barking."
    )


def test_a_printed_game_goes_on_another_day_under_a_new_code_on_other_tablets(printed):
    zosia, _ = printed.start("Zosia", "Antek")
    prompt, code = zosia.tap("roll")["view"]["prompt"], printed.session.code
    printed.teacher.order("end")
    printed.client.post(f"/sessions/{printed.pk}/continue/")
    assert printed.session.code != code
    assert zosia.is_gone
    assert printed.board().view["is_gathering"]

    typed, tapped = printed.join("zosia").claim(), printed.join()
    [free] = tapped.view["free_seats"]
    assert tapped.refusal("claim", pawn=typed.pawn) == "shield_taken"
    tapped.order("claim", pawn=free["id"])
    printed.teacher.order("resume")
    assert typed.view["prompt"] == prompt
    assert tapped.view["seats"][0]["name"] == "Antek"


def test_a_lesson_with_a_bell_is_not_continued(lesson):
    room = lesson()
    room.start("Zosia")
    room.teacher.order("end")
    room.client.post(f"/sessions/{room.pk}/continue/")
    assert room.session.status == "ended"


def test_the_control_link_plays_for_every_team_but_does_not_steer(lesson):
    room = lesson(preset="whiteboard", children=12)
    control = room.control()
    assert control.refusal("start") == "not_yours"
    room.client.get(f"/control/{room.session.control_token}/")
    Remote(visitor(room.client).tablet(room.pk)).order("start")
    assert len(control.view["seats"]) == 2
    assert Client().get(f"/control/{lesson().session.control_token}/").status_code == 404
