"""The four ways to play, and the product's defaults for each."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game.board import START, VALLEY, Board
from game.chapters import CHAPTERS, Chapter
from game.exercises import EXERCISES, GETTING_READY_SECONDS, Exercise, Use
from game.lesson.exercise_choice import without
from game.lesson.head_start import Fit, fit, nearest_length
from game.places import Task
from game.riddles.practice import Practice
from game.rules import Ending, Pace, Rules, Setup

MINUTES = (15, 25, 35)
LARGEST_SUGGESTED_TEAM = 3
HERALD_EVERY_WITH_A_TOPIC = 120  # More often than without, to make up for the time spent thinking.
FINDS = 5
CHAPTER_CEREMONY_SECONDS = 82  # The finale, the oath and every name.
VOTE_AFTER_SHARE = 0.4  # Of the lesson. The vote then waits for a call, which brings it to about the middle.


class Preset(StrEnum):
    CLASS = "class"
    TEAMS = "teams"
    TABLES = "tables"
    WHITEBOARD = "whiteboard"

    @property
    def pace(self) -> Pace:
        return Pace.TOGETHER if self in (Preset.CLASS, Preset.TEAMS) else Pace.IN_TURNS


PAWNS = {  # How many pawns one board may have.
    Preset.CLASS: range(1, 37),
    Preset.TEAMS: range(2, 19),
    Preset.TABLES: range(2, 7),
    Preset.WHITEBOARD: range(2, 7),
}


class Tempo(NamedTuple):
    regular_after: int
    herald_every: float


# A chapter's, by pace and minutes: without a topic, and with one.
# The fewer visits there is time for, the sooner a pawn is a regular, so that the head start can be small.
# Calls make up for the time spent thinking. In 15 minutes, the second must end by the middle, for the vote.
CHAPTER_TEMPOS = {
    (Pace.TOGETHER, 15): (Tempo(1, 120), Tempo(1, 120)),
    (Pace.TOGETHER, 25): (Tempo(2, 180), Tempo(1, 120)),
    (Pace.TOGETHER, 35): (Tempo(3, 180), Tempo(2, 120)),
    (Pace.IN_TURNS, 15): (Tempo(1, 135), Tempo(1, 135)),
    (Pace.IN_TURNS, 25): (Tempo(1, 240), Tempo(1, 180)),
    (Pace.IN_TURNS, 35): (Tempo(2, 240), Tempo(1, 180)),
}


def suggest(children: int, tablets: int) -> Preset:
    """Return the way to play that leaves the fewest children waiting."""
    if children <= min(tablets, PAWNS[Preset.CLASS][-1]):
        return Preset.CLASS
    if tablets >= PAWNS[Preset.TEAMS][0] and children <= tablets * LARGEST_SUGGESTED_TEAM:
        return Preset.TEAMS
    if children <= tablets * PAWNS[Preset.TABLES][-1]:
        return Preset.TABLES
    return Preset.WHITEBOARD


def setup_for(
    preset: Preset,
    pawns: int,
    minutes: int | None,
    *,
    printed: Rules | None = None,
    switched_off: Collection[str] = (),
    variety: int = 0,
    shared_screen: bool = False,
    board: Board = VALLEY,
    exercises: Mapping[str, Exercise] = EXERCISES,
    practice: Practice | None = None,
    chapter: str | None = None,
    fitted: Fit | None = None,
) -> Setup:
    """Return the setup for one board.

    `printed` asks for the printed game with those switches: no lesson rule, and no bell.
    `variety` is any number. It picks among the head starts that fit, and the order of the exercises.
    Boards with a `shared_screen` keep in step, if they begin together and have the same `variety`.
    `practice` gives a lesson its riddles. The printed game never has any.
    `chapter` is a chapter's key. Its map replaces `board`, and its exercises are added to `exercises`.
    `fitted` is a head start and a castle's size to try, in place of those that the tables hold.
    A `board` or `exercises` that cannot be played with raise `ValueError`.
    """
    if chapter and chapter not in CHAPTERS:
        raise ValueError(f"there is no chapter {chapter!r}")
    own = CHAPTERS[chapter].exercises if chapter else {}
    if printed is None:
        has_topic = practice is not None
        fitted = fitted or fit(preset.pace, pawns, minutes, has_topic=has_topic, chapter=chapter)
        rules = _lesson_rules(preset.pace, fitted, minutes, variety, has_topic=has_topic)
        if chapter:
            rules = _chapter_rules(rules, CHAPTERS[chapter], fitted, has_topic=has_topic)
            board, exercises = CHAPTERS[chapter].board, {**exercises, **own}
    elif practice or chapter:
        raise ValueError(f"the printed game has no {'topic' if practice else 'chapter'}")
    else:
        rules = Rules(printed.ending, printed.duels, printed.horse, printed.trade, printed.pace)
    if shared_screen:
        rules = replace(rules, closes_early=False, fanfare=_longest_count(rules, exercises.values()))
    setup = Setup(
        replace(rules, counting=True),
        board,
        exercises=exercises,
        variety=variety,
        practice=practice,
        chapter=chapter,
        first_calls=tuple(key for key, exercise in own.items() if exercise.use is Use.CALL),
    )
    setup = without(setup, switched_off)
    _check_playable(setup)
    return setup


def _check_playable(setup: Setup) -> None:
    """Refuse a setup that would otherwise fail only in the middle of a lesson."""
    if START not in setup.board.neighbours:
        raise ValueError("the board has no Start")
    faces = (face for die in setup.dice.values() for face in die)
    if missing := {face.exercise for face in faces if isinstance(face, Task)} - setup.exercises.keys():
        raise ValueError(f"the dice ask for exercises that are missing: {', '.join(sorted(missing))}")


def _lesson_rules(pace: Pace, fitted: Fit, minutes: int | None, variety: int, *, has_topic: bool) -> Rules:
    rules = Rules(
        Ending.ALL,
        horse=True,
        pace=pace,
        gates=True,
        head_start=fitted.head_starts[variety % len(fitted.head_starts)],
        shape=True,
        minutes=minutes,
    )
    if pace is Pace.IN_TURNS:
        # In turns, a pawn seldom visits one place three times, so one visit makes it a regular.
        return replace(
            rules,
            joining_in=True,
            regular_after=1,
            herald_every=HERALD_EVERY_WITH_A_TOPIC if has_topic else 240,
        )
    is_short = minutes is not None and minutes < MINUTES[1]
    return replace(
        rules,
        regular_after=2 if is_short else 3,
        quests=True,
        herald_every=HERALD_EVERY_WITH_A_TOPIC if has_topic else 180,
        stones_each=fitted.stones_each,
    )


def _chapter_rules(rules: Rules, chapter: Chapter, fitted: Fit, *, has_topic: bool) -> Rules:
    plain, with_topic = CHAPTER_TEMPOS[rules.pace, nearest_length(MINUTES, rules.minutes)]
    tempo = with_topic if has_topic else plain
    return replace(
        rules,
        regular_after=tempo.regular_after,
        quests=True,
        herald_every=tempo.herald_every,
        stones_each=fitted.stones_each,
        ceremony_seconds=CHAPTER_CEREMONY_SECONDS,
        story=True,
        vote_after=(rules.minutes or MINUTES[1]) * 60 * VOTE_AFTER_SHARE,
        true_stones=True,
        builds_until_bell=True,
        no_empty_visits=True,
        finds=FINDS if chapter.has_finds else 0,
        wanderer=chapter.has_wanderer,
        barred=chapter.barred,
        lifts_by_choice=rules.pace is Pace.TOGETHER,
        one_kit=rules.pace is Pace.IN_TURNS,
    )


def _longest_count(rules: Rules, exercises: Iterable[Exercise]) -> float:
    """Return the longest time of one pawn's exercise. A fanfare this long ends on all boards at once."""
    uses = {Use.TASK: True, Use.GATE: rules.gates, Use.QUEST: rules.quests, Use.GUEST: rules.wanderer}
    return GETTING_READY_SECONDS + max((e.seconds for e in exercises if uses.get(e.use)), default=0)
