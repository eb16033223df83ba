"""Every exercise, of today or of a released game, has its figure and its translations."""

import json
import sqlite3
from contextlib import closing

import pytest
from django.conf import settings
from django.utils.translation import trans_real

from game import storage
from game.chapters import CHAPTER_EXERCISES
from game.exercises import EXERCISES
from tests.support.commands import ROOT
from tests.support.figure import ask_figure


@pytest.fixture(scope="module")
def exercises():
    """Today's exercises, and those in every release's fixture."""
    found = {*EXERCISES.values(), *CHAPTER_EXERCISES.values()}
    for fixture in (ROOT / "tests/server").glob("*/data.sql"):
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript(fixture.read_text(encoding="utf-8"))
            for (setup,) in database.execute("SELECT stored_setup FROM classroom_game"):
                found.update(storage.load_setup(json.loads(setup)).exercises.values())
    return found


def test_the_figure_has_every_movement_and_every_prop(exercises):
    movements, props = ask_figure("[MOVEMENTS, Object.keys(PROPS)]")
    wanted = {movement for exercise in exercises for movement in exercise.movements}
    assert wanted - movements.keys() == set(), "add these movements to a file in figure/poses"
    held = {prop for movement in movements.values() for prop in movement.get("props", {})}
    assert held - set(props) == set(), "add these props to a file in figure/art"


@pytest.mark.parametrize(
    "language", [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
)
def test_every_exercise_is_translated(exercises, language):
    texts = {text for each in exercises for text in (each.name, each.standing, each.seated, each.quiet)}
    assert {text for text in texts if text not in trans_real.translation(language)._catalog} == set()
