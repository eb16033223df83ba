"""The view of a game's board and of its places' dice."""

from typing import assert_never

from django.utils.translation import get_language, gettext

from classroom.screens import view_types as view
from classroom.store.snapshot import GameSnapshot, SessionSnapshot
from game.board import LEGEND
from game.chapters import CHAPTERS, Chapter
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
        "chapter": _chapter(CHAPTERS[setup.chapter]) if setup.chapter else None,
    }


def _chapter(chapter: Chapter) -> view.Chapter:
    return {
        "key": chapter.key,
        "number": chapter.number,
        "title": gettext(chapter.title),
        "season": chapter.season,
        "land": list(chapter.land),
        "guest": gettext(chapter.guest),
        "building": gettext(chapter.building),
        "story": [gettext(line) for line in chapter.story],
        "finale": gettext(chapter.finale),
        "found": gettext(chapter.found) if chapter.found else None,
        "vote": vote(chapter),
    }


def vote(chapter: Chapter) -> view.Vote:
    return {
        "question": gettext(chapter.vote.question),
        "options": [gettext(option) for option in chapter.vote.options],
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
