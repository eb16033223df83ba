"""Check, without a browser, that the browser tests stage every prompt and every verb."""

from dataclasses import replace
from typing import get_args

from game.actions import Verb
from game.engine import new_game
from game.legal import legal_actions
from game.phases import Phase
from game.presets import Preset, setup_for
from game.rules import Rules
from game.stages import Playing
from game.state import Pawn
from tests.browser.staging import AT_A_TABLE, IN_A_CHAPTER, IN_A_LESSON, WITH_A_TOPIC, in_position

WHERE = "one of the tables of positions in tests/browser/staging.py"


def test_every_kind_of_prompt_is_staged():
    staged = {
        type(position["phase"])
        for position in (AT_A_TABLE | IN_A_LESSON | WITH_A_TOPIC | IN_A_CHAPTER).values()
    }
    missing = sorted(phase.__name__ for phase in set(get_args(Phase)) ^ staged)
    assert not missing, f"Add a position with the phase {', '.join(missing)} to {WHERE}"


def test_every_verb_is_legal_in_some_staged_position():
    """The browser tests look for a verb's button only where the verb is legal."""
    printed = setup_for(Preset.TABLES, 6, None, printed=Rules(duels=True, horse=True, trade=True))
    legal = set()
    for setup, positions in (
        (printed, AT_A_TABLE),
        (setup_for(Preset.CLASS, 6, 25), IN_A_LESSON | WITH_A_TOPIC | IN_A_CHAPTER),
    ):
        playing = replace(new_game(setup, [Pawn()] * 6), stage=Playing())
        for position in positions.values():
            legal |= {action.do for action in legal_actions(in_position(playing, position), 0)}
    missing = sorted(set(Verb) - legal)
    assert not missing, f"Add a position that allows {', '.join(missing)} to {WHERE}"
