"""Working out a lesson's results from its games, and storing them."""

from collections.abc import Iterable, Mapping

from django.db.models import QuerySet

from classroom.commands import kingdom, practice
from classroom.models import Castle, Pawn, Result
from classroom.store.transaction import GameWrite
from game.items import KIT
from game.lesson.ceremony import Honour, honours
from game.state import State


def store(write: GameWrite, *, has_ceremony: bool) -> None:
    """Store a session's results, castle and steps, in place of any from before it was continued."""
    session = write.snapshot.session.pk
    Result.objects.filter(pawn__session=session).delete()
    results = results_of(played_pawns(session), write.states, has_ceremony=has_ceremony)
    Result.objects.bulk_create(results)
    practice.keep_steps(write)
    if not write.snapshot.session.chapter:
        _keep_castle(write)
    elif has_ceremony:
        kingdom.build(write)


def _keep_castle(write: GameWrite) -> None:
    """Store the castle of a lesson with no chapter, if it was finished."""
    for state in write.states.values():
        if 0 < state.castle <= state.stones:
            Castle.objects.update_or_create(
                session_id=write.snapshot.session.pk, defaults={"stones": state.stones}
            )


def played_pawns(session: int) -> QuerySet[Pawn]:
    """Return the pawns that get a result: those that are in a game, and were not removed."""
    pawns = Pawn.objects.filter(session=session, index__isnull=False, is_removed=False)
    return pawns.prefetch_related("session", "pupils__listed")


def results_of(
    pawns: Iterable[Pawn], states: Mapping[int, State], *, has_ceremony: bool = False
) -> list[Result]:
    """Return an unsaved result for each pawn whose table is in `states`.

    `has_ceremony` says that the screens hold one even for a game that is not over, as they do after End.
    """
    deeds = {table: honours(state) for table, state in states.items()}
    return [
        _result(pawn, states[pawn.table], deeds[pawn.table], has_ceremony=has_ceremony)
        for pawn in pawns
        if pawn.table in states
    ]


def _result(seat: Pawn, state: State, deeds: tuple[Honour, ...], *, has_ceremony: bool) -> Result:
    assert seat.index is not None
    pawn, honour = state.pawns[seat.index], deeds[seat.index]
    return Result(
        pawn=seat,
        children=seat.session.headcount(seat),
        confirmed=pawn.effort.confirmed,
        passed=pawn.effort.passed,
        seconds=pawn.effort.seconds,
        led_seconds=pawn.effort.led_seconds,
        knighted_at=pawn.knighted_at,
        is_crowned=pawn.knighted_at is not None or (state.setup.rules.shape and (state.over or has_ceremony)),
        kit=[card for card in KIT if card in pawn.has],
        deed=honour.kind.value,
        deed_count=honour.count,
        deed_place=honour.place or "",
        riddles_tried=pawn.riddles.tried,
        riddles_right=pawn.riddles.right,
        room_riddles=state.room_riddles,
        steps={str(each.child): each.step for each in pawn.learners if each.tried},
    )
