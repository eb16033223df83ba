"""What each audience is sent."""

import json

from django.core.cache import cache

from game.items import Bag
from game.phases import Exercising, Moving


def test_a_heartbeat_brings_a_view_only_to_a_screen_that_is_behind(printed):
    zosia, antek = printed.start("Zosia", "Antek")
    version = antek.view["version"]
    clock = {"now": 0, "running": True, "since_end": None}
    assert antek.send("ping", version=version) == {"version": version, "clock": clock}
    zosia.tap("roll")
    view = antek.send("ping", version=version)["view"]
    assert view["version"] > version
    assert [event["kind"] for event in view["events"]] == ["rolled"]


def test_when_all_play_together_a_tablet_is_told_its_own_events_and_where_the_others_stand(lesson):
    room = lesson()
    zosia, antek = room.start("Zosia", "Antek")
    room.sit_out_stage()
    board = room.board()
    for screen in (antek, board):
        screen.send("ping")
    room.arrange(0, phase=Moving((1,)))
    assert [event["kind"] for event in zosia.tap("move", path=["7,4"])["view"]["events"]] == ["moved"]
    assert [event["kind"] for event in board.view["events"]] == ["moved"]
    view = antek.view
    assert (view["events"], view["table"]["pawns"][0]["at"]) == ([], "7,4")


def test_another_tables_move_does_not_put_a_tablet_behind(lesson):
    room = lesson(preset="tables", printed=True, table_size=2)
    first, _, third, _ = room.start(*"ABCD")
    version = third.view["version"]
    first.tap("roll")
    assert "view" not in third.send("ping", version=version)
    room.teacher.order("pause")
    assert third.send("ping", version=version)["view"]["status"] == "paused"


def test_the_dashboard_shows_each_pupils_kit_place_prompt_and_exercises(printed):
    zosia, _ = printed.start("Zosia", "Antek")
    printed.arrange(0, at="gold_mine", phase=Exercising("claps", "gold", count_ends=0, counted=True))
    assert printed.teacher.view["pawns"][0]["play"]["phase"]["exercise"]["name"] == "Hand claps"
    zosia.tap("done")
    play = printed.teacher.view["pawns"][0]["play"]
    assert (play["at"], play["has"], play["phase"]["kind"]) == ("gold_mine", {"gold": 1}, "waiting")
    assert (play["effort"]["confirmed"], play["effort"]["seconds"]) == (1, 6)


def test_a_tablet_is_online_while_its_heartbeats_come(printed):
    zosia = printed.join("Zosia")
    printed.join("Antek")
    zosia.send("ping")
    assert [tile["link"] for tile in printed.teacher.view["pawns"]] == ["online", "offline"]
    cache.clear()
    assert printed.teacher.view["pawns"][0]["link"] == "offline"


def test_a_lift_shows_on_two_tablets_and_nowhere_else(lesson):
    room = lesson()
    giver, *others = room.start("Zosia", "Antek", "Ola")
    room.sit_out_stage()
    room.arrange(0, knighted_at=1, phase=Exercising("archery", None, count_ends=0, counted=True))
    board = room.board()
    screens = [giver, *others, board, room.teacher]
    for screen in screens:
        screen.send("ping")
    giver.tap("done")
    told = ["lift_given" in json.dumps(screen.view) for screen in screens]
    assert (told[0], sum(told[1:3]), told[3:]) == (True, 1, [False, False])

    taker = others[told[1:3].index(True)]
    taker.tap("ride", place="inn")
    assert [event["kind"] for event in board.view["events"]] == ["moved"]


def test_children_are_not_shown_a_whole_classs_kits_or_efforts(lesson):
    room = lesson()
    zosia, _ = room.start("Zosia", "Antek")
    room.arrange(1, has=Bag(permit=1))
    for table in (zosia.view["table"], room.board().view["tables"][0]):
        assert [pawn["has"] for pawn in table["pawns"]] == [None, None]
        assert "effort" not in json.dumps(table)


def test_the_classroom_screen_only_watches(printed):
    [zosia] = printed.start("Zosia")
    board = printed.board()
    assert board.view["orders"] == []
    assert board.refusal("end") == "not_yours"
    assert board.send("roll", prompt=zosia.view["prompt"]["id"])["refused"] == "malformed"


def test_games_and_logs_hold_no_names(printed):
    [tablet] = printed.start("Zosia")
    tablet.order("add_player", name="Antek")
    tablet.tap("roll")
    assert not any(name in str(printed.stored()) for name in ("Zosia", "Antek"))
