"""Rebuild a game's state from its log, to check that the log is complete."""

import json

from game import steering, storage
from game.actions import read_action
from game.chance import RecordedDice
from game.engine import advance, apply, new_game
from game.state import Pawn


def replay_log(server, table=1):
    query = (
        'SELECT "table", lesson_time, command, detail, dice, events FROM classroom_logentry ORDER BY number'
    )
    state = None
    for at_table, now, command, *stored in server.sql(query):
        detail, dice, events = map(json.loads, stored)
        if "setup" in detail and detail["table"] == table:
            state = new_game(storage.load_setup(detail["setup"]), [Pawn()] * detail["pawns"], now)
        elif at_table == table:
            state, told = _step(state, now, command, detail, dice)
            assert storage.dump(told) == events
    return state


def _step(state, now, command, detail, dice):
    if command == "advance":
        return advance(state, now)
    if "do" in detail:
        return apply(state, read_action(detail["player"], detail), RecordedDice(dice), now)
    if "admit" in detail:
        return steering.admit(state, now)
    arguments = [detail[name] for name in ("player", "exercise", "children", "choice") if name in detail]
    return getattr(steering, detail["steer"])(
        state, *arguments, *[5] * (detail["steer"] == "add_minutes"), now
    )
