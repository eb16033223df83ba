"""A bot for practice pupils, the simulator and tests. It follows the advice, but sometimes wanders."""

from random import Random

from game import advice
from game.actions import Action, Verb
from game.legal import legal_actions
from game.phases import Riddling
from game.state import State

WANDERS = 1 / 5  # The share of moves that take a random route.
MISSES = 1 / 5  # The share of riddles that need a second try.


def choose(state: State, pawn: int, generator: Random) -> Action | None:
    """Return the bot's next action, or None if it has to wait."""
    legal = legal_actions(state, pawn)
    if isinstance(asked := state.pawns[pawn].phase, Riddling):
        return _answer(asked, legal, generator)
    best = advice.best_answer(state, pawn, legal)
    if best and best.do is Verb.MOVE and (generator.random() < WANDERS or not advice.goal(state, pawn)):
        return generator.choice(legal)
    return best


def _answer(asked: Riddling, answers: list[Action], generator: Random) -> Action | None:
    if not answers:
        return None
    is_right = bool(asked.struck_out) or generator.random() >= MISSES
    return generator.choice([each for each in answers if (each.choice == asked.riddle.right) == is_right])
