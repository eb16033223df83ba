"""The ways in which a session ends: by its games, by End, or by Stop for today, and the ceremony after it."""

from functools import partial

from django.db.models import Q

from classroom.commands import register, results
from classroom.models import Pupil, Status
from classroom.store.transaction import GameWrite, Write
from game import steering


def end(write: GameWrite) -> None:
    """End a session with its results. Forget the children who have no pawn, so that no absence is kept."""
    results.store(write, has_ceremony=True)
    write.set_status(Status.ENDED)
    pupils = Pupil.objects.filter(session=write.snapshot.session.pk)
    pupils.update(undo={})
    register.erase(pupils.filter(Q(pawn=None) | Q(pawn__is_removed=True)))


def close_lobby(write: Write) -> None:
    """End a session that was never started, or refuse if it has been meanwhile."""
    write.require_status(Status.LOBBY)
    end(write)


def stop_for_today(write: Write) -> None:
    """End a session with no ceremony, to be continued another day, and free its tablets."""
    results.store(write, has_ceremony=False)
    write.set_status(Status.ENDED)
    write.session.is_stopped = True
    write.session.devices.all().delete()
    write.session.pupils.update(is_absent=False, undo={})


def move_ceremony(write: Write, milliseconds: int) -> None:
    """Take the ceremony to this moment of it, on every screen."""
    since_end = write.snapshot.at.since_end()
    assert since_end is not None
    write.session.ceremony_starts = since_end - milliseconds / 1000


def end_if_finished(write: GameWrite) -> None:
    """End the session with its last game. Once every table is decided, begin their shared closing."""
    states = write.states
    if not states or write.status == Status.ENDED:
        return
    if all(state.over for state in states.values()):
        end(write)
    elif all(state.is_decided for state in states.values()):
        for table, state in states.items():
            if "close" in steering.may(state):
                write.play(table, partial(steering.close, now=write.now), steer="close")
