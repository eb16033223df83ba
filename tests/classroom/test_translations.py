"""Tests of scripts/translations.py, run on a copy of the catalogues."""

import importlib
import shutil
from dataclasses import replace

import pytest

from game.exercises import EXERCISES
from tests.support.commands import ROOT


@pytest.fixture
def script(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    translations = importlib.import_module("translations")
    monkeypatch.setattr(translations, "LOCALE", shutil.copytree(translations.LOCALE, tmp_path / "locale"))
    return translations


def test_a_language_with_no_catalogue_fails_the_check_until_it_is_translated(script, settings):
    settings.LANGUAGES = [("en", "English"), ("de", "Deutsch")]
    [missing] = script.sync("djangojs", ["Roll"], is_check=True)
    assert "djangojs.po is missing" in missing
    for is_check in (False, True):
        [untranslated] = script.sync("djangojs", ["Roll"], is_check=is_check)
        assert untranslated.endswith("not translated: Roll")


def test_rewording_an_exercise_keeps_the_translation_that_stored_games_use(script, monkeypatch):
    reworded = replace(EXERCISES["jumping_jacks"], name="Star jumps")
    monkeypatch.setattr(script, "EXERCISES", {**EXERCISES, "jumping_jacks": reworded})
    for _ in range(2):
        problems = list(script.sync("django", [], is_check=False))
    assert {problem.partition(": ")[2] for problem in problems} == {"not translated: Star jumps"}
    polish = script.read(script.LOCALE / "pl/LC_MESSAGES/django.po")
    assert (polish["Jumping jacks"].string, "Dashboard" in polish) == ("Pajacyki", False)
