"""What holds for every topic. Each topic's own tests check that its right answer is right."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game import storage
from game.riddles.practice import Practice
from game.riddles.riddle import Riddle
from game.riddles.topic import LANGUAGES, LONGEST_CHANT
from game.riddles.topics import TOPICS

every_topic = pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)


def riddles_of(topic, each=30):
    generator = Random(topic.key)
    for language in LANGUAGES:
        for step in range(1, len(topic.steps) + 1):
            yield from (topic.make(step, generator, language).shuffled(generator) for _ in range(each))


def before_the_answer(topic, riddle):
    return [
        topic.question(riddle),
        *(topic.choice(riddle, choice) for choice in riddle.choices),
        *(topic.hint(riddle, choice) for choice in riddle.choices),
    ]


@every_topic
def test_a_topic_has_three_to_five_steps_and_a_first_one_for_each_age(topic):
    assert 3 <= len(topic.steps) <= 5
    firsts = [topic.first_step(age) for age in (None, *range(5, 10))]
    assert firsts == sorted(firsts)
    assert firsts[0] == firsts[1] == 1 <= firsts[-1] <= len(topic.steps)


@every_topic
def test_a_riddle_has_two_to_four_choices_that_look_different_and_a_chant(topic):
    for riddle in riddles_of(topic):
        looks = {repr(topic.choice(riddle, choice)) for choice in riddle.choices}
        assert 2 <= len(looks) == len(riddle.choices) <= 4
        assert 1 <= len(topic.chant(riddle)) <= LONGEST_CHANT
        assert topic.question(riddle).picture
        assert topic.solution(riddle).picture


@every_topic
def test_nothing_shown_before_the_answer_depends_on_which_choice_is_right(topic):
    for riddle in riddles_of(topic, each=8):
        other = replace(riddle, right=(riddle.right + 1) % len(riddle.choices))
        assert before_the_answer(topic, riddle) == before_the_answer(topic, other)


@every_topic
def test_a_riddle_can_be_shown_with_only_the_three_choices_that_the_room_gets(topic):
    for riddle in riddles_of(topic, each=8):
        trimmed = riddle.shuffled(Random(0), most=3)
        assert (trimmed.answer, len(trimmed.choices) <= 3) == (riddle.answer, True)
        assert topic.chant(trimmed) == topic.chant(riddle)
        for shown in (*before_the_answer(topic, trimmed), topic.solution(trimmed)):
            assert "%" not in shown.words % shown.values
            assert json.loads(json.dumps(shown.picture)) == shown.picture


@every_topic
def test_the_right_choice_is_as_often_in_one_place_as_in_another(topic):
    places = Counter((len(riddle.choices), riddle.right) for riddle in riddles_of(topic, each=200))
    for (choices, _), count in places.items():
        share = count / sum(places[choices, place] for place in range(choices))
        assert share == pytest.approx(1 / choices, abs=0.07)


@every_topic
def test_a_child_meets_no_riddle_twice_running_and_classmates_begin_apart(topic):
    practice = Practice(topic.key, seed=1)
    for step in range(1, len(topic.steps) + 1):
        assert len({practice.draw(step, 0, number).subject for number in range(4)}) == 4
        assert len({practice.draw(step, pawn, 0).subject for pawn in range(25)}) >= 4


@every_topic
def test_every_kind_of_riddle_that_a_log_may_hold_can_still_be_shown(topic):
    """Add a line to the file for each new kind, and never change one."""
    lines = Path(__file__).with_name("stored_riddles.jsonl").read_text("utf-8").splitlines()
    stored = [
        storage.load(Riddle, line["riddle"]) for line in map(json.loads, lines) if line["topic"] == topic.key
    ]
    assert {riddle.kind for riddle in stored} >= {riddle.kind for riddle in riddles_of(topic)}
    for riddle in stored:
        assert all(shown.picture for shown in (*before_the_answer(topic, riddle), topic.solution(riddle)))
        assert topic.chant(riddle)
