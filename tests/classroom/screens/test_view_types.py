"""Views hold their declared fields, and no others."""

import json
from dataclasses import dataclass, replace
from typing import get_args

from classroom import labels
from classroom.screens import prompts, view_types
from classroom.store.reading import read_snapshot
from game import phases
from game.board import PLACES
from game.items import ITEMS
from game.lesson.ceremony import Deed, Honour
from game.presets import Preset
from game.rules import Ending


def test_every_phase_has_one_declared_view():
    declared = [
        kind for view in get_args(view_types.Phase) for kind in get_args(view.__annotations__["kind"])
    ]
    kinds = [phase.kind for phase in get_args(phases.Phase)]
    assert sorted(declared) == sorted(kinds), "declare it in classroom/screens/view_types/phases.py"


def test_a_new_field_of_a_phase_is_not_sent(printed):
    @dataclass(frozen=True)
    class Riddle(phases.Paying):
        right_answer: str = "forty-two"

    printed.start("Zosia")
    snapshot = read_snapshot(printed.pk)
    game = snapshot.games[1]
    state = replace(game.state, pawns=(replace(game.state.pawns[0], phase=Riddle("gold", "horse")),))
    snapshot = snapshot.after(snapshot.at, {1: game.after(game.row_for(game.version, game.state), state)}, [])
    prompt = prompts.prompt(snapshot, snapshot.seats[0], is_shared=False)
    assert prompt["phase"] == {"kind": "paying", "price": "gold", "reward": "horse"}
    assert "forty-two" not in json.dumps(prompt)


def test_every_thing_in_the_game_has_a_label():
    assert (set(labels.ITEMS), set(labels.PLACES)) == (set(ITEMS), set(PLACES))
    assert (set(labels.PRESETS), set(labels.ENDINGS)) == (set(Preset), set(Ending))
    assert len({labels.praise_for(Honour(deed, 2, "inn")).deed for deed in Deed}) == len(Deed)
