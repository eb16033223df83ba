"""Names for groups of screens, so that a change is pushed only to those that it concerns."""

from game.rules import Pace
from game.state import State

EVERYONE = "everyone"
ROOM = "room"  # The classroom screen and the dashboard.


def table(number: int) -> str:
    return f"table {number}"


def pawn(number: int, index: int) -> str:
    return f"pawn {number}.{index}"


def of_step(number: int, before: State, after: State) -> set[str]:
    """Return who should see a table's step at once. When all play together, classmates need not."""
    is_same_scene = _scene(before) == _scene(after)
    if after.setup.rules.pace is Pace.TOGETHER and is_same_scene and len(before.pawns) == len(after.pawns):
        return {ROOM, *(pawn(number, n) for n, old in enumerate(before.pawns) if old is not after.pawns[n])}
    return {ROOM, table(number)}


def _scene(state: State) -> tuple[object, ...]:
    """Return what every tablet shows or plays by, whoever changed it."""
    return state.stage, state.bell, state.wanderer, state.barred, state.choice
