"""The write path: lock the session, change it, log it, commit, and only then tell the screens."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from random import Random
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from classroom.models import Game, Pawn, Status
from classroom.realtime import broadcast
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.store import sql
from classroom.store.snapshot import PublicEvents, SessionSnapshot, keep, read_snapshot
from classroom.store.sql import Entry
from game import storage
from game.chance import FairDice
from game.engine import advance
from game.errors import IllegalActionError
from game.printed.step import Step
from game.state import State

TICK_OVERDUE_SECONDS = 2


class Write:
    """Commands at work on one locked session. `room` is how it stood before them."""

    def __init__(self, snapshot: SessionSnapshot, command: str, key: str) -> None:
        self.snapshot, self.session = snapshot, copy(snapshot.session)
        self.now = self.session.now()
        self._command, self._key = command, key
        self._entries: list[Entry] = []
        self._concerned: set[str] = set()
        if self.now - self.session.lesson_time > TICK_OVERDUE_SECONDS:
            self.set_clock()  # Or a ticker that is stuck would stop the lesson.

    @cached_property
    def games(self) -> dict[int, Game]:
        """By table, each brought up to the present, so that no command acts on a game that is behind."""
        games = {table: copy(game) for table, game in self.snapshot.games.items()}
        for game in games.values():
            if (step := advance(game.state, self.now))[0] is not game.state:
                self._take(game, step, "advance", detail={}, dice=[])
        return games

    def pawn(self, pk: int) -> Pawn:
        """A row of its own, which may be changed and saved."""
        pawn = self.session.pawns.filter(pk=pk, is_removed=False).first()
        if pawn is None:
            raise RefusalError(RefusalCode.NOT_YOURS)
        return pawn

    def require_status(self, *statuses: Status, code: RefusalCode = RefusalCode.ILLEGAL) -> None:
        require(self.session.status in statuses, code)

    def set_clock(self) -> None:
        """A tap does not, as a rule, so that it tells when the next tick is due."""
        self.session.lesson_time, self.session.ticked_at = self.now, timezone.now().timestamp()

    def set_status(self, status: Status) -> None:
        self.set_clock()
        self.session.status = status
        self.note(status=status)

    def note(self, **detail: Any) -> None:
        """Log a change to anything but a game's state. No screen or process learns of one without it."""
        self._log(self._command, None, detail, dice=[], events=[])
        self.session.seating_version = self.session.version
        self._concerned.add(broadcast.EVERYONE)

    def play(
        self, game: Game, rule: Callable[[State], Step], dice: FairDice | None = None, **detail: Any
    ) -> None:
        """Put a game through one of the rules' steps."""
        try:
            step = rule(game.state)
        except IllegalActionError:
            raise RefusalError(RefusalCode.ILLEGAL) from None
        self._take(game, step, self._command, detail, dice.rolled if dice else [])

    def _take(self, game: Game, step: Step, command: str, detail: dict[str, Any], dice: list[int]) -> None:
        state, events = step
        self._log(command, game.table, detail, dice, storage.dump(events))
        self._concerned |= broadcast.concerned(game.table, game.state, state)
        game.state, game.version = state, self.session.version

    def _log(
        self, command: str, table: int | None, detail: dict[str, Any], dice: list[int], events: list[Any]
    ) -> None:
        self.session.version += 1
        entry = Entry(self.session.version, table, self.now, command, self._key, detail, dice, events)
        self._entries.append(entry)

    def _store(self) -> None:
        played = {entry.table: self.games[entry.table] for entry in self._entries if entry.table}
        for table, game in played.items():
            before = self.snapshot.games[table]
            game.stored_state = storage.dump_state(game.state, like=(before.state, before.stored_state))
            if game.state.setup is not before.state.setup:
                game.stored_setup = storage.dump(game.state.setup)
                game.save(update_fields=["stored_setup"])
        sql.write(self.session, played.values(), self._entries)
        if self.session.seating_version != self.snapshot.session.seating_version:
            self.session.save()
        else:
            news = [PublicEvents.of(entry.number, entry.table, entry.events) for entry in self._entries]
            transaction.on_commit(lambda: keep(self.snapshot.after(self.session, played, news)))
        if self._concerned:
            transaction.on_commit(
                lambda: broadcast.announce(self.session.pk, self.session.version, self._concerned)
            )


@contextmanager
def writing(session: int, command: str, key: str = "") -> Iterator[Write]:
    """A refusal that gets out undoes everything. A command that has a key is obeyed only once."""
    with transaction.atomic():
        snapshot = read_snapshot(session, lock=True)
        require(not (key and snapshot.session.log.filter(key=key).exists()), RefusalCode.STALE)
        write = Write(snapshot, command, key)
        yield write
        write._store()


def generator(*position: object) -> Random:
    """True chance, unless a seed is set. Then it depends on the position alone, and not on timing."""
    seed = settings.RYCERZE_DICE_SEED
    return Random(repr((seed, *position))) if seed else secrets.SystemRandom()
