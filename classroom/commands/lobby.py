"""How the teacher arranges the room."""

from classroom import names
from classroom.commands import seating
from classroom.commands.writing import Write
from classroom.models import LARGEST_TABLE, MOST_PAWNS, Pupil, Status
from classroom.refusals import Why, require
from game.presets import Preset

WHITEBOARD_TEAMS = 4
LARGEST_TEAM = 18


def add_practice_pupil(write: Write) -> None:
    write.require_status(*seating.OPEN)
    seating.add_pawn(write, is_practice=True)


def add_team(write: Write) -> None:
    write.require_status(*seating.OPEN)
    require(write.session.preset == Preset.WHITEBOARD)
    seating.add_pawn(write)


def name_members(write: Write, pawn: int, members: list[str]) -> None:
    write.require_status(*seating.OPEN)
    require(write.session.has_teams)
    team = write.pawn(pawn)
    tidied = [name for name in map(names.tidy, members) if name]
    require(len(tidied) <= LARGEST_TEAM, Why.FULL)
    team.pupils.all().delete()
    Pupil.objects.bulk_create(Pupil(pawn=team, name=name) for name in tidied)
    write.note(pawn=pawn)


def move_to_table(write: Write, pawn: int, table: int) -> None:
    """Children who share a tablet move together."""
    write.require_status(Status.LOBBY)
    session, seat = write.session, write.pawn(pawn)
    require(session.preset == Preset.TABLES and 1 <= table <= MOST_PAWNS[Preset.TABLES])
    moving = session.pawns.filter(device=seat.device_id) if seat.device_id else session.pawns.filter(pk=pawn)
    moving.update(table=table)
    require(session.pawns.filter(table=table).count() <= LARGEST_TABLE, Why.FULL)
    session.seated_by_hand = True
    write.note(pawn=pawn, to=table)


def remove(write: Write, pawn: int) -> None:
    write.require_status(Status.LOBBY)
    seat = write.pawn(pawn)
    seat.delete()
    write.session.devices.filter(pk=seat.device_id or 0, pawns=None).delete()
    seating.even_out(write.session)
    write.note(pawn=pawn)


def turn_to_whiteboard(write: Write) -> None:
    """For when the tablets will not connect. Whoever has joined is dealt into the teams."""
    write.require_status(Status.LOBBY)
    session = write.session
    require(session.preset != Preset.WHITEBOARD)
    joined = seating.all_names(session)
    session.pawns.all().delete()
    session.devices.all().delete()
    session.preset, session.printed = Preset.WHITEBOARD, False
    for first in range(WHITEBOARD_TEAMS):
        name_members(write, seating.add_pawn(write).pk, joined[first::WHITEBOARD_TEAMS][:LARGEST_TEAM])


def take_control(write: Write, fingerprint: str) -> None:
    """Let a browser play for every team."""
    require(write.session.preset == Preset.WHITEBOARD)
    write.session.devices.update_or_create(fingerprint=fingerprint, defaults={"has_control": True})
