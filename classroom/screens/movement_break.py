"""What the movement break's page is given: all its calls at once, since it runs in the browser."""

from typing import Any

from classroom.screens import riddles, tables
from classroom.sessions import planning
from game.lesson.herald import SOLUTION_SECONDS
from game.lesson.movement_break import movement_break
from game.riddles.practice import Practice
from game.riddles.topic import Illustrator
from game.stages import Leading


def calls(
    seed: int, practice: Practice | None, illustrator: Illustrator | None
) -> dict[str, list[dict[str, Any]]]:
    """Return a break's calls in their usual and their quiet form."""
    planned = movement_break(seed, planning.exercises(), practice)
    return {
        "usual": [_call(call, illustrator, quiet=False) for call in planned],
        "quiet": [_call(call, illustrator, quiet=True) for call in planned],
    }


def _call(call: Leading, illustrator: Illustrator | None, *, quiet: bool) -> dict[str, Any]:
    """Return a call's exercise and, if it has one, the riddle that is shown until `asks_until`."""
    exercise = tables.exercise(planning.exercises()[call.exercise], call.ends, quiet=quiet)
    if not (call.riddle and illustrator):
        return {"exercise": exercise, "riddle": None, "asks_until": 0}
    return {
        "exercise": riddles.chanted(exercise, riddles.solved(illustrator, call.riddle, was_for_room=True)),
        "riddle": riddles.asked(illustrator, call.riddle, for_room=True),
        "asks_until": call.starts - SOLUTION_SECONDS,
    }
