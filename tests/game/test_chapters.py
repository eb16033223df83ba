"""The chapters' data, and whole games of them."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.__main__ import main
from game.chapters import CHAPTER_EXERCISES, CHAPTERS, following
from game.exercises import EXERCISES, Use
from game.items import POINTS, POINTS_FOR_TRAINING
from game.lesson.voting import OPTIONS
from game.presets import MINUTES, PAWNS, Preset, setup_for
from game.riddles.practice import Practice
from game.rules import Rules
from game.simulation.simulator import play_game
from game.simulation.statistics import simulate


def test_each_chapter_has_its_parts():
    assert [chapter.number for chapter in CHAPTERS.values()] == list(range(1, len(CHAPTERS) + 1))
    for key, chapter in CHAPTERS.items():
        uses = sorted(exercise.use for exercise in chapter.exercises.values())
        assert uses == [Use.CALL, Use.CALL, *[Use.GUEST] * chapter.has_wanderer], key
        assert (len(chapter.story), len(chapter.vote.options), len(chapter.questions)) == (3, OPTIONS, 3), key
        assert bool(chapter.found) == chapter.has_finds, key
        assert 1 <= chapter.has_finds + chapter.has_wanderer + bool(chapter.barred) <= 2, key
    keys = [key for chapter in CHAPTERS.values() for key in chapter.exercises]
    assert len({*keys, *EXERCISES}) == len(keys) + len(EXERCISES), "two exercises share a key"


@pytest.mark.parametrize(
    ("last", "built", "expected"),
    [
        (None, [], "valley"),
        ("valley", ["valley"], "eagle"),
        ("valley", ["valley", "eagle"], "dragon"),
        ("giewont", ["valley", "giewont"], "eagle"),
        ("dragon", list(CHAPTERS), "mermaid"),
    ],
)
def test_the_next_chapter_is_the_first_after_the_last_that_is_not_built(last, built, expected):
    assert following(last, built) == expected


def test_a_game_with_no_chapter_has_none_of_their_rules_or_exercises():
    for preset in Preset:
        setup = setup_for(preset, 4, 25)
        switches = ("story", "vote_after", "true_stones", "no_empty_visits", "finds", "wanderer", "barred")
        assert not any(getattr(setup.rules, name) for name in (*switches, "lifts_by_choice", "one_kit"))
        assert (setup.rules.builds_until_bell, setup.rules.ceremony_seconds) == (False, 40)
        assert setup.exercises.keys().isdisjoint(CHAPTER_EXERCISES)


def test_the_printed_game_and_an_unknown_chapter_are_refused():
    with pytest.raises(ValueError, match="printed game has no chapter"):
        setup_for(Preset.TABLES, 4, None, printed=Rules(), chapter="eagle")
    with pytest.raises(ValueError, match="no chapter 'hobbit'"):
        setup_for(Preset.CLASS, 4, 25, chapter="hobbit")


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_lesson_is_won_before_it_starts(chapter):
    for preset in Preset:
        for pawns in (PAWNS[preset][0], PAWNS[preset][-1]):
            for minutes in (*MINUTES, None):
                for practice in (None, Practice("bonds")):
                    rules = setup_for(preset, pawns, minutes, chapter=chapter, practice=practice).rules
                    assert rules.head_start.kit_cards <= (5 if minutes == 15 else 4)
                    assert rules.head_start.count(POINTS) < POINTS_FOR_TRAINING
                    assert rules.stones_each > 0


@pytest.mark.parametrize("preset", Preset)
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_bots_finish_every_chapter_with_no_bell_to_help_them(chapter, preset):
    practice = Practice("bonds") if preset in (Preset.TEAMS, Preset.TABLES) else None
    setup = setup_for(preset, 2, 15, chapter=chapter, practice=practice)
    state = play_game(replace(setup, rules=replace(setup.rules, minutes=None)), 2, Random(1)).state
    assert (len(state.knights), state.stones >= state.castle) == (2, True)
    assert state.bell < 40 * 60


@pytest.mark.parametrize(
    ("preset", "pawns", "games", "chapter", "topic", "moved"),
    [
        (Preset.CLASS, 25, 3, "mermaid", None, 10),
        (Preset.CLASS, 25, 3, "ring", "bonds", 10),
        (Preset.WHITEBOARD, 4, 30, "goats", None, 8),
        (Preset.WHITEBOARD, 4, 30, "dragon", "bonds", 8),
    ],
)
def test_a_chapter_meets_its_targets(preset, pawns, games, chapter, topic, moved):
    figures = simulate(preset, pawns, 25, games=games, seed=1, chapter=chapter, topic=topic)
    assert figures.knighted >= 0.9
    assert figures.castles >= 0.9
    assert figures.moved_minutes.p50 >= moved
    assert 25 * 3 / 4 <= figures.minutes.p50 <= figures.minutes.p95 <= 25


def test_the_command_line_lists_the_chapters_and_simulates_one(capsys):
    assert main(["chapters"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert listed == [{"key": key, "map": list(chapter.board.rows)} for key, chapter in CHAPTERS.items()]

    simulating = ["simulate", "--pawns", "2", "--minutes", "15", "--games", "1", "--json"]
    assert main([*simulating, "--chapter", "eagle"]) == 0
    cards = setup_for(Preset.CLASS, 2, 15, chapter="eagle").rules.head_start.kit_cards
    assert json.loads(capsys.readouterr().out)["head_start_cards"] == cards
    assert main(simulating) == 0
    assert "head_start_cards" not in capsys.readouterr().out
    assert main([*simulating, "--chapter", "eagle", "--printed"]) == 2
