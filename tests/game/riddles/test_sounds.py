"""Syllables and first sounds, checked against each language's own rules rather than against the lists."""

import re
from collections import Counter

import pytest

from game.riddles.topics import TOPICS, sounds
from tests.game.riddles.words import (
    crossed_out,
    every_language,
    parts,
    pictured,
    riddles_at,
    riddles_of,
    wrong_choices,
)

SOUNDS = TOPICS["sounds"]


# One match for each syllable. A Polish i before a vowel only softens, and English often has a silent e.
NUCLEUS = {
    "pl": r"i?[aąeęoóuy]|i",
    "uk": r"[аеєиіїоуюя]",
    "en": r"(?<=[^aeiou]l)e$|(?!e$)[aeiouy]+",
}
# How a word's beginning is spoken. The first that matches counts, and None is a beginning unfit to ask.
FIRST_SOUNDS = {
    "pl": {
        "ch": "h",
        "rz": "ż",
        "si": "ś",
        "ci": "ć",
        "zi": "ź",
        "ni": "ń",
        "[sc]z|d[zżź]|[dt]rz|.i[aeo]": None,
    },
    "uk": {"[яюєїщ]|д[жз]|.[іяюєь’]|[сзц].[іяюь]": None},
    "en": {
        "ch": "ch",
        "c[eiy]": "s",
        "c": "k",
        "kn": "n",
        "wr": "r",
        "[stp]h|[td]r|g[ei]|e[ay]|[aiou]": None,
    },
}
CONFUSED = {
    "pl": ["pb", "td", "kg", "sz", "sś", "zż", "rl", "mn"],
    "en": ["pb", "td", "kg", "rw"],
    "uk": ["пб", "тд", "сз", "зж", "рл"],
}


def syllables_in(name, language):
    return len(re.findall(NUCLEUS[language], name))


def first_sound(name, language):
    return next((sound for start, sound in FIRST_SOUNDS[language].items() if re.match(start, name)), name[0])


@every_language
def test_only_the_right_number_of_claps_fits_the_pictured_word(language):
    for riddle in riddles_at(SOUNDS, 1, language) + riddles_at(SOUNDS, 2, language):
        question = SOUNDS.question(riddle)
        [name] = pictured(question, language)
        counts = [SOUNDS.choice(riddle, choice).picture["count"] for choice in riddle.choices]
        assert [at for at, count in enumerate(counts) if count == syllables_in(name, language)] == [
            riddle.right
        ]
        assert question.speech == {"text": name, "language": language}
        assert ("".join(SOUNDS.chant(riddle)), len(SOUNDS.chant(riddle))) == (name, counts[riddle.right])


@every_language
@pytest.mark.parametrize("step", [1, 2])
def test_no_number_of_claps_is_the_better_guess(language, step):
    answers = Counter(riddle.answer for riddle in riddles_at(SOUNDS, step, language))
    assert max(answers.values()) / answers.total() < 1 / (step + 2) + 0.06


@every_language
def test_a_hint_claps_only_the_first_syllable_however_many_follow(language):
    for riddle in riddles_at(SOUNDS, 2, language):
        [name] = pictured(SOUNDS.question(riddle), language)
        for wrong in wrong_choices(riddle):
            hint = SOUNDS.hint(riddle, wrong)
            [clapped] = parts(hint.picture, "syllables")
            [first] = clapped["syllables"]
            assert (pictured(hint, language), clapped["trails_off"]) == ([name], True)
            assert name.startswith(first)
            assert (first == name) == (syllables_in(name, language) == 1)
            assert crossed_out(hint) == SOUNDS.choice(riddle, wrong).picture


@every_language
def test_only_the_right_picture_begins_with_the_same_sound(language):
    for riddle in riddles_at(SOUNDS, 3, language) + riddles_at(SOUNDS, 4, language):
        [name] = pictured(SOUNDS.question(riddle), language)
        offered = [pictured(SOUNDS.choice(riddle, choice), language)[0] for choice in riddle.choices]
        heard = [first_sound(each, language) for each in offered]
        assert None not in heard, offered
        assert [at for at, sound in enumerate(heard) if sound == first_sound(name, language)] == [
            riddle.right
        ]
        assert name not in offered
        for choice, sound in zip(riddle.choices, heard, strict=True):
            hint = SOUNDS.hint(riddle, choice)
            [linked], [tapped] = parts(hint.picture, "same_sound"), parts(crossed_out(hint), "first_sound")
            assert (linked["first"], linked["things"][1], tapped["first"]) == (
                heard[riddle.right],
                None,
                sound,
            )


@every_language
def test_sounds_that_children_confuse_meet_only_at_the_last_step(language):
    def confusions(step):
        offered = [
            {
                first_sound(pictured(SOUNDS.choice(riddle, each), language)[0], language)
                for each in riddle.choices
            }
            for riddle in riddles_at(SOUNDS, step, language)
        ]
        return [pair for pair in CONFUSED[language] if any(set(pair) <= heard for heard in offered)]

    assert (confusions(3), confusions(4)) == ([], CONFUSED[language])


@every_language
def test_the_sampled_riddles_have_every_listed_word(language):
    lists = sounds.LISTS[language]
    listed = " ".join([lists["syllables"].replace("-", ""), *lists["first_sounds"].values()]).split()
    assert {SOUNDS.question(riddle).speech["text"] for riddle in riddles_of(SOUNDS, language)} == set(listed)
