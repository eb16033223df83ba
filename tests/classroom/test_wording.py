"""The worst kinds of wording stay out of the catalogues. docs/screens.md has the rules."""

import re
from functools import cache

import pytest
from babel.messages import pofile

from game.chapters import CHAPTER_EXERCISES, CHAPTERS
from game.exercises import EXERCISES
from tests.support.commands import ROOT

SCRIPTS = ROOT / "classroom/static/classroom/js"
BANNED = {
    "en": r"\bthe bench\b|\blast quest\b|\bto the bell\b|, knight\b",
    "pl": r"podwóz|na niby|na ławk[ęi]|na ławce|do dzwonka|po dzwonku|klasa potwierdz|, rycerzu"
    r"|\w+(?:łeś|łaś)\b",  # The past tense would have to guess whether it speaks to a girl or a boy.
    "uk": r"на лаву|на лаві|уявн\w+ уч|до дзвінка|після дзвінка|, лицарю\b|\bти \w+(?:[аиі]в|ла)\b",
}


@cache
def lines(language):
    """Return every line in a language, with its English."""
    found = []
    for file in (ROOT / "classroom/locale" / language.replace("en", "pl")).rglob("*.po"):
        with file.open("rb") as opened:
            for message in filter(lambda each: each.id, pofile.read_po(opened)):
                forms = message.id if language == "en" else message.string
                english = message.id[0] if message.pluralizable else message.id
                found += [(english, form) for form in (forms if message.pluralizable else [forms])]
    return found


@pytest.mark.parametrize("language", BANNED)
def test_no_line_punishes_talks_down_or_guesses_a_gender(language):
    assert [line for _, line in lines(language) if re.search(BANNED[language], line, re.IGNORECASE)] == []


@pytest.mark.parametrize("language", BANNED)
def test_no_line_for_a_child_glues_a_label_to_a_value(language):
    for_children = "".join(
        file.read_text(encoding="utf-8") for file in SCRIPTS.rglob("*.js") if file.parent.name != "dashboard"
    )
    glued = [
        line
        for english, line in lines(language)
        if re.search(r": %\(|\)s:", line) and english in for_children
    ]
    assert glued == []


@pytest.mark.parametrize("language", BANNED)
def test_a_chapter_is_short_enough_to_be_heard(language):
    said = dict(lines(language))
    for chapter in CHAPTERS.values():
        assert 150 <= len(re.findall(r"[\w’]+", said[chapter.legend])) <= 200, chapter.key
        assert len(chapter.story) == len(set(chapter.questions)) == 3, chapter.key
        # At a slow ten letters a second, 70 take the 7 s that a picture is shown for.
        assert [said[line] for line in (*chapter.story, chapter.finale) if len(said[line]) > 70] == []


@pytest.mark.parametrize("language", BANNED)
def test_an_instruction_is_short_enough_for_a_small_tablet(language):
    said = dict(lines(language))
    exercises = (*EXERCISES.values(), *CHAPTER_EXERCISES.values())
    instructions = {said[text] for each in exercises for text in (each.standing, each.seated, each.quiet)}
    assert {line for line in instructions if len(line) > 60} == set()
