import json

import pytest

from game import storage
from game.actions import read_action, write_action
from game.errors import MalformedError
from game.events import Duelled
from game.presets import Preset, setup_for
from tests.game.table import Table, player


def through_json(data):
    """Round-trip data through JSON with its keys reordered, as a database may do."""
    return json.loads(json.dumps(data, sort_keys=True))


@pytest.mark.parametrize("preset", Preset)
def test_a_setup_survives_being_stored(preset):
    setup = setup_for(preset, 4, 25, switched_off={"claps"}, variety=3)
    loaded = storage.load_setup(through_json(storage.dump(setup)))
    assert (loaded, loaded.exercises_for) == (setup, setup.exercises_for)


def test_a_story_survives_being_stored():
    state = Table("S#", player(sword=1), player("1,0"), duels=True).roll(1).move("1,0", 3, 4, 5).state
    assert isinstance(state.pawns[1].story[-1], Duelled)
    assert storage.load_state(through_json(storage.dump_state(state)), state.setup) == state


def test_a_field_that_a_stored_game_lacks_takes_its_default():
    state = Table("S#").state
    data = storage.dump_state(state)
    del data["stones"], data["pawns"][0]["lift"]
    assert storage.load_state(data, state.setup) == state


def test_a_game_of_another_format_is_refused():
    state = Table("S#").state
    with pytest.raises(MalformedError, match="format 1, not 2"):
        storage.load_state(storage.dump_state(state) | {"format": 2}, state.setup)


@pytest.mark.parametrize(
    "data",
    [
        {"do": "another"},
        {"do": "move", "path": ["1,0", "inn"]},
        {"do": "buy", "item": "sword"},
        {"do": "choose", "face": 6},
        {"do": "ride", "place": "inn"},
        {"do": "offer", "to": 1, "give": {"gold": 2}, "take": {}},
    ],
)
def test_an_action_is_written_as_it_is_read(data):
    assert write_action(read_action(0, data)) == data


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"do": "fly"},
        {"do": ["roll"]},
        {"do": "move", "path": "inn"},
        {"do": "move", "path": [1]},
        {"do": "sell"},
        {"do": "choose", "face": "6"},
        {"do": "choose", "face": True},
        {"do": "ride"},
        {"do": "offer", "to": 1, "give": ["gold"]},
        {"do": "offer", "to": 1, "give": {"gold": 0.5}},
    ],
)
def test_a_misshapen_action_is_malformed(data):
    with pytest.raises(MalformedError):
        read_action(0, data)
