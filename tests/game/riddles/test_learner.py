"""How first tries move a child's step, alone and over simulated lessons."""

from math import exp
from random import Random
from statistics import fmean

import pytest

from game.riddles.learner import Learner
from game.riddles.practice import Practice
from game.riddles.riddle import Riddle
from game.riddles.topics import TOPICS

RIDDLES_A_LESSON = 15
CHILDREN = 150


def after(tries, step=2, top_step=4):
    """Return a learner after first tries at different riddles, written as + and -."""
    learner = Learner.at(step)
    for number, mark in enumerate(tries):
        riddle = Riddle.of("sum", learner.step, 1, [2], numbers=[number])
        learner = learner.after(riddle, is_right=mark == "+", top_step=top_step)
    return learner


@pytest.mark.parametrize(
    ("tries", "step"),
    [("++", 2), ("+++", 3), ("+++++", 3), ("+" * 20, 4), ("-", 1), ("---", 1), ("++-+", 1), ("++-+++", 2)],
)
def test_three_right_in_a_row_go_up_and_one_wrong_goes_down(tries, step):
    assert after(tries).step == step


def test_a_missed_riddle_comes_back_once_after_two_others_and_moves_no_step():
    assert after("-+", step=3).returning is None
    learner = after("-++", step=3)
    assert learner.returning.numbers == (0,)
    for is_right in (True, False):
        later = learner.after(learner.returning, is_right=is_right, top_step=4)
        assert (later.step, later.run, later.missed) == (2, 2, ())


@pytest.mark.parametrize(
    ("tries", "needs_help"),
    [("--", False), ("+---", True), ("---+", False), ("--+--+-+", True), ("-----++++", False)],
)
def test_several_misses_call_the_teacher(tries, needs_help):
    assert after(tries).needs_help is needs_help


def lesson(topic, step, knows, random):
    """Yield the learner after each first try, and whether it was right. One who does not know guesses."""
    practice, learner, asker = (
        Practice(topic.key, seed=random.randrange(5)),
        Learner.at(step),
        random.random(),
    )
    for number in range(RIDDLES_A_LESSON):
        riddle = learner.returning or practice.draw(learner.step, asker, number)
        is_right = random.random() < knows(riddle.step) or random.randrange(len(riddle.choices)) == 0
        learner = learner.after(riddle, is_right=is_right, top_step=practice.top_step)
        yield learner, is_right


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_from_their_second_lesson_children_get_about_four_in_five_right(topic):
    """A child of ability N knows step N four times in five, and the next one time in three."""
    random = Random(topic.key)
    for ability in range(1, len(topic.steps)):

        def knows(step, ability=ability):
            return 0.96 / (1 + exp(2.3 * (step - ability - 0.7)))

        tries = []
        for _ in range(CHILDREN // 5):
            step = topic.first_step(random.choice(topic.ages))
            for number in range(3):
                played = list(lesson(topic, step, knows, random))
                step = played[-1][0].step
                tries += [is_right for _, is_right in played if number]
        assert 0.7 <= fmean(tries) <= 0.9, ability


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_a_guesser_sinks_to_the_lowest_step_and_calls_the_teacher(topic):
    """Luck can lift a guesser for a while, most of all between two choices."""
    random, first = Random(topic.key), topic.first_step(9)
    lessons = [[each for each, _ in lesson(topic, first, lambda _: 0, random)] for _ in range(CHILDREN)]
    assert fmean(learners[-1].step == 1 for learners in lessons) > 0.85
    assert fmean(any(each.needs_help for each in learners) for learners in lessons) > 0.7
