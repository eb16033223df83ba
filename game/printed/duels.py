"""Duels: two pawns meet on a path square, and the loser goes to Start."""

from game.board import START
from game.events import Duelled, Score
from game.items import ARMOUR, HORSE, POINTS, SQUIRE, SWORD, TRAINING, Bag
from game.printed.step import StepBuilder

BONUSES = {HORSE: 1, ARMOUR: 2, SQUIRE: 3, POINTS: 1, TRAINING: 5}


def duel(step: StepBuilder, mover: int, defender: int) -> bool:
    """Roll until the scores differ, send the loser to Start, and return whether the mover won."""
    while True:
        attack, defence = _score(step, mover), _score(step, defender)
        if attack.total != defence.total:
            break
    loser = defender if attack.total > defence.total else mover
    step.update_pawn(loser, at=START)
    step.emit(Duelled(mover, defender, attack, defence, loser), mover, defender)
    return loser == defender


def _score(step: StepBuilder, pawn: int) -> Score:
    has = step[pawn].has
    dice = tuple(step.chance.roll() for _ in range(2 if SWORD in has else 1))
    bonuses = {item: bonus for item, bonus in BONUSES.items() if item in has}
    if TRAINING in has:
        bonuses.pop(POINTS, None)  # Points count only as training begun and not finished.
    return Score(dice, Bag(bonuses))
