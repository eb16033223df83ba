"""Diplomas. Each names a child for something true that they did, as the ceremony does."""

from dataclasses import dataclass

from classroom.labels import Praise, praise_for
from classroom.reports.summary import Row


@dataclass(frozen=True)
class Diploma:
    row: Row
    praise: Praise

    @property
    def is_crowned(self) -> bool:
        """Whether the child ended as a knight, in play or through the closing."""
        return self.row.had_closing or self.row.knight is not None


def diplomas_for(children: list[Row]) -> list[Diploma]:
    """Return the diplomas in the active language. They are in the order of joining, which ranks nobody."""
    return [Diploma(row, praise_for(row.honour)) for row in sorted(children, key=lambda row: row.pawn.pk)]
