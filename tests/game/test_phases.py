"""Every phase and verb is reached in play, so that none is declared and then never used."""

from random import Random
from typing import get_args

from game import steering
from game.actions import Verb
from game.chance import FairDice
from game.engine import advance, apply, new_game
from game.items import Bag
from game.legal import is_legal
from game.phases import Phase
from game.presets import Preset, setup_for
from game.riddles.practice import Practice
from game.rules import Rules
from game.state import Pawn
from tests.game.random_play import any_action
from tests.game.table import kit

SETUPS = [
    setup_for(Preset.CLASS, 5, None, chapter="dragon"),
    *(setup_for(preset, 4, None) for preset in Preset),
    setup_for(Preset.CLASS, 4, None, practice=Practice("bonds")),
    setup_for(Preset.TABLES, 4, None, printed=Rules(duels=True, horse=True, trade=True)),
]
RICH = Pawn("market", Bag(gold=30, coal=30, food=30, points=10))


def play_at_random(setup, seed):
    """Yield each action with the state after it. One pawn is benched, and a lesson begins with a knight."""
    random, now = Random(seed), 0
    state = new_game(
        setup,
        [
            RICH,
            RICH,
            RICH,
            Pawn(has=Bag(kit())) if setup.rules.shape else RICH,
            *[RICH] * bool(setup.chapter),
        ],
    )
    state, _ = steering.bench(state, 2, now)
    while now < 3000 and not state.over:
        now += 5
        state, _ = advance(state, now)
        if (action := any_action(state, random)) and is_legal(state, action):
            asked = state.pawns[action.pawn].prompt
            state, _ = apply(state, action, FairDice(random), now)
            assert state.pawns[action.pawn].prompt > asked, f"{action.do} must ask again or end the turn"
            yield action, state


def test_every_phase_comes_up_and_every_verb_is_carried_out():
    steps = [step for setup in SETUPS for seed in range(8) for step in play_at_random(setup, seed)]
    reached = {type(pawn.phase) for _, state in steps for pawn in state.pawns}
    assert set(get_args(Phase)) - reached == set(), "no rule asks these: see docs/recipes.md"
    assert set(Verb) - {action.do for action, _ in steps} == set(), "no phase lists these in game/legal.py"
