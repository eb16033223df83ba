from dataclasses import replace

import pytest

from game import steering
from game.board import Board
from game.exercises import EXERCISES, GETTING_READY_SECONDS, Use
from game.presets import MINUTES, PAWNS, Preset, setup_for, suggest
from game.rules import Ending, Pace, Rules
from game.simulation.estimates import estimate
from tests.game.table import Table


@pytest.mark.parametrize(
    ("children", "tablets", "preset"),
    [
        (25, 25, Preset.CLASS),
        (1, 1, Preset.CLASS),
        (25, 24, Preset.TEAMS),
        (25, 9, Preset.TEAMS),
        (40, 40, Preset.TEAMS),
        (25, 5, Preset.TABLES),
        (3, 1, Preset.TABLES),
        (25, 4, Preset.WHITEBOARD),
        (25, 0, Preset.WHITEBOARD),
    ],
)
def test_a_preset_is_suggested_from_the_children_and_the_tablets(children, tablets, preset):
    assert suggest(children, tablets) is preset


@pytest.mark.parametrize("preset", [Preset.CLASS, Preset.TEAMS])
def test_class_and_teams_play_together_with_every_lesson_rule(preset):
    rules = setup_for(preset, 12, 25).rules
    assert (rules.pace, rules.minutes) == (Pace.TOGETHER, 25)
    assert all((rules.horse, rules.counting, rules.gates, rules.regular_after, rules.quests))
    assert all((rules.herald_every, rules.head_start, rules.stones_each, rules.shape))


@pytest.mark.parametrize("preset", [Preset.TABLES, Preset.WHITEBOARD])
def test_tables_and_whiteboard_play_the_short_game_in_turns(preset):
    rules = setup_for(preset, 4, 25).rules
    assert (rules.pace, rules.ending, rules.minutes) == (Pace.IN_TURNS, Ending.ALL, 25)
    assert all((rules.gates, rules.joining_in, rules.regular_after, rules.head_start))


def test_the_printed_game_has_its_own_switches_no_lesson_rule_and_no_bell():
    printed = Rules(Ending.ORDER, duels=True, trade=True)
    setup = setup_for(Preset.TABLES, 4, 25, printed=replace(printed, gates=True))
    assert setup.rules == replace(printed, counting=True)


@pytest.mark.parametrize("preset", Preset)
@pytest.mark.parametrize("minutes", [*MINUTES, 20, None])
def test_every_head_start_can_be_held_and_leaves_something_to_earn(preset, minutes):
    for pawns in range(1, 38):
        for variety in range(4):
            head_start = setup_for(preset, pawns, minutes, variety=variety).rules.head_start
            assert head_start.can_be_held
            assert head_start.missing_kit


@pytest.mark.parametrize("minutes", MINUTES)
def test_the_head_start_varies_between_lessons(minutes):
    assert len({setup_for(Preset.CLASS, 25, minutes, variety=n).rules.head_start for n in range(4)}) > 1


def test_tables_that_share_a_screen_keep_in_step_whatever_their_players_do():
    busy, idle = (Table.of(setup_for(Preset.TABLES, n, 15, shared_screen=True), n) for n in (3, 4))
    busy.wait(60).roll(3, 3).move("7,4 7,3 7,2 castle").teacher(steering.call_herald)
    idle.wait(60).teacher(steering.call_herald)
    while not idle.state.over:
        assert busy.state.stage == idle.state.stage
        busy.wait(1), idle.wait(1)
    assert (busy.state.over, busy.state.setup.rules.closes_early) == (True, False)


class TestOwnContent:
    def test_a_game_is_played_on_the_given_board_with_the_given_exercises(self):
        tasks = {key: exercise for key, exercise in EXERCISES.items() if exercise.use is Use.TASK}
        hop = replace(EXERCISES["climb_wall"], name="Hop", seconds=33)
        setup = setup_for(
            Preset.TABLES, 2, 25, shared_screen=True, board=Board(("SC",)), exercises=tasks | {"hop": hop}
        )
        assert Table.of(setup, 2).roll(1, 1).move("castle").exercise() == hop
        assert setup.rules.fanfare == GETTING_READY_SECONDS + 33

    def test_a_board_needs_a_start(self):
        with pytest.raises(ValueError, match="no Start"):
            setup_for(Preset.CLASS, 2, 25, board=Board(("#C",)))

    def test_the_exercises_must_cover_the_dice(self):
        exercises = {key: exercise for key, exercise in EXERCISES.items() if key != "claps"}
        with pytest.raises(ValueError, match="missing: claps"):
            setup_for(Preset.CLASS, 2, 25, exercises=exercises)
        assert (
            setup_for(Preset.CLASS, 2, 25, exercises=exercises, switched_off=["claps"]).exercises == exercises
        )


class TestAnEstimate:
    @pytest.mark.parametrize("preset", Preset)
    @pytest.mark.parametrize("minutes", MINUTES)
    def test_fills_three_quarters_of_the_lesson_for_every_size(self, preset, minutes):
        for pawns in PAWNS[preset]:
            estimated = estimate(preset, pawns, minutes)
            assert 0 < estimated.moved_minutes < minutes * 3 / 4 <= estimated.minutes <= minutes

    def test_comes_from_the_nearest_row(self):
        assert estimate(Preset.TABLES, 36, None) == estimate(Preset.TABLES, 6, None)
        assert estimate(Preset.TABLES, 1, None) != estimate(Preset.TABLES, 6, None)

    def test_for_the_printed_game_ignores_the_bell(self):
        assert estimate(Preset.TABLES, 4, 15, printed=True).minutes == pytest.approx(45, abs=3)

    def test_needs_a_length_that_is_offered(self):
        with pytest.raises(ValueError, match="20 minutes"):
            estimate(Preset.CLASS, 25, 20)
