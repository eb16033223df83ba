"""The write path: lock the session, change it, log it, commit, and only then tell the screens."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from random import Random
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from classroom import announcing
from classroom.models import Game, LogEntry, Pawn, Session, Status
from classroom.refusals import RefusalError, Why, require
from game import storage
from game.chance import FairDice
from game.engine import advance
from game.errors import IllegalActionError
from game.play import Step
from game.state import State


class Write:
    """One command at work on one locked session."""

    def __init__(self, session: Session, command: str, key: str) -> None:
        self.session = session
        self.now = session.lesson_time = session.now()
        session.ticked_at = timezone.now()
        self.concerned: set[str] = set()
        self._command, self._key = command, key

    @cached_property
    def games(self) -> dict[int, Game]:
        """By table, each brought up to the present, so that no command acts on a game that is behind."""
        games = {game.table: game for game in self.session.games.all()}
        for game in games.values():
            if (step := advance(game.state, self.now))[0] is not game.state:
                self._store(game, step, command="advance")
        return games

    def pawn(self, pk: int) -> Pawn:
        pawn = self.session.pawns.filter(pk=pk).first()
        if pawn is None:
            raise RefusalError(Why.NOT_YOURS)
        return pawn

    def note(self, **detail: Any) -> None:
        """Log a change to the session as a whole."""
        self._log(self._command, detail=detail)
        self.session.games.update(version=self.session.version)
        self.concerned.add(announcing.EVERYONE)

    def play(
        self, game: Game, rule: Callable[[State], Step], dice: FairDice | None = None, **detail: Any
    ) -> None:
        """Put a game through one of the rules' steps, and store what comes out."""
        try:
            step = rule(game.state)
        except IllegalActionError:
            raise RefusalError(Why.ILLEGAL) from None
        self._store(game, step, self._command, detail=detail, dice=dice.rolled if dice else [])

    def _store(self, game: Game, step: Step, command: str, **entry: Any) -> None:
        state, events = step
        self._log(command, table=game.table, events=storage.dump(events), **entry)
        self.concerned |= announcing.concerned(game.table, game.state, state)
        game.state, game.stored_state, game.version = state, storage.dump_state(state), self.session.version
        game.save(update_fields=["stored_state", "version"])

    def _log(self, command: str, **entry: Any) -> None:
        self.session.version += 1
        LogEntry.objects.create(
            session=self.session,
            number=self.session.version,
            lesson_time=self.now,
            command=command,
            key=self._key,
            **entry,
        )

    def require_status(self, *statuses: Status, why: Why = Why.ILLEGAL) -> None:
        require(self.session.status in statuses, why)

    def set_status(self, status: Status) -> None:
        self.session.status = status
        self.note(status=status)


@contextmanager
def writing(session: int, command: str, key: str = "") -> Iterator[Write]:
    """A refusal raised inside undoes everything. A command that has a key is obeyed only once."""
    with transaction.atomic():
        locked = Session.objects.select_for_update().filter(pk=session).first()
        if locked is None:
            raise RefusalError(Why.GONE)
        require(not (key and locked.log.filter(key=key).exists()), Why.STALE)
        write = Write(locked, command, key)
        yield write
        locked.save()
        if write.concerned:
            transaction.on_commit(partial(announcing.announce, session, write.concerned))


def generator(*position: object) -> Random:
    """True chance, unless a seed is set. Then it depends on the position alone, and not on timing."""
    seed = settings.RYCERZE_DICE_SEED
    return Random(repr((seed, *position))) if seed else secrets.SystemRandom()
