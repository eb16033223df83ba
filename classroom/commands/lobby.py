"""Handlers for the orders that arrange pupils, teams and tables. `registry` says when each is open."""

from functools import partial

from django.db import transaction

from classroom import names
from classroom.commands import playing, seating
from classroom.models import LARGEST_TABLE, MOST_PAWNS, Pawn
from classroom.refusals import RefusalCode, require
from classroom.store.scrubbing import scrub
from classroom.store.transaction import Write
from game import steering
from game.presets import Preset

WHITEBOARD_TEAMS = 4
LARGEST_TEAM = 18


def add_practice_pupil(write: Write) -> None:
    seating.add_pawn(write, is_practice=True)


def add_team(write: Write) -> None:
    seating.add_pawn(write)


def rename(write: Write, pawn: int, name: str) -> None:
    seat = write.pawn(pawn)
    listed = next((pupil.listed for pupil in seat.pupils.all()), None)  # Kept, unless the new name is listed.
    _delete_names(seat)
    seating.enrol(seat, seating.unused_name(write.session, name), listed)
    write.log(pawn=pawn)


def name_members(write: Write, pawn: int, members: list[str]) -> None:
    _set_members(write, write.pawn(pawn), [name for name in map(names.tidy, members) if name])


def deal_teams(write: Write) -> None:
    """Share the class list out among the teams or, with no list, those who are in them now."""
    session = write.session
    teams = list(session.pawns.filter(is_practice=False, is_removed=False))
    listed = [pupil.name for pupil in session.school_class.pupils.all()] if session.school_class else []
    _deal(write, teams, listed or seating.all_names(session))


def move_to_table(write: Write, pawn: int, table: int) -> None:
    """Move a pawn to another table, with any others that share its tablet."""
    session, seat = write.session, write.pawn(pawn)
    require(1 <= table <= MOST_PAWNS[Preset.TABLES])
    moving = session.pawns.filter(device=seat.device_id) if seat.device_id else session.pawns.filter(pk=pawn)
    moving.update(table=table)
    require(session.pawns.filter(table=table).count() <= LARGEST_TABLE, RefusalCode.FULL)
    session.seated_by_hand = True
    write.log(pawn=pawn, to=table)


def free_seat(write: Write, pawn: int) -> None:
    """Take a seat from its tablet, so that a spare one can claim it with all that it holds."""
    device = write.pawn(pawn).device_id
    write.session.devices.filter(pk=device or 0).delete()
    write.log(pawn=pawn)


def remove(write: Write, pawn: int) -> None:
    """Remove a pawn and its names. A game cannot lose a pawn, so after the start it is benched and hidden."""
    seat = write.pawn(pawn)
    device = seat.device_id
    _delete_names(seat)
    if seat.index is None:
        seat.delete()
        seating.even_out(write.session)
    else:
        seat.is_removed, seat.device = True, None
        seat.save()
        if "bench" in steering.may_for(write.states[seat.table], seat.index):
            rule = partial(steering.bench, pawn=seat.index, now=write.now)
            write.play(seat.table, rule, steer="bench", player=seat.index)
            playing.end_if_finished(write)
    write.session.devices.filter(pk=device or 0, pawns=None).delete()
    write.log(pawn=pawn)


def turn_to_whiteboard(write: Write) -> None:
    """Switch to the whiteboard, for when tablets will not connect. Those who joined are dealt into teams."""
    session = write.session
    joined = seating.all_names(session)
    session.pawns.all().delete()
    session.devices.all().delete()
    session.preset, session.printed = Preset.WHITEBOARD, False
    session.is_locked = True  # Or a tablet that got through at last would make a team of its own.
    _deal(
        write,
        [seating.add_pawn(write) for _ in range(WHITEBOARD_TEAMS)],
        joined[: WHITEBOARD_TEAMS * LARGEST_TEAM],
    )


def _delete_names(seat: Pawn) -> None:
    seat.pupils.all().delete()
    transaction.on_commit(scrub, robust=True)


def _deal(write: Write, teams: list[Pawn], children: list[str]) -> None:
    for first, team in enumerate(teams):
        _set_members(write, team, children[first :: len(teams)])


def _set_members(write: Write, team: Pawn, members: list[str]) -> None:
    require(len(members) <= LARGEST_TEAM, RefusalCode.FULL)
    team.pupils.all().delete()
    for name in members:
        seating.enrol(team, name)
    write.log(pawn=team.pk)
