"""What a lesson adds to its class's kingdom: a building, and a badge for each listed child who played."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from math import ceil

from django.db.models import QuerySet

from classroom.models import Castle, Pupil, Result
from classroom.store.snapshot import Seat
from classroom.store.transaction import GameWrite
from game.lesson.kingdom import built_in
from game.state import State


def build(write: GameWrite) -> None:
    """Store a chapter's building, if the results show that children played to the closing or exercised."""
    session = write.snapshot.session
    results = Result.objects.of_children().filter(pawn__session=session.pk)
    has_closed = all(state.bell_has_rung for state in write.states.values())
    if any(has_closed or result.confirmed for result in results):
        tables = [_childrens_part(state, write.snapshot.seats_at(n)) for n, state in write.states.items()]
        fields = asdict(built_in(session.chapter, tables))
        del fields["chapter"]  # The session has it.
        Castle.objects.update_or_create(session_id=session.pk, defaults=fields)
        give_badges(Pupil.objects.filter(session=session.pk))


def _childrens_part(state: State, seats: Sequence[Seat]) -> State:
    """Return a game without its practice pupils, their stones, and their share of the building's size."""
    practice = {seat.index for seat in seats if seat.is_practice and seat.index is not None}
    pawns = tuple(pawn for index, pawn in enumerate(state.pawns) if index not in practice)
    return replace(
        state,
        pawns=pawns,
        knights=tuple(index for index, pawn in enumerate(pawns) if pawn.knighted_at is not None),
        stones=state.stones - sum(state.pawns[index].stones for index in practice),
        castle=ceil(state.castle * len(pawns) / len(state.pawns)),
    )


def give_badges(pupils: QuerySet[Pupil]) -> None:
    """Give each listed pupil who took part their lesson's badge, if it earned a building."""
    earned = pupils.filter(session__castle__isnull=False, pawn__result__isnull=False, is_absent=False)
    for pupil in earned.exclude(session__chapter="").select_related("listed", "session"):
        if (child := pupil.listed) and pupil.session.chapter not in child.badges:
            child.badges.append(pupil.session.chapter)
            child.save(update_fields=["badges"])
