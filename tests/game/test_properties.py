"""Check the rules' invariants at every step of random games, with random orders from the teacher."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import bots, steering, storage
from game.actions import Action, Verb
from game.board import PLACES, is_square
from game.chance import FairDice
from game.chapters import CHAPTER_EXERCISES, CHAPTERS
from game.engine import advance, apply, new_game
from game.errors import IllegalActionError
from game.exercises import EXERCISES
from game.items import CARDS, TOKENS, Bag
from game.legal import is_legal, legal_actions
from game.presets import Preset, setup_for
from game.riddles.practice import Practice
from game.riddles.topics import TOPICS
from game.rules import Ending, Pace, Rules
from game.stages import Led
from game.state import Pawn
from tests.game.random_play import all_legal, any_action
from tests.game.table import kit

STEPS = 200
EVERY_EXERCISE = sorted({*EXERCISES, *CHAPTER_EXERCISES})

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

printed_setups = st.builds(
    setup_for,
    st.just(Preset.TABLES),
    st.just(4),
    st.none(),
    printed=st.builds(Rules, st.sampled_from(Ending), st.booleans(), st.booleans(), st.booleans()),
)
lesson_setups = st.builds(
    setup_for,
    st.sampled_from(Preset),
    st.integers(2, 6),
    st.sampled_from([5, 15, 35, None]),
    switched_off=st.sets(st.sampled_from(sorted(EXERCISES))) | st.just(set(EXERCISES)),
    variety=st.integers(0, 9),
    shared_screen=st.booleans(),
    practice=st.none() | st.builds(Practice, st.sampled_from(sorted(TOPICS))),
)
bags = st.builds(
    lambda cards, tokens: Bag(dict.fromkeys(sorted(cards), 1) | tokens),
    st.sets(st.sampled_from(CARDS)),
    st.dictionaries(st.sampled_from(TOKENS), st.integers(0, 12)),
)
pawns = st.builds(Pawn, at=st.sampled_from(["start", "4,5", "1,3"]), has=bags)  # Squares by the Market.
boardfuls = st.lists(
    pawns, min_size=1, max_size=5, unique_by=lambda pawn: pawn.at if is_square(pawn.at) else pawn
)
# Add a ready knight, since quests and lifts need one and random play seldom makes one.
with_a_knight = boardfuls.map(lambda pawns: [*pawns, Pawn(has=Bag(kit()))])
chapter_setups = st.builds(
    setup_for,
    st.sampled_from(Preset),
    st.integers(2, 6),
    st.sampled_from([5, 15, 35, None]),
    switched_off=st.sets(st.sampled_from(EVERY_EXERCISE)) | st.just(set(EVERY_EXERCISE)),
    variety=st.integers(0, 9),
    shared_screen=st.booleans(),
    practice=st.none() | st.just(Practice("bonds")),
    chapter=st.sampled_from(list(CHAPTERS)),
)


def open_chapter(setup, has):
    """Begin with a small building, so that a barred road opens, and with a knight unless there is one kit."""
    setup = replace(setup, rules=replace(setup.rules, stones_each=6))
    return new_game(setup, [Pawn(has=has)] * 4 + [Pawn(has=has if setup.rules.one_kit else Bag(kit()))])


in_chapters = st.builds(open_chapter, chapter_setups, bags | st.just(Bag(kit(but="squire"))))
openings = st.one_of(
    in_chapters,
    st.builds(new_game, printed_setups, boardfuls),
    st.builds(new_game, lesson_setups, boardfuls),
    st.builds(new_game, st.just(setup_for(Preset.CLASS, 6, 15)), with_a_knight),
)
seeds = st.integers(0, 2**32)


def steer(state, now, random):
    pawn = random.randrange(len(state.pawns))
    command, *arguments = random.choice(
        [
            *[(steering.skip, pawn), (steering.bench, pawn), (steering.bring_back, pawn)] * 3,
            (steering.admit,),
            (steering.give_lift, pawn),
            (steering.call_herald,),
            (steering.add_minutes, 1),
            (steering.skip_story,),
            (steering.vote, random.randrange(2)),
            (steering.correct_vote, random.randrange(2)),
            (steering.close,) if random.random() < 0.3 else (steering.call_herald,),
        ]
    )
    return command(state, *arguments, now)


def moments(state, seed, now=0):
    """Play at random, with random orders from the teacher, and yield each state with its time."""
    random = Random(seed)
    for _ in range(STEPS):
        yield state, now
        if state.over:
            return
        now += random.uniform(0, 8) if all_legal(state) else 20
        state, _ = advance(state, now)
        with suppress(IllegalActionError):
            if random.random() < 0.06:
                state, _ = steer(state, now, random)
        action = any_action(state, random)
        if action and (action.do is not Verb.OFFER or is_legal(state, action)):
            state, _ = apply(state, action, FairDice(random), now)


@seeded
@given(openings, seeds)
def test_play_never_gets_stuck(opening, seed):
    for state, now in moments(opening, seed):
        if isinstance(state.stage, Led):
            assert not all_legal(state)
            assert advance(state, max(now, state.stage.ends))[0].stage != state.stage
        elif not state.over and any(pawn.is_seeking for pawn in state.pawns):
            waits = [getattr(pawn.phase, "closed_until", None) for pawn in state.pawns]
            assert any(waits) or any(action.do is not Verb.TRAIN for action in all_legal(state))
            assert not any(
                getattr(pawn.phase, "closed_until", None) for pawn in advance(state, now + 8)[0].pawns
            )


@seeded
@given(openings, seeds)
def test_no_count_goes_negative_and_nobody_holds_two_of_a_card(opening, seed):
    for state, _ in moments(opening, seed):
        for pawn in state.pawns:
            assert all(count > 0 for count in pawn.has.values())
            assert all(pawn.has.count(card) <= 1 for card in CARDS)


@seeded
@given(openings, seeds)
def test_in_turns_a_square_holds_one_pawn(opening, seed):
    for state, _ in moments(opening, seed):
        if state.setup.rules.pace is Pace.IN_TURNS:
            squares = [pawn.at for pawn in state.pawns if pawn.is_seeking and is_square(pawn.at)]
            assert len(squares) == len(set(squares))


@seeded
@given(openings, seeds)
def test_prompts_effort_knights_and_stones_never_go_back(opening, seed):
    for (before, _), (after, _) in pairwise(moments(opening, seed)):
        assert after.knights[: len(before.knights)] == before.knights
        assert after.stones >= before.stones
        for was, now in zip(before.pawns, after.pawns, strict=False):
            assert now.prompt >= was.prompt + (type(now.phase) is not type(was.phase))
            assert now.effort.led_seconds >= was.effort.led_seconds


@seeded
@given(st.sampled_from(Preset), st.sampled_from([None, "dragon"]), seeds)
def test_no_exercise_comes_twice_in_a_row_and_no_three_vigorous_ones(preset, chapter, seed):
    setup = setup_for(preset, 2, 35, variety=seed, chapter=chapter)
    for state, _ in moments(new_game(setup, [Pawn()] * 2), seed):
        for recent in map(state.recent_for, range(len(state.pawns))):
            assert all(first != second for first, second in pairwise(recent))
            assert sum(setup.exercises[key].vigorous for key in recent[-3:]) < 3


@seeded
@given(openings, seeds)
def test_an_illegal_action_changes_nothing_and_rolls_no_die(opening, seed):
    random = Random(seed)
    for state, now in moments(opening, seed):
        details = random.choice(
            [{}, {"path": (random.choice(PLACES),)}, {"item": "sword"}, {"face": 6}, {"place": "inn"}]
        )
        action = Action(random.randint(-1, len(state.pawns)), random.choice(list(Verb)), **details)
        if action not in all_legal(state):
            before, dice = repr(state.pawns), FairDice(random)
            with pytest.raises(IllegalActionError):
                apply(state, action, dice, now)
            assert (repr(state.pawns), dice.rolled) == (before, [])


@seeded
@given(openings, seeds)
def test_a_state_survives_being_stored_and_loaded(opening, seed):
    for state, _ in moments(opening, seed):
        assert storage.load_state(json.loads(json.dumps(storage.dump_state(state))), state.setup) == state


@seeded
@given(openings, seeds, st.sampled_from([0, 1, 5, 600]))
def test_time_changes_a_game_only_once_and_never_silently(opening, seed, gap):
    for state, now in moments(opening, seed):
        advanced, events = advance(state, now + gap)
        assert bool(events) == (advanced is not state)
        again, events = advance(advanced, now + gap)
        assert (again is advanced, events) == (True, ())


@seeded
@given(openings, seeds)
def test_a_bot_plays_every_phase_legally(opening, seed):
    for state, _ in moments(opening, seed):
        for pawn in range(len(state.pawns)):
            action = bots.choose(state, pawn, Random(seed))
            if action is None:
                assert {legal.do for legal in legal_actions(state, pawn)} <= {Verb.PASS, Verb.ANOTHER}
            else:
                assert is_legal(state, action)


@seeded
@given(openings, seeds)
def test_play_goes_on_when_every_exercise_is_switched_off_in_the_middle(opening, seed):
    state, now = list(moments(opening, seed))[: STEPS // 2][-1]
    if not state.over:
        for exercise in state.setup.exercises:
            state, _ = steering.switch_off(state, exercise, now)
        begun = {getattr(pawn.phase, "exercise", None) for pawn in state.pawns}
        for later, _ in moments(state, seed, now):
            assert {getattr(pawn.phase, "exercise", None) for pawn in later.pawns} <= begun | {None}


@seeded
@given(openings, seeds)
def test_a_dump_or_a_load_that_borrows_from_the_last_equals_a_fresh_one(opening, seed):
    for (before, _), (after, _) in pairwise(moments(opening, seed)):
        earlier, fresh = (before, storage.dump_state(before)), storage.dump_state(after)
        assert storage.dump_state(after, like=earlier) == fresh
        assert storage.load_state(fresh, after.setup, like=earlier) == after


@seeded
@given(in_chapters, seeds)
def test_a_chapters_stones_are_a_true_count_and_nobody_stands_on_a_barred_road(opening, seed):
    for (before, _), (after, _) in pairwise(moments(opening, seed)):
        stories = [(was.story, now.story) for was, now in zip(before.pawns, after.pawns, strict=False)]
        empty = sum(event.kind == "brought_stone" for old, new in stories if new is not old for event in new)
        earned = [
            state.found + sum(pawn.effort.confirmed for pawn in state.pawns) for state in (before, after)
        ]
        assert 0 <= after.stones - before.stones - (earned[1] - earned[0]) <= empty
        assert not {after.wanderer, *after.finds, *(pawn.at for pawn in after.pawns)} & set(after.barred)


@seeded
@given(in_chapters, seeds)
def test_pawns_with_one_kit_hold_the_same_and_one_of_them_always_has_the_turn(opening, seed):
    for state, _ in moments(opening, seed):
        if state.setup.rules.one_kit:
            assert len({pawn.has for pawn in state.pawns}) == 1
            if state.present and state.setup.has_quests and not state.bell_has_rung:
                assert state.turn in state.present
