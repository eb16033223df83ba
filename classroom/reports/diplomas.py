"""Diplomas. Each says what a child became, in which legend, and the true thing that the ceremony said."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import translation

from classroom.labels import Praise, praise_for
from classroom.models import Session
from classroom.reports.rows import Row, rows_of
from game.items import KIT


@dataclass(frozen=True)
class Diploma:
    row: Row
    language: str
    praise: Praise

    @property
    def kit(self) -> Sequence[str]:
        """The cards to draw. Whoever the ceremony has crowned wears them all."""
        return KIT if self.row.result.is_crowned else self.row.result.kit


def diplomas_for(session: Session) -> list[Diploma]:
    """Return the diplomas, each in its child's language, in the order of joining, which ranks nobody."""
    return [_diploma(row, session) for row in rows_of(session) if _is_for_somebody(row)]


def _is_for_somebody(row: Row) -> bool:
    """Return whether a row is a child's: one with a name, or one who played without giving any."""
    return bool(row.result.children and (row.pupil or not row.pawn.has_lost_name))


def _diploma(row: Row, session: Session) -> Diploma:
    language = (row.pupil.child.language if row.pupil else "") or session.language
    with translation.override(language):
        return Diploma(row, language, praise_for(row.result.honour))
