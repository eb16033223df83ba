import json

import pytest
from django.db import OperationalError

from classroom.store import sql
from classroom.store.transaction import session_changed
from game.items import Bag
from game.phases import Exercising, Moving, Paying
from tests.classroom.lesson import ALMOST_A_KNIGHT


def test_a_tap_is_stored_and_logged_with_its_dice_and_answered_with_the_new_view(printed):
    zosia, _ = printed.start("Zosia", "Antek")
    printed.wait(3)
    view = zosia.tap("roll")["view"]
    entry = printed.session.log.last()
    assert (entry.command, entry.detail, entry.lesson_time) == ("tap", {"player": 0, "do": "roll"}, 3)
    assert entry.dice == view["prompt"]["phase"]["dice"] == list(printed.state().pawns[0].phase.dice)
    assert view["events"] == [entry.events[0] | {"table": 1}]
    assert view["version"] == entry.number


def test_a_repeated_tap_counts_once_and_does_not_answer_the_next_prompt(printed):
    [zosia] = printed.start("Zosia")
    printed.arrange(0, at="village", has=Bag(gold=2), phase=Paying("gold", "horse"))
    prompt = zosia.view["prompt"]["id"]
    zosia.send("pay", prompt=prompt)
    stored = printed.stored()
    for verb in ("pay", "roll"):
        answer = zosia.send(verb, prompt=prompt)
        assert answer["refused"] == "stale"
        assert answer["view"]["prompt"]["has"] == {"gold": 1, "horse": 1}
    assert printed.stored() == stored


def test_a_classmates_move_makes_nobody_stale(lesson):
    room = lesson()
    zosia, antek = room.start("Zosia", "Antek")
    room.sit_out_stage()
    prompt = zosia.view["prompt"]["id"]
    antek.tap("roll")
    assert "refused" not in zosia.send("roll", prompt=prompt)


def test_a_tablet_moves_only_its_own_pawn(printed, lesson):
    zosia, antek = printed.start("Zosia", "Antek")
    [stranger] = lesson(preset="tables", printed=True).start("Ola")
    stored, prompt = printed.stored(), zosia.view["prompt"]["id"]
    assert antek.send("roll", prompt=prompt)["refused"] == "not_yours"
    assert stranger.send("roll", prompt=prompt)["refused"] == "not_yours"
    assert antek.tap("roll")["refused"] == "illegal"
    assert printed.stored() == stored


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("", "malformed"),
        ("[]", "malformed"),
        pytest.param("[" * 9000, "malformed", id="deep"),
        ({}, "malformed"),
        ({"do": ["roll"]}, "malformed"),
        ({"do": "fly"}, "malformed"),
        ({"do": "roll", "prompt": 7}, "malformed"),
        ({"do": "roll", "id": "x"}, "malformed"),
        ({"do": "move"}, "malformed"),
        ({"do": "pick", "key": "k", "pawn": 2**70, "animal": "owl"}, "malformed"),
        ({"do": "move", "path": ["castle"]}, "illegal"),
        ({"do": "done"}, "illegal"),
        ({"do": "roll", "prompt": "nobody"}, "not_yours"),
        ({"do": "end", "key": "k"}, "not_yours"),
    ],
)
def test_a_bad_message_gets_a_coded_refusal_with_the_view_and_changes_nothing(printed, message, code):
    [zosia] = printed.start("Zosia")
    stored, view = printed.stored(), zosia.view
    if isinstance(message, dict):
        message = json.dumps({"prompt": view["prompt"]["id"]} | message)
    answer = zosia.say(message)
    assert (answer["refused"], answer["view"]["prompt"]) == (code, view["prompt"])
    assert printed.stored() == stored


def test_done_wakes_by_the_servers_clock_and_pass_is_always_there(printed):
    [zosia] = printed.start("Zosia")
    printed.arrange(0, at="gold_mine", phase=Exercising("claps", "gold", count_ends=10, counted=False))
    printed.wait(9)
    assert zosia.view["prompt"]["legal"] == [{"do": "pass"}]
    assert zosia.tap("done")["refused"] == "illegal"
    printed.clock.advance(1)  # No tick has seen this second yet.
    assert zosia.tap("done")["view"]["prompt"]["has"] == {"gold": 1}


def test_screens_hear_of_a_tap_only_after_the_commit(printed, django_capture_on_commit_callbacks):
    [zosia] = printed.start("Zosia")
    heard = []

    def hear(session, version, audiences, **kwargs):
        heard.append((session, version, audiences))

    session_changed.connect(hear)  # A weak reference, so it is disconnected when the test ends.
    with django_capture_on_commit_callbacks(execute=True):
        zosia.tap("roll")
        assert heard == []
    assert heard == [(printed.pk, printed.session.version, {"room", "table 1"})]


def test_a_tap_that_cannot_be_stored_is_refused_and_leaves_no_trace(printed, monkeypatch):
    [zosia] = printed.start("Zosia")
    stored = printed.stored()

    def fail(*arguments, write=sql.write):
        write(*arguments)
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(sql, "write", fail)
        assert zosia.tap("roll")["refused"] == "failed"
    assert printed.stored() == stored
    assert "refused" not in zosia.tap("roll")


def test_of_routes_to_one_square_only_those_with_different_duels_are_offered(lesson):
    room = lesson(preset="tables", printed=True, duels=True)
    zosia, _ = room.start("Zosia", "Antek")
    room.arrange(0, phase=Moving((5,)))

    def ways():
        return sorted(move["duels"] for move in zosia.view["prompt"]["moves"] if move["path"][-1] == "4,3")

    assert ways() == [[]]
    room.arrange(1, at="7,4")
    assert ways() == [[], [1]]


def test_a_shared_tablet_follows_the_turn_and_keeps_the_last_outcome_up(printed):
    shared = printed.join("Zosia")
    shared.order("add_player", name="Antek")
    printed.teacher.order("start")
    printed.arrange(0, at="village", has=Bag(gold=1), phase=Paying("gold", "horse"))
    prompt = shared.tap("pay")["view"]["prompt"]
    assert (prompt["pawn"], prompt["phase"]["kind"], prompt["story"][0]["pawn"]) == (1, "rolling", 0)
    assert prompt["story"][0]["gained"] == {"horse": 1}


def test_a_teams_members_tap_in_rotation_turn_by_turn(lesson):
    room = lesson(preset="teams")
    [team] = room.start("")
    room.teacher.order("members", pawn=team.pawn, members=["Zosia", "Antek"])
    room.sit_out_stage()
    assert team.tap("roll")["view"]["prompt"]["go"] == "Zosia"
    room.arrange(0, phase=Moving((1,)))
    assert team.tap("move", path=["7,4"])["view"]["prompt"]["go"] == "Antek"


def test_the_session_ends_with_its_last_game(lesson):
    room = lesson(preset="tables", printed=True, table_size=2)
    tablets = room.start(*"ABCD")
    for table, status in ((1, "playing"), (2, "ended")):
        room.arrange(0, table, has=ALMOST_A_KNIGHT)
        next(t for t in tablets if t.view["table"]["number"] == table).tap("train")
        assert room.session.status == status
