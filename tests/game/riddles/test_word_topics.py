"""The topics about words, checked against the languages' own rules rather than against their lists."""

import os
import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.riddles.things import NAMES, thing
from game.riddles.topic import LANGUAGES
from game.riddles.topics import TOPICS, english, sounds, spelling
from tests.support.programs import report_missing

ART = Path(__file__).parents[3] / "classroom/static/classroom/art"
SOUNDS, SPELLING, ENGLISH = (TOPICS[key] for key in ("sounds", "spelling", "english"))
every_language = pytest.mark.parametrize("language", LANGUAGES)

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
OTHER_SPELLING = {"ó": "u", "u": "ó", "rz": "ż", "ż": "rz", "ch": "h", "h": "ch"}
# What each reason claims of a word and of its clue.
CLAIMS = {
    "o_relative": (r"\[ó]", r"\[[oea]]"),
    "rz_relative": (r"\[rz]", r"\[r](?!z)"),
    "z_relative": (r"\[ż]", r"\[(g|dz|h|z|s)]"),
    "ch_relative": (r"\[ch]", r"\[sz]"),
    "ending_ow": (r"\[ó]w(ka)?$", r"\[ów(ka)?]$"),
    "ending_uje": (r"\[u]j[eę]$", r"\[uj[eę]]$"),
    "ending_unek": (r"\[u](nek|szek)$", r"\[u(nek|szek)]$"),
    "u_first": (r"^\[u]",) * 2,
    "rz_after_consonant": (r"([bpdtgkjw]|ch)\[rz]",) * 2,
    "z_after_l": (r"[lł]\[ż]",) * 2,
    "ch_last": (r"\[ch]$",) * 2,
}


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


def syllables_in(name, language):
    return len(re.findall(NUCLEUS[language], name))


def first_sound(name, language):
    return next((sound for start, sound in FIRST_SOUNDS[language].items() if re.match(start, name)), name[0])


def unmarked(word):
    return word.replace("[", "").replace("]", "")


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
def test_the_tests_above_meet_every_word_of_the_sounds(language):
    lists = sounds.LISTS[language]
    listed = " ".join([lists["syllables"].replace("-", ""), *lists["first_sounds"].values()]).split()
    assert {SOUNDS.question(riddle).speech["text"] for riddle in riddles_of(SOUNDS, language)} == set(listed)


def test_only_the_right_spelling_is_a_polish_word_and_so_is_every_clue():
    dictionary = Path(os.environ.get("RYCERZE_POLISH_WORDS", "/usr/share/dict/polish"))
    if not dictionary.exists():
        report_missing("wpolish")
    right, wrong = set(), set()
    for riddle in riddles_of(SPELLING):
        gapped = SPELLING.details(riddle)["word"]
        assert (gapped.count("_"), wrong_choices(riddle)) == (1, [OTHER_SPELLING[riddle.answer]])
        right.add(gapped.replace("_", riddle.answer))
        wrong.add(gapped.replace("_", OTHER_SPELLING[riddle.answer]))
    assert len(right) == len(spelling.WORDS) >= 150
    right |= {unmarked(entry["clue"]) for entry in spelling.WORDS}
    sought = right | wrong
    with dictionary.open(encoding="utf-8") as lines:
        found = {word for line in lines if (word := line.rstrip()).lower() in sought}
    assert right - found == set()
    assert wrong & {word.lower() for word in found} == set()


def test_neither_letter_of_a_pair_is_the_better_guess_at_any_step():
    counts = Counter((entry["step"], re.search(r"\[(.+)]", entry["word"])[1]) for entry in spelling.WORDS)
    assert counts == {(step, OTHER_SPELLING[letter]): count for (step, letter), count in counts.items()}


def test_each_reason_is_true_of_its_word_and_its_clue():
    for entry in spelling.WORDS:
        same_letter = re.escape(re.search(r"\[.+]", entry["word"])[0])
        of_word, of_clue = (same_letter,) * 2 if entry["reason"] == "remember" else CLAIMS[entry["reason"]]
        assert re.search(of_word, entry["word"]), entry
        assert re.search(of_clue, entry["clue"]), entry


def test_the_voice_spells_every_gap_alike_and_no_hint_fills_it():
    for riddle in riddles_of(SPELLING):
        question, hint = SPELLING.question(riddle), SPELLING.hint(riddle, wrong_choices(riddle)[0])
        [gapped] = written(question)
        [neutral] = set(riddle.choices) & {"u", "ż", "h"}
        assert question.speech == {"text": gapped.replace("_", neutral), "language": "pl"}
        filled = gapped.replace("_", riddle.answer)
        assert filled not in unmarked(" ".join([*written(hint), hint.speech["text"]]))
        assert pictured(question, "pl") == [name for name in NAMES["pl"].values() if name == filled]


def test_a_spelling_is_chanted_with_each_digraph_as_one_beat():
    chants = {" ".join(SPELLING.chant(riddle)) for riddle in riddles_of(SPELLING)}
    assert {"g ó r a", "ch rz ą sz cz", "n o ż y cz k i", "o d d e ch"} <= chants


@every_language
def test_only_the_right_choice_matches_in_english(language):
    def meaning(illustration):
        [only] = pictured(illustration, "en") + written(illustration)
        return only

    asked = set()
    for riddle in riddles_of(ENGLISH, language):
        question, choices = (
            ENGLISH.question(riddle),
            [ENGLISH.choice(riddle, each) for each in riddle.choices],
        )
        assert [at for at, each in enumerate(choices) if meaning(each) == meaning(question)] == [riddle.right]
        assert all(bool(written(each)) != bool(written(question)) for each in choices)
        assert "".join(ENGLISH.chant(riddle)) == meaning(question)
        asked.add((meaning(question), riddle.kind))
    listed = {key for step in english.STEPS for group in step["groups"] for key in group.split()}
    assert len(asked) == 2 * len(listed) >= 120


@pytest.mark.parametrize("language", ["pl", "uk"])
def test_a_word_is_spoken_in_english_and_a_picture_in_the_language_of_the_class(language):
    for riddle in riddles_of(ENGLISH, language):
        for shown in (ENGLISH.question(riddle), *(ENGLISH.choice(riddle, each) for each in riddle.choices)):
            [line] = written(shown) or pictured(shown, language)
            assert shown.speech == {"text": line, "language": "en" if written(shown) else language}


def test_an_english_hint_pairs_only_the_tapped_choice_with_its_word():
    for riddle in riddles_of(ENGLISH):
        wrong = wrong_choices(riddle)[0]
        tapped, hint = ENGLISH.choice(riddle, wrong), ENGLISH.hint(riddle, wrong)
        paired = set(pictured(hint, "en")) & set(written(hint))
        assert paired == {*pictured(tapped, "en"), *written(tapped)}
        assert parts(crossed_out(hint), "thing") == [thing(*paired)]


@every_language
def test_an_english_hint_gives_one_true_letter_and_no_initial_that_only_one_word_has(language):
    for riddle in riddles_of(ENGLISH, language):
        wrong, *others = wrong_choices(riddle)
        hint = ENGLISH.hint(riddle, wrong)
        if riddle.kind == "find_word":
            clue = written(hint)[0]
            assert re.fullmatch(clue.replace("*", "."), riddle.answer)
            assert len(clue.replace("*", "")) == 1
            assert (clue[0] != "*") == (riddle.answer[0] in {other[0] for other in others})
        else:
            [name] = pictured(ENGLISH.choice(riddle, riddle.answer), language)
            assert [box["first"] for box in parts(hint.picture, "first_sound")] == [name[0]]
            assert name not in pictured(hint, language)


@pytest.mark.parametrize("topic", [SOUNDS, SPELLING, ENGLISH], ids=lambda topic: topic.key)
def test_a_stored_riddle_is_shown_the_same_once_its_words_have_left_the_lists(topic, monkeypatch):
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
