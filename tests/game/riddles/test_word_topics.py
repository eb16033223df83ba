"""What the three topics about words share: the pictured things, and riddles that outlive their lists."""

import re

import pytest

from game.riddles.things import NAMES, thing
from game.riddles.topic import LANGUAGES
from game.riddles.topics import TOPICS, english, sounds, spelling
from tests.game.riddles.words import riddles_of
from tests.support.commands import ROOT

ART = ROOT / "classroom/static/classroom/art"


def test_every_thing_has_a_picture_and_a_name_of_its_own_in_each_language():
    drawn = {
        (sheet.stem, name)
        for sheet in ART.glob("*.svg")
        for name in re.findall(r'<symbol id="([\w-]+)" viewBox="0 0 100 100"', sheet.read_text("utf-8"))
    }
    named = {(thing(key)["sheet"], thing(key)["name"]) for key in NAMES["en"]}
    flags = {("signs", f"flag-{language}") for language in LANGUAGES}
    assert (named | flags | {("things", "clap")}) - drawn == set()
    for names in NAMES.values():
        assert len(set(names.values())) == len(named) >= 75


@pytest.mark.parametrize("key", ["sounds", "spelling", "english"])
def test_a_stored_riddle_is_shown_the_same_once_its_words_have_left_the_lists(key, monkeypatch):
    topic = TOPICS[key]

    def shown(riddle):
        choices = [(topic.choice(riddle, each), topic.hint(riddle, each)) for each in riddle.choices]
        beats = [topic.beat(riddle, beat) for beat in topic.chant(riddle)]
        return topic.question(riddle), choices, topic.solution(riddle), beats

    stored = riddles_of(topic)[::20]
    before = [shown(riddle) for riddle in stored]
    monkeypatch.setattr(spelling, "WORDS", [])
    monkeypatch.setattr(english, "STEPS", [])
    monkeypatch.setattr(english, "NAMES", {})
    monkeypatch.setattr(sounds, "LISTS", {})
    assert [shown(riddle) for riddle in stored] == before
