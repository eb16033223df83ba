"""Defaults for a new session's form, and the plan that follows from the teacher's answers."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from django.utils import translation

from classroom.models import MOST_PAWNS, Castle, SchoolClass, Session, Teacher
from classroom.sessions import dealing
from game.chapters import FIRST_CHAPTER, following
from game.exercises import EXERCISES, Exercise
from game.presets import Preset, suggest
from game.simulation.estimates import Estimate, estimate

CHILDREN_A_WHITEBOARD_TEAM = 6
MOST_CHILDREN = MOST_PAWNS[Preset.CLASS]
SETTINGS = (
    *("children", "tablets", "minutes", "preset", "language", "quiet", "switched_off"),
    *("table_size", "printed", "ending", "duels", "horse", "trade", "age"),
)


def exercises() -> Mapping[str, Exercise]:
    """Return the exercises that new games are given. A running game uses its own copy."""
    return EXERCISES


def next_chapters(teacher: Teacher) -> defaultdict[int | None, str]:
    """Return each class's next chapter, by its id, and under None that for a lesson with no list."""
    built: defaultdict[int | None, list[str]] = defaultdict(list)
    last = None
    for castle in Castle.standing().filter(session__teacher=teacher):
        built[castle.session.school_class_id].append(castle.building.chapter)
        last = castle.session.chapter or last
    upcoming = {pk: following(keys[-1], keys) for pk, keys in built.items()} | {None: following(last)}
    return defaultdict(lambda: FIRST_CHAPTER, upcoming)


def like(last: Session) -> Session:
    """Return a new, unsaved session for the same class and with the same settings."""
    settings = {name: getattr(last, name) for name in (*SETTINGS, "question_set")}
    return Session(
        teacher=last.teacher, school_class=last.school_class, topic=last.repeated_topic, **settings
    )


def again(last: Session) -> Session:
    """Return what Play again opens: the same settings, with the class's next chapter."""
    session = like(last)
    session.chapter = "" if last.printed else next_chapters(last.teacher)[last.school_class_id]
    return session


def draft(teacher: Teacher, school_class: SchoolClass | None) -> Session:
    """Return an unsaved session that fills in the form, copied from the class's or the teacher's last."""
    if school_class and (last := school_class.sessions.first()):
        return like(last)
    last = teacher.sessions.first()
    session = like(last) if last else Session(teacher=teacher, language=translation.get_language())
    if school_class:
        session.school_class = school_class
        session.children = min(school_class.pupils.count(), MOST_CHILDREN) or session.children
    return session


@dataclass(frozen=True)
class Plan:
    """A forecast for a session's settings: the suggested way to play, boards, pawns and expected length."""

    suggested: Preset
    preset: Preset
    boards: int
    pawns: int  # On each board.
    estimate: Estimate
    outlasts_lesson: bool

    @classmethod
    def of(cls, session: Session) -> "Plan":
        preset, children = Preset(session.preset), session.children
        boards = dealing.table_count(children, session.table_size) if preset is Preset.TABLES else 1
        pawns = {
            Preset.CLASS: children,
            Preset.TEAMS: max(2, min(session.tablets, ceil(children / 2))),
            Preset.TABLES: ceil(children / boards),
            Preset.WHITEBOARD: max(2, min(4, ceil(children / CHILDREN_A_WHITEBOARD_TEAM))),
        }[preset]
        pawns = min(pawns, MOST_PAWNS[preset])
        expected = estimate(
            preset, pawns, session.minutes, printed=session.printed, has_topic=bool(session.topic)
        )
        outlasts = session.printed and session.minutes is not None and expected.minutes > session.minutes
        return cls(suggest(children, session.tablets), preset, boards, pawns, expected, outlasts)
