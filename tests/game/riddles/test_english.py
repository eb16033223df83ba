"""English words, matched with their pictures."""

import re

import pytest

from game.riddles.things import thing
from game.riddles.topics import TOPICS, english
from tests.game.riddles.words import (
    crossed_out,
    every_language,
    parts,
    pictured,
    riddles_of,
    written,
    wrong_choices,
)

ENGLISH = TOPICS["english"]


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
