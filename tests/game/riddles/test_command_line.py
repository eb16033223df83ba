"""`python -m game riddles`, and simulating a lesson with a topic."""

import json

import pytest

from game.__main__ import main
from game.riddles.topics import TOPICS
from tests.game.riddles.reading_pictures import holds

SIMULATE = ("simulate", "--pawns", "2", "--minutes", "15", "--games", "1")


@pytest.fixture
def riddles(capsys):
    def riddles(*options):
        assert main(["riddles", *options]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return riddles


def test_the_list_has_every_topics_key(capsys):
    assert main(["riddles", "--list"]) == 0
    assert capsys.readouterr().out.split() == list(TOPICS)


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_ten_riddles_take_the_steps_by_turns(riddles, topic):
    printed = riddles("--topic", topic.key)
    assert [each["step"] for each in printed] == [number % len(topic.steps) + 1 for number in range(10)]
    for each in printed:
        assert each["right"] in range(len(each["choices"]))
        assert each["chant"]


def test_the_choice_that_is_called_right_solves_the_printed_equation(riddles):
    printed = riddles("--topic", "sums", "--step", "3", "--count", "30")
    assert [each["step"] for each in printed] == [3] * 30
    assert {each["right"] for each in printed} == {0, 1, 2}
    for each in printed:
        assert holds(each["equation"], each["choices"][each["right"]]), each


def test_the_seed_and_the_language_decide_the_riddles(riddles):
    usual = riddles("--topic", "sounds")
    assert riddles("--topic", "sounds", "--seed", "0", "--language", "pl") == usual
    assert riddles("--topic", "sounds", "--seed", "1") != usual
    assert riddles("--topic", "sounds", "--language", "uk") != usual


def test_a_step_that_the_topic_lacks_is_refused(capsys):
    steps = len(TOPICS["sums"].steps)
    assert main(["riddles", "--topic", "sums", "--step", str(steps + 1)]) == 2
    assert capsys.readouterr() == ("", f"--step must be from 1 to {steps} for sums\n")


def test_a_simulation_counts_riddles_only_with_a_topic(capsys):
    assert main([*SIMULATE, "--json", "--topic", "bonds"]) == 0
    assert json.loads(capsys.readouterr().out)["riddles"]["p50"] > 0
    assert main([*SIMULATE, "--json"]) == 0
    assert "riddles" not in json.loads(capsys.readouterr().out)


def test_the_printed_game_is_not_simulated_with_a_topic(capsys):
    assert main([*SIMULATE, "--printed", "--topic", "bonds"]) == 2
    assert capsys.readouterr() == ("", "the printed game has no topic\n")
