"""Putting children into teams. A child who is here is never dropped: with no team, they wait for one."""

from collections import defaultdict
from collections.abc import Sequence

from classroom import names
from classroom.commands import register, seating
from classroom.commands.chance import generator
from classroom.models import MOST_PAWNS, Pawn, Pupil, Session, Status
from classroom.refusals import RefusalCode, require
from classroom.sessions.planning import Plan
from classroom.store.transaction import Write
from game.presets import Preset

WHITEBOARD_TEAMS = 4
MOST_TYPED_MEMBERS = 18


def add_team(write: Write) -> None:
    seating.add_pawn(write)


def shuffle(write: Write) -> None:
    """Deal everyone who is here into the teams at random. With no teams yet, make as many as were planned."""
    session = write.session
    if not _teams(session):
        room = MOST_PAWNS[Preset(session.preset)] - session.pawns.filter(is_removed=False).count()
        for _ in range(max(1, min(room, Plan.of(session).pawns))):
            add_team(write)
    session.pupils.exclude(pawn__is_removed=True).update(pawn=None)
    place_the_rest(write)


def repeat_last(write: Write) -> None:
    """Make the teams of the class's last lesson in teams, and add anyone who was not in them."""
    session, last = write.session, write.session.last_with_teams()
    assert last is not None
    groups: dict[int, list[int]] = defaultdict(list)
    for pupil in last.pupils.filter(listed__isnull=False, pawn__is_removed=False).order_by("pawn"):
        groups[pupil.pawn_id or 0].append(pupil.listed_id or 0)
    teams = _teams(session)
    while len(teams) < len(groups) and session.has_room_beside(session.pawns.all()):
        teams.append(seating.add_pawn(write))
    session.pupils.update(pawn=None)
    for team, members in zip(teams, groups.values(), strict=False):
        session.pupils.filter(listed__in=members, is_absent=False).update(pawn=team)
    if len(teams) > len(groups) > 0:
        session.pawns.filter(pk__in=[team.pk for team in teams[len(groups) :]], device=None).delete()
    place_the_rest(write)


def place_the_rest(write: Write) -> None:
    """Put each child who is here and has no team into one of the smallest, in a random order."""
    waiting = list(write.session.pupils.filter(pawn=None, is_absent=False))
    generator("teams", write.snapshot.at.version).shuffle(waiting)
    for pupil in waiting:
        put_in_smallest(write.session, pupil)
    if write.session.pupils.exclude(pawn=None).exists():
        write.session.has_made_teams = True


def put_in_smallest(session: Session, pupil: Pupil, teams: Sequence[Pawn] | None = None) -> Pawn | None:
    """Put a child into the smallest of these teams, or of all, and return it. With no team, return None."""
    pupil.pawn, pupil.is_absent = (
        min(teams or _teams(session), key=lambda team: team.pupils.count(), default=None),
        False,
    )
    pupil.save()
    return pupil.pawn


def team_for_newcomer(session: Session, pupil: Pupil) -> Pawn | None:
    """Put a child who has come with a tablet into a team. Return None if they should found a new one."""
    teams = _teams(session)
    if session.status == Status.LOBBY and (tabletless := [team for team in teams if team.is_free]):
        return put_in_smallest(session, pupil, tabletless)
    return put_in_smallest(session, pupil) if session.has_made_teams else None


def take_in(write: Write, pawn: int, pupil: int) -> None:
    """Move one child into a team."""
    child = write.pupil(pupil)
    child.pawn, child.is_absent = write.pawn(pawn), False
    child.save()
    write.log(pawn=pawn)


def name_members(write: Write, pawn: int, members: list[str]) -> None:
    """Make exactly these children a team's members. A name that is in another team moves to this one."""
    typed, team = names.unique(members), write.pawn(pawn)
    require(len(typed) <= MOST_TYPED_MEMBERS, RefusalCode.FULL)
    wanted = [register.find_or_add(write.session, name).pk for name in typed]
    register.unseat(team.pupils.exclude(pk__in=wanted))
    write.session.pupils.filter(pk__in=wanted).update(pawn=team, is_absent=False)
    write.log(pawn=pawn)


def turn_to_whiteboard(write: Write) -> None:
    """Switch to the whiteboard, for when tablets will not connect. All who are here are dealt into teams."""
    session = write.session
    keeps_teams = session.has_made_teams and session.pawns.count() <= MOST_PAWNS[Preset.WHITEBOARD]
    if not keeps_teams:
        session.pawns.all().delete()
    session.devices.all().delete()
    session.preset, session.printed = Preset.WHITEBOARD, False
    session.is_locked = True  # Or a tablet that got through at last would make a team of its own.
    for _ in range(0 if keeps_teams else WHITEBOARD_TEAMS):
        add_team(write)
    place_the_rest(write)


def _teams(session: Session) -> list[Pawn]:
    return list(session.pawns.filter(is_practice=False, is_removed=False))
