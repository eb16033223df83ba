"""A session's results with the names that belong to them, for its summary, export and diplomas."""

from dataclasses import dataclass

from classroom.commands.results import played_pawns, results_of
from classroom.models import Pawn, Pupil, Result, Session, Status
from classroom.sessions.topics import practised_at
from game.riddles.learner import NOBODY
from game.riddles.topics import TOPICS


@dataclass(frozen=True)
class Row:
    """One pupil's result. A team's members share one, and a pawn with no pupil gets a row too."""

    pupil: Pupil | None
    result: Result

    @property
    def pawn(self) -> Pawn:
        return self.result.pawn

    @property
    def name(self) -> str:
        return self.pupil.child.name if self.pupil else self.pawn.title

    @property
    def team(self) -> str:
        return self.pawn.title if self.pupil and self.pawn.session.has_teams else ""

    @property
    def step(self) -> int | None:
        """The step reached, if they tried a riddle of a topic that has steps."""
        steps: dict[str, int] = self.result.steps if self.pawn.session.topic in TOPICS else {}
        return steps.get(str(self.pupil.pk if self.pupil else NOBODY))

    @property
    def practises(self) -> str:
        return practised_at(self.pawn.session.topic, self.step)


def rows_of(session: Session) -> list[Row]:
    """Return the rows in the order of joining. Practice pupils are left out, unless there is nobody else."""
    results = _results(session)
    has_children = any(result.children and not result.pawn.is_practice for result in results)
    return [
        Row(pupil, result)
        for result in results
        if not (has_children and result.pawn.is_practice)
        for pupil in _pupils_of(result.pawn)
    ]


def _results(session: Session) -> list[Result]:
    """Return an ended session's stored results, or an open one's as they stand now."""
    if session.status == Status.ENDED:
        stored = played_pawns(session.pk).filter(result__isnull=False).select_related("result")
        return [pawn.result for pawn in stored]
    pawns = list(played_pawns(session.pk))  # Before the games, so that each is found in its game.
    return results_of(pawns, {game.table: game.state for game in session.games.all() if game.is_readable})


def _pupils_of(pawn: Pawn) -> list[Pupil | None]:
    pupils: list[Pupil | None] = [*pawn.pupils.all()]
    return pupils or [None]
