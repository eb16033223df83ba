from dataclasses import replace
from itertools import pairwise

import pytest

from game import steering
from game.chapters import CHAPTERS
from game.errors import IllegalActionError
from game.exercises import Use
from game.phases import Exercising
from game.presets import MINUTES, Preset, setup_for
from game.riddles.practice import Practice
from game.stages import Ceremony, Fanfare, Leading, Playing, Story, Voting
from tests.game.table import Table


def lesson(preset=Preset.CLASS, minutes=25, **options):
    return Table.of(setup_for(preset, 2, minutes, chapter="dragon", **options), 2)


def wait_for(table, stage):
    while not isinstance(table.state.stage, stage):
        assert not table.state.over
        table.wait(1)
    return table.state.stage


def test_the_story_comes_before_the_warm_up_and_inside_the_lessons_minutes():
    table = lesson()
    assert (table.state.stage, table.legal()) == (Story(0, 27), [])
    assert table.wait(27).state.stage == Leading("warm_up", 42, 87)
    assert table.state.bell == 25 * 60 - 50 - 82
    assert table.state.herald_due == 87 + 180


def test_the_teacher_can_skip_the_story_once():
    table = lesson().wait(5).teacher(steering.skip_story)
    assert (table.state.stage, table.state.herald_due) == (Leading("warm_up", 20, 65), 65 + 180)
    with pytest.raises(IllegalActionError):
        table.teacher(steering.skip_story)


def test_the_chapters_own_calls_come_first():
    own = [key for key, exercise in CHAPTERS["dragon"].exercises.items() if exercise.use is Use.CALL]
    for variety in range(8):
        table = lesson(variety=variety)
        while len(table.state.calls) < 3:
            table.wait(10)
        assert list(table.state.calls[:2]) == own
        assert table.state.calls[2] not in own


@pytest.mark.parametrize("skips_story", [False, True])
@pytest.mark.parametrize("shared_screen", [False, True], ids=["shortest fanfare", "longest fanfare"])
@pytest.mark.parametrize("practice", [None, Practice("bonds")], ids=["no topic", "topic"])
@pytest.mark.parametrize("minutes", MINUTES)
@pytest.mark.parametrize("preset", [Preset.CLASS, Preset.WHITEBOARD])
def test_the_vote_comes_once_straight_after_a_call_in_the_middle_of_the_lesson(
    preset, minutes, practice, shared_screen, skips_story
):
    table, stages = lesson(preset, minutes, practice=practice, shared_screen=shared_screen), []
    if skips_story:
        table.teacher(steering.skip_story)
    while not table.state.over:
        stages += [event.stage for event in table.wait(1).events if event.kind == "stage_changed"]
    [(call, vote)] = [pair for pair in pairwise(stages) if isinstance(pair[1], Voting)]
    assert call.ends == vote.starts
    assert 0.4 <= vote.starts / 60 / minutes <= 0.6


@pytest.mark.parametrize("minutes", MINUTES)
@pytest.mark.parametrize("preset", Preset)
def test_the_last_quest_leaves_just_the_time_that_a_chapters_ceremony_takes(preset, minutes):
    table = lesson(preset, minutes)
    wait_for(table, Ceremony)
    assert table.now == minutes * 60 - 82


def test_after_the_teachers_tap_the_winner_is_shown_and_play_resumes():
    table = lesson()
    with pytest.raises(IllegalActionError):
        table.teacher(steering.vote, 0)
    wait_for(table, Voting)
    assert table.legal() == []
    with pytest.raises(IllegalActionError):
        table.teacher(steering.vote, 2)
    table.teacher(steering.vote, 1)
    assert (table.state.choice, "vote" in steering.may(table.state)) == (1, False)
    assert isinstance(table.wait(4).state.stage, Voting)
    assert table.wait(1).state.stage == Playing()


def test_a_corrected_winner_is_shown_in_full_if_the_wrong_one_is_still_up():
    table = lesson()
    wait_for(table, Voting)
    with pytest.raises(IllegalActionError):
        table.teacher(steering.correct_vote, 0)
    table.teacher(steering.vote, 1).wait(3).teacher(steering.correct_vote, 0)
    assert table.state.choice == 0
    assert isinstance(table.wait(4).state.stage, Voting)
    assert table.wait(1).state.stage == Playing()


def test_a_later_correction_changes_only_the_winner_and_none_comes_after_the_closing():
    table = lesson()
    wait_for(table, Voting)
    before = table.teacher(steering.vote, 1).wait(10).state
    after = table.teacher(steering.correct_vote, 0).state
    assert (after.choice, replace(after, choice=1, latest=before.latest)) == (0, before)
    table.teacher(steering.close)
    wait_for(table, Ceremony)
    with pytest.raises(IllegalActionError):
        table.teacher(steering.correct_vote, 1)


def test_with_no_tap_play_resumes_and_the_vote_stays_open():
    table = lesson()
    table.wait_until(wait_for(table, Voting).ends)
    assert table.state.stage == Playing()
    assert table.teacher(steering.close).teacher(steering.vote, 0).state.choice == 0


@pytest.mark.parametrize("seconds", [7, 29])
def test_an_exercise_that_waits_for_the_call_is_counted_in_full_after_the_vote(seconds):
    table = lesson()
    while not (isinstance(table.state.stage, Fanfare) and table.state.stage.call.ends > table.state.vote_due):
        table.wait(1)
    waiting = Exercising("hammer", None, table.state.stage.call.ends + 24, counted=False)
    table.state = replace(table.state, pawns=(replace(table[0], phase=waiting), table[1]))
    table.wait_until(wait_for(table, Voting).starts + seconds).teacher(steering.vote, 0).wait(5)
    assert (table[0].phase.count_ends, table.state.herald_due) == (table.now + 24, table.now + 180)


def test_the_class_votes_even_with_every_call_switched_off():
    calls = setup_for(Preset.CLASS, 2, 25, chapter="dragon").exercises_for[Use.CALL]
    assert wait_for(lesson(switched_off=calls), Voting).starts == 600
