from random import Random

import pytest

from game.riddles import own
from game.riddles.own import OwnIllustrator, Question
from game.riddles.practice import Practice


def asked(*questions, seed=0):
    """Return each riddle as texts: its question, its right answer and its wrong ones."""
    shown = OwnIllustrator(questions)

    def text(riddle, choice):
        return shown.choice(riddle, choice).values["text"]

    return [
        (
            shown.question(each).values["text"],
            text(each, each.answer),
            {text(each, c) for c in each.choices[1:]},
        )
        for each in own.riddles(own.numbered(questions), Random(seed))
    ]


def pair(question, answer):
    return Question(question, (answer,), ())


def test_of_several_right_answers_one_is_shown_at_a_time():
    assert asked(Question("Even?", ("2", "4"), ("3", "5"))) == [
        ("Even?", "2", {"3", "5"}),
        ("Even?", "4", {"3", "5"}),
    ]


@pytest.mark.parametrize("seed", range(10))
def test_other_rows_supply_wrong_answers_but_never_one_that_is_right_too(seed):
    pairs = [pair("zamek", "castle"), pair("Zamek", "lock"), pair("gród", "Castle"), pair("koń", "horse")]
    castle, lock, _, horse = asked(*pairs, seed=seed)
    assert castle[2] == lock[2] == {"horse"}
    assert len(horse[2]) == 2


@pytest.mark.parametrize(
    ("answer", "chant"),
    [("koń", ["k", "o", "ń"]), ("12", ["12"]), ("a white stork", ["a", "white", "stork"]), ("w" * 25, [])],
)
def test_an_answer_is_chanted_if_it_is_short(answer, chant):
    questions = [Question("?", (answer,), ("no",))]
    [riddle] = own.riddles(own.numbered(questions), Random(0))
    assert OwnIllustrator(questions).chant(riddle) == chant


def test_a_child_is_asked_the_whole_set_before_any_question_comes_again():
    questions = own.numbered([pair(f"q{n}", f"a{n}") for n in range(40)])
    practice = Practice(own.OWN, questions=questions)
    assert len({practice.draw(1, 7, number).subject for number in range(40)}) == 40


@pytest.mark.parametrize("topic", [own.OWN, "alchemy"])
def test_a_topic_with_no_riddles_is_refused(topic):
    with pytest.raises(ValueError, match="there is no topic"):
        Practice(topic)


@pytest.mark.parametrize(("answer", "words"), [("8", "How many legs?"), ("eight " * 5, "eight " * 5)])
def test_a_solution_has_its_question_if_there_is_room(answer, words):
    questions = [Question("How many legs?", (answer,), ("6",))]
    [riddle] = own.riddles(own.numbered(questions), Random(0))
    solution = OwnIllustrator(questions).solution(riddle)
    assert solution.values == {"text": words}
    assert solution.picture == (None if words == answer else {"kind": "text", "text": "8"})
