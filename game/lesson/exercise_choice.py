"""Which exercise comes next, and what stands in for one that is switched off.

Nothing here rolls dice, because `engine.advance` also starts exercises, and it has no dice.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from game.exercises import Exercise, Use
from game.places import Face, Gift, Task
from game.rules import Setup
from game.state import State

VIGOROUS_IN_A_ROW = 2


def suitable(
    setup: Setup, keys: Sequence[str], recent: Sequence[str], *, before_vigorous: bool = False
) -> list[str]:
    """Return the keys that may follow `recent`: not the same again, and a calm one after two vigorous ones.

    Either rule gives way if so many exercises are switched off that it would leave none.
    """
    tired = _is_tired(setup, recent, VIGOROUS_IN_A_ROW - before_vigorous)
    fresh = [key for key in keys if key not in recent[-1:]] or list(keys)
    return [key for key in fresh if not (tired and setup.exercises[key].vigorous)] or fresh


def is_suitable(setup: Setup, key: str, recent: Sequence[str]) -> bool:
    """Return whether one exercise may follow `recent`, with neither rule giving way."""
    is_too_much = setup.exercises[key].vigorous and _is_tired(setup, recent, VIGOROUS_IN_A_ROW)
    return key not in recent[-1:] and not is_too_much


def _is_tired(setup: Setup, recent: Sequence[str], run: int) -> bool:
    return len(recent) >= run and all(setup.exercises[key].vigorous for key in recent[-run:])


def draw(state: State, pawn: int, choices: Sequence[str]) -> str:
    """Pick one of the choices pseudo-randomly. The same state always gives the same one."""
    return Random(f"{state.setup.variety}/{pawn}/{state.pawns[pawn].prompt}").choice(choices)


def next_call(setup: Setup, calls: Sequence[str]) -> str | None:
    """Return the suitable herald's call that has been used least, or None if all are switched off."""
    keys = setup.exercises_for[Use.CALL]
    if not keys:
        return None
    first = setup.variety % len(keys)
    in_order = [key for key in (*setup.first_calls, *keys[first:], *keys[:first]) if key in keys]
    return min(suitable(setup, in_order, calls), key=calls.count)


def without(setup: Setup, switched_off: Collection[str]) -> Setup:
    """Return the setup with these exercises switched off.

    A die's task that is off becomes another task of the same place or, with none left, a gift.
    """

    def stand_in(face: Face, die: tuple[Face, ...]) -> Face:
        if not isinstance(face, Task) or face.exercise not in switched_off:
            return face
        left = [task.exercise for task in die if isinstance(task, Task) and task.exercise not in switched_off]
        return Task(left[0], face.reward) if left else Gift(face.reward)

    return replace(
        setup,
        dice={place: tuple(stand_in(face, die) for face in die) for place, die in setup.dice.items()},
        switched_off=tuple(sorted({*setup.switched_off, *switched_off})),
    )


def for_child(setup: Setup, key: str, left_out: Collection[str]) -> Exercise:
    """Return an exercise, or one that stands in for it if it has a movement that a child leaves out.

    The stand-in takes the same time, so the game is not told, and no stored game holds a child's setting.
    """
    asked = setup.exercises[key]
    avoided = {
        movement
        for each in left_out
        if each in setup.exercises
        for movement in setup.exercises[each].movements
    }
    if avoided.isdisjoint(asked.movements):
        return asked
    others = [
        e
        for k, e in sorted(setup.exercises.items())
        if k not in setup.switched_off and avoided.isdisjoint(e.movements)
    ]
    other = min(
        others,
        key=lambda e: (e.use is not asked.use, e.place != asked.place, e.vigorous, len(e.movements)),
        default=asked,
    )
    rounds = max(1, round(other.repeats * asked.seconds / other.seconds / len(other.movements)))
    return replace(other, use=asked.use, seconds=asked.seconds, repeats=rounds * len(other.movements))
