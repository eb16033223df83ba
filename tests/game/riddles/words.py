"""Riddles about words, and what a child sees in their pictures."""

from functools import cache
from random import Random

import pytest

from game.riddles.things import NAMES, thing
from game.riddles.topic import LANGUAGES

every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def riddles_at(topic, step, language="pl"):
    """So many that every word of the step turns up."""
    generator = Random(f"{topic.key} {step} {language}")
    return [topic.make(step, generator, language).shuffled(generator) for _ in range(700)]


def riddles_of(topic, language="pl"):
    return [each for step in range(1, len(topic.steps) + 1) for each in riddles_at(topic, step, language)]


def parts(picture, kind):
    """Return all the parts of one kind in a picture."""
    if isinstance(picture, list):
        return [part for each in picture for part in parts(each, kind)]
    if not isinstance(picture, dict):
        return []
    return [picture] if picture["kind"] == kind else parts(list(picture.values()), kind)


@cache
def keys_by_symbol():
    return {thing(key)["name"]: key for key in NAMES["en"]}


def pictured(illustration, language):
    """Return the names of the things that a child sees in it."""
    return [NAMES[language][keys_by_symbol()[part["name"]]] for part in parts(illustration.picture, "thing")]


def written(illustration):
    return [part["text"] for part in parts(illustration.picture, "word")]


def crossed_out(hint):
    [marked] = parts(hint.picture, "marked")
    assert marked["mark"] == "wrong"
    return marked["part"]


def wrong_choices(riddle):
    return [choice for choice in riddle.choices if choice != riddle.answer]
