"""Diplomas. Each names a child for something true that they did, as the ceremony does."""

from dataclasses import dataclass

from django.utils import translation

from classroom.labels import Praise, praise_for
from classroom.models import Session
from classroom.reports.rows import Row, rows_of


@dataclass(frozen=True)
class Diploma:
    row: Row
    language: str
    praise: Praise


def diplomas_for(session: Session) -> list[Diploma]:
    """Return the diplomas, each in its child's language, in the order of joining, which ranks nobody."""
    return [_diploma(row, session) for row in rows_of(session) if row.result.children]


def _diploma(row: Row, session: Session) -> Diploma:
    language = (row.pupil.child.language if row.pupil else "") or session.language
    with translation.override(language):
        return Diploma(row, language, praise_for(row.result.honour))
