"""The view of a game's board and of its places' dice."""

from typing import assert_never

from django.utils.translation import get_language, gettext

from classroom.screens import view_types as view
from classroom.store.snapshot import GameSnapshot, SessionSnapshot
from game.board import LEGEND
from game.places import Deal, Face, Gift, Sale, Task
from game.rules import Setup


def valley(snapshot: SessionSnapshot, game: GameSnapshot) -> view.Valley:
    """Return the view of a game's board and dice, cached for each language."""
    return snapshot.seating_memo.once(
        ("valley", game.table, get_language()), lambda: _valley(game.state.setup)
    )


def _valley(setup: Setup) -> view.Valley:
    return {
        "rows": list(setup.board.rows),
        "legend": dict(LEGEND),
        "dice": {place: [_face(setup, face) for face in faces] for place, faces in setup.dice.items()},
        "smithy": {"price": dict(setup.smithy.price), "wares": list(setup.smithy.wares)},
    }


def _face(setup: Setup, face: Face) -> view.Face:
    match face:
        case Gift(reward, count):
            return {"kind": "gift", "reward": reward, "count": count}
        case Task(exercise, reward):
            task = setup.exercises[exercise]
            return {
                "kind": "task",
                "reward": reward,
                "name": gettext(task.name),
                "movement": task.movements[0],
            }
        case Deal(price, reward):
            return {"kind": "deal", "reward": reward, "price": price}
        case Sale(reward):
            return {"kind": "sale", "reward": reward}
        case _:
            assert_never(face)
