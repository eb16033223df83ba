"""The seven topics with numbers and shapes, at every step."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from game.riddles.riddle import Riddle
from game.riddles.topics import TOPICS
from tests.game.riddles import reading_pictures as read

FITS = {
    "counting": read.fits_count,
    "patterns": read.fits_pattern,
    "bonds": read.fits_equation,
    "sums": read.fits_equation,
    "times": read.fits_equation,
    "money": read.fits_equation,
    "clock": read.fits_dial,
}
NUMERIC = [key for key in FITS if key != "patterns"]
# There are only twelve whole hours, and five ways to make five, each written in two orders.
FEW_SUBJECTS = {("clock", 1): 12, ("bonds", 1): 10}


def at_every_step(*keys):
    steps = [(key, step) for key in keys for step in range(1, len(TOPICS[key].steps) + 1)]
    return pytest.mark.parametrize(("key", "step"), steps)


@cache
def riddles(key, step, count=150):
    generator = Random(f"{key} {step}")
    made = (TOPICS[key].make(step, generator, ("pl", "en", "uk")[number % 3]) for number in range(count))
    return [riddle.shuffled(generator) for riddle in made]


def size(choice):
    return int(choice.replace(":", ""))


@at_every_step(*FITS)
def test_exactly_one_choice_fits_the_picture(key, step):
    topic = TOPICS[key]
    for riddle in riddles(key, step):
        question = topic.question(riddle).picture
        fitting = [FITS[key](question, topic.choice(riddle, choice).picture) for choice in riddle.choices]
        assert fitting == [index == riddle.right for index in range(3)], riddle


@at_every_step("bonds", "sums", "times")
def test_the_printed_equation_holds_only_with_the_right_choice(key, step):
    for riddle in riddles(key, step):
        equation = TOPICS[key].details(riddle)["equation"]
        assert re.fullmatch(r"(\d+|\?) [-+×÷] (\d+|\?) = (\d+|\?)", equation)
        assert equation.count("?") == 1
        assert [choice for choice in riddle.choices if read.holds(equation, choice)] == [riddle.answer]


@at_every_step(*NUMERIC)
def test_the_right_choice_is_as_often_the_smallest_the_middle_one_or_the_largest(key, step):
    made = riddles(key, step, 1500)
    places = Counter(sorted(riddle.choices, key=size).index(riddle.answer) for riddle in made)
    assert all(0.24 < places[place] / len(made) < 0.43 for place in range(3)), places


def between_neighbours(low, middle, high):
    return [middle] if middle - low == high - middle else [low, middle, high]


def in_the_closer_pair(low, middle, high):
    if middle - low == high - middle:
        return [low, middle, high]
    return [low, middle] if middle - low < high - middle else [middle, high]


def odd_one_out(*numbers):
    return set(numbers) - set(in_the_closer_pair(*numbers)) or numbers


@pytest.mark.parametrize("trick", [between_neighbours, in_the_closer_pair, odd_one_out])
@at_every_step(*NUMERIC)
def test_no_trick_with_the_choices_alone_does_much_better_than_guessing(key, step, trick):
    made = riddles(key, step, 1500)
    picks = [(size(riddle.answer), trick(*sorted(map(size, riddle.choices)))) for riddle in made]
    assert sum((answer in picked) / len(picked) for answer, picked in picks) / len(made) < 0.42


@at_every_step(*NUMERIC)
def test_no_choice_is_negative(key, step):
    assert min(size(choice) for riddle in riddles(key, step, 1500) for choice in riddle.choices) >= 0


@at_every_step(*FITS)
def test_a_step_has_enough_subjects_and_each_is_one_question(key, step):
    questions = {}
    for riddle in riddles(key, step):
        question = TOPICS[key].question(riddle)
        assert questions.setdefault(riddle.subject, question) == question
    assert len({repr(question) for question in questions.values()}) >= FEW_SUBJECTS.get((key, step), 15)


@at_every_step(*FITS)
def test_a_hint_explains_and_leaves_the_answer_to_the_child(key, step):
    topic = TOPICS[key]
    for riddle in riddles(key, step):
        question = topic.question(riddle).picture
        for wrong in set(riddle.choices) - {riddle.answer}:
            hint = topic.hint(riddle, wrong)
            assert hint.words
            assert hint.picture != question
            assert "?" in repr(hint.picture)
            assert riddle.answer not in read.written(hint.picture) - read.written(question), riddle


@at_every_step("bonds", "sums", "times", "money")
def test_what_a_hint_writes_is_true(key, step):
    for riddle in riddles(key, step):
        hint = TOPICS[key].hint(riddle, riddle.choices[riddle.right - 1]).picture
        for part in read.of_kind(hint, "text"):
            if re.match(r"[\d?].* = .", part["text"]):
                assert read.holds(part["text"], riddle.answer), riddle
        for line in read.of_kind(hint, "number_line"):
            at = int(line["stops"][0])
            for jump, length, stop in zip(line["jumps"], line["lengths"], line["stops"][1:], strict=True):
                moved = read.value(re.sub(r"(\D)", r" \1 ", f"0{jump}" if not jump[0].isdigit() else jump))
                at += moved
                assert length == abs(moved), riddle
                assert stop.replace("?", riddle.answer) in (str(at), ""), riddle


def hint_for(key, kind, numbers, wrong, words=()):
    return TOPICS[key].hint(Riddle.of(kind, 1, "", [], numbers=numbers, words=words), wrong).picture


@pytest.mark.parametrize(
    ("time", "wrong", "marked", "rim"),
    [
        ((6, 45), "7:45", ["hour"], ""),
        ((6, 45), "6:09", ["minute"], "- 5 10 15 20 25 30 35 40 ? - -"),
        ((6, 15), "3:30", ["minute", "hour"], "- 5 10 ? - - - - - - - -"),
        ((9, 0), "9:30", ["minute"], "? - - 15 - - 30 - - 45 - -"),
    ],
)
def test_a_clocks_hint_marks_each_misread_hand_and_counts_up_to_the_minutes(time, wrong, marked, rim):
    [dial] = read.of_kind(hint_for("clock", "read", time, wrong), "dial")
    assert (dial["marked"], [label or "-" for label in dial["rim"]]) == (marked, rim.split())


def test_running_totals_add_the_coins_from_the_biggest():
    [added] = read.of_kind(hint_for("money", "total", (1, 5, 2), "3"), "running_totals")
    assert [coin["label"] for coin in read.of_kind(added, "labelled")] == ["5", "2", "1"]
    assert (added["sign"], added["totals"]) == ("+", ["5", "7", "?"])


def test_counting_goes_on_from_the_last_full_row():
    counting_on = hint_for("counting", "how_many", (18,), "13", ["loaf"])["parts"][-1]
    assert [part["text"] for part in read.of_kind(counting_on, "text")] == ["15", "16", "17", "?"]


def test_a_hint_points_at_a_lone_thing_or_place():
    lone = (
        hint_for("counting", "how_many", (1,), "2", ["coin"]),
        hint_for("bonds", "gap_second", (19, 20), "2"),
    )
    for hint in lone:
        assert [part["name"] for part in read.of_kind(hint, "sprite")].count("hand") == 1


def test_taking_away_within_20_numbers_what_is_left_in_the_frame():
    frames = hint_for("sums", "take", (12, 8), "3")["parts"][0]
    assert [part["text"] for part in read.of_kind(frames, "text") if part["text"]] == ["1", "2", "3", "?"]
    assert [part["mark"] for part in read.of_kind(frames, "marked")].count("crossed") == 8


@pytest.mark.parametrize("step", [1, 2, 4, 5])
def test_jumps_start_from_the_first_number_of_the_sum_above_them(step):
    for riddle in riddles("sums", step):
        hint = TOPICS["sums"].hint(riddle, riddle.choices[riddle.right - 1]).picture
        for line in read.of_kind(hint, "number_line"):
            assert read.equation_in(hint).split()[0] == line["stops"][0], riddle


def test_two_purchases_are_two_different_things():
    for riddle in riddles("money", 5):
        drawn = read.things(TOPICS["money"].question(riddle).picture)
        assert len({name for name in drawn if not name.startswith("coin_")}) == 2, riddle


@at_every_step(*NUMERIC)
def test_the_solution_and_the_chant_end_on_the_answer(key, step):
    topic = TOPICS[key]
    for riddle in riddles(key, step):
        solution, chant = topic.solution(riddle).picture, topic.chant(riddle)
        assert "?" not in repr(solution)
        assert set(riddle.answer.split(":")) <= read.written(solution)
        assert 1 <= len(chant) <= 12
        assert chant[-1] == riddle.answer


@pytest.mark.parametrize(
    ("key", "kind", "numbers", "answer", "chant"),
    [
        ("sums", "add", (8, 3), 11, "9 10 11"),
        ("sums", "dice", (2, 6), 8, "7 8"),
        ("sums", "take", (11, 3), 8, "10 9 8"),
        ("sums", "add", (34, 22), 56, "44 54 55 56"),
        ("sums", "take", (90, 49), 41, "80 70 60 50 41"),
        ("times", "times", (4, 3), 12, "3 6 9 12"),
        ("times", "divide", (12, 3), 4, "1 2 3 4"),
        ("bonds", "gap_second", (7, 10), 3, "1 2 3"),
        ("bonds", "gap_second", (68, 100), 32, "10 20 30 31 32"),
        ("counting", "how_many", (13,), 13, "10 11 12 13"),
        ("money", "total", (1, 5, 2), 8, "5 7 8"),
        ("clock", "read", (1, 15), "1:15", "12:30 12:45 1:00 1:15"),
    ],
)
def test_chants(key, kind, numbers, answer, chant):
    assert TOPICS[key].chant(Riddle.of(kind, 1, answer, [], numbers=numbers)) == chant.split()


@at_every_step("patterns")
def test_a_patterns_chant_is_its_unit_in_pictures(key, step):
    topic = TOPICS[key]
    for riddle in riddles(key, step):
        beats = [topic.beat(riddle, beat).picture for beat in topic.chant(riddle)]
        if riddle.kind == "shapes":
            assert beats[-1] == topic.choice(riddle, riddle.answer).picture
        else:
            row = read.things(topic.solution(riddle).picture)
            assert row == (9 * [name for beat in beats for name in read.things(beat)])[: len(row)]


@pytest.mark.parametrize(("language", "signs"), [("pl", "·:"), ("uk", "·:"), ("en", "×÷")])
def test_multiplying_and_dividing_use_the_signs_of_the_class_s_school(language, signs):
    times = TOPICS["times"]
    shown = [times.question(times.make(step, Random(0), language)).picture for step in (2, 5)]
    assert "".join(read.equation_in(picture).split()[1] for picture in shown) == signs


@pytest.mark.parametrize(
    ("key", "step", "is_the_mistake"),
    [
        ("sums", 2, lambda riddle, wrong: riddle.kind == "take" and int(wrong) == sum(riddle.numbers)),
        ("sums", 5, lambda riddle, wrong: wrong == riddle.answer[::-1]),
        ("times", 4, lambda riddle, wrong: int(wrong) == sum(riddle.numbers)),
        ("money", 2, lambda riddle, wrong: int(wrong) == len(riddle.numbers)),
        ("clock", 1, lambda riddle, wrong: (riddle.answer, wrong) == ("3:00", "12:15")),
    ],
    ids=["other operation", "swapped digits", "adding", "counting the coins", "hands mixed up"],
)
def test_childrens_real_mistakes_are_offered(key, step, is_the_mistake):
    made = riddles(key, step, 1500)
    wrongs = [(riddle, choice) for riddle in made for choice in riddle.choices if choice != riddle.answer]
    assert sum(is_the_mistake(*each) for each in wrongs) >= 10
