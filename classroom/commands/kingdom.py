"""What a lesson adds to its class's kingdom: a building, and a badge for each listed child who played."""

from collections.abc import Sequence
from dataclasses import asdict

from django.db.models import QuerySet

from classroom.models import Castle, Pupil, Result
from classroom.store.transaction import GameWrite
from game.lesson.kingdom import built_in


def build(write: GameWrite, results: Sequence[Result]) -> None:
    """Store a chapter's building, if children played to the closing or confirmed an exercise."""
    session, tables = write.snapshot.session, write.states.values()
    of_children = [result for result in results if result.children and not result.pawn.is_practice]
    has_closed = all(state.bell_has_rung for state in tables)
    if any(has_closed or result.confirmed for result in of_children):
        fields = asdict(built_in(session.chapter, tables))
        del fields["chapter"]  # The session has it.
        Castle.objects.update_or_create(session_id=session.pk, defaults=fields)
        give_badges(Pupil.objects.filter(session=session.pk))


def give_badges(pupils: QuerySet[Pupil]) -> None:
    """Give each listed pupil who took part their lesson's badge, if it earned a building."""
    earned = pupils.filter(session__castle__isnull=False, pawn__result__isnull=False, is_absent=False)
    for pupil in earned.exclude(session__chapter="").select_related("listed", "session"):
        if (child := pupil.listed) and pupil.session.chapter not in child.badges:
            child.badges.append(pupil.session.chapter)
            child.save(update_fields=["badges"])
