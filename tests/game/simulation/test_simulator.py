"""Check the lessons' targets on small seeded samples. docs/lesson.md has the figures from large ones."""

from dataclasses import replace
from random import Random

import pytest

from game.chapters import FIRST_CHAPTER
from game.presets import Preset, setup_for
from game.simulation.estimates import estimate
from game.simulation.simulator import play_game
from game.simulation.statistics import Spread, Statistics, simulate


@pytest.mark.parametrize(
    ("preset", "pawns", "minutes", "games", "knighted", "moved", "least_moved"),
    [
        (Preset.CLASS, 25, 25, 12, 0.95, 10, 8),
        (Preset.CLASS, 25, 15, 12, 0.95, 6, 0),
        (Preset.TEAMS, 12, 25, 18, 0.95, 9.5, 0),
        (Preset.WHITEBOARD, 4, 25, 90, 0.9, 8, 0),
    ],
)
def test_a_lesson_meets_its_targets(preset, pawns, minutes, games, knighted, moved, least_moved):
    figures = simulate(preset, pawns, minutes, games=games, seed=1)
    assert figures.knighted >= knighted
    assert figures.moved_minutes.p50 >= moved
    assert figures.moved_minutes.p5 >= least_moved
    assert minutes * 3 / 4 <= figures.minutes.p50 <= figures.minutes.p95 <= minutes
    if preset is Preset.WHITEBOARD:
        assert figures.castles is None, "a game in turns builds no castle"
    else:
        assert figures.castles is not None, "the lesson has lost its castle"
        assert figures.castles >= 0.9


@pytest.mark.parametrize(
    ("preset", "pawns", "minutes"), [(Preset.CLASS, 25, 25), (Preset.CLASS, 25, 15), (Preset.TEAMS, 12, 25)]
)
def test_a_castle_half_as_large_again_is_not_finished(preset, pawns, minutes):
    """Fail if the castle is too easy, or if the figure counts the stones that the ceremony adds."""
    setup = setup_for(preset, pawns, minutes)
    larger = replace(setup, rules=replace(setup.rules, stones_each=setup.rules.stones_each * 3 // 2))
    assert Statistics.of([play_game(larger, pawns, Random(1))]).castles == 0


@pytest.mark.parametrize(
    ("preset", "pawns", "games", "knighted", "moved", "riddles"),
    [(Preset.CLASS, 25, 12, 0.95, 10.5, 15), (Preset.WHITEBOARD, 4, 90, 0.9, 9, 12)],
)
def test_a_lesson_with_a_topic_meets_its_targets(preset, pawns, games, knighted, moved, riddles):
    figures = simulate(preset, pawns, 25, games=games, seed=1, topic="bonds")
    assert figures.knighted >= knighted
    assert figures.moved_minutes.p50 >= moved
    assert figures.riddles.p50 >= riddles


@pytest.mark.parametrize("topic", [None, "bonds"])
@pytest.mark.parametrize(
    ("preset", "pawns", "minutes", "games"),
    [
        (Preset.CLASS, 25, 25, 4),
        (Preset.CLASS, 25, 15, 4),
        (Preset.TEAMS, 12, 25, 8),
        (Preset.WHITEBOARD, 4, 25, 30),
    ],
)
def test_the_estimates_have_not_gone_stale(preset, pawns, minutes, games, topic):
    figures = simulate(preset, pawns, minutes, games=games, seed=1, topic=topic, chapter=FIRST_CHAPTER)
    estimated = estimate(preset, pawns, minutes, has_topic=bool(topic))
    assert estimated.minutes == pytest.approx(figures.minutes.p50, abs=1.5)
    assert estimated.moved_minutes == pytest.approx(figures.moved_minutes.p50, abs=0.5)


def test_the_printed_game_takes_a_table_of_four_about_45_minutes_mostly_of_waiting():
    figures = simulate(Preset.TABLES, 4, None, games=60, seed=1, printed=True)
    assert figures.minutes.p50 == pytest.approx(45, abs=4)
    assert figures.moved_minutes.p50 == pytest.approx(0.7, abs=0.15)
    assert (figures.knighted, figures.waiting) == (0.25, pytest.approx(0.75, abs=0.01))


def test_the_seed_decides_the_figures():
    first, again, other = (simulate(Preset.TEAMS, 2, 15, games=3, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_spread_is_three_percentiles():
    assert Spread.of(reversed(range(101))) == Spread(5, 50, 95)
