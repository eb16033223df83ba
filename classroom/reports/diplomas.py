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
    building: Sequence[tuple[str, str]]  # Its layers, each a sprite sheet and a symbol.

    @property
    def kit(self) -> Sequence[str]:
        """The cards to draw. Whoever the ceremony has crowned wears them all."""
        return KIT if self.row.result.is_crowned else self.row.result.kit


def diplomas_for(session: Session) -> list[Diploma]:
    """Return the diplomas, each in its child's language, in the order of joining, which ranks nobody."""
    building = _building(session)
    return [_diploma(row, session, building) for row in rows_of(session) if _is_for_somebody(row)]


def _is_for_somebody(row: Row) -> bool:
    """Return whether a row is a child's: one with a name, or one who played without giving any."""
    return bool(row.result.children and (row.pupil or not row.pawn.has_lost_name))


def _building(session: Session) -> list[tuple[str, str]]:
    """Return the layers of the chapter's building and its voted finish or, with no chapter, the castle."""
    if not session.chapter:
        return [("valley", "castle")]
    choice = session.castle.choice if hasattr(session, "castle") else None
    symbols = ["building"] if choice is None else ["building", f"finish-{choice}"]
    return [(f"chapters/{session.chapter}/building", symbol) for symbol in symbols]


def _diploma(row: Row, session: Session, building: Sequence[tuple[str, str]]) -> Diploma:
    language = (row.pupil.child.language if row.pupil else "") or session.language
    with translation.override(language):
        return Diploma(row, language, praise_for(row.result.honour), building)
