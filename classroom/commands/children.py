"""What the teacher says about one child during a lesson: who they are, and whether they are here."""

from typing import Any

from classroom import names
from classroom.commands import register, seating, teams, undo
from classroom.models import Pawn, Pupil, Status
from classroom.store.transaction import Write


def reassign(write: Write, pawn: int, name: str) -> None:
    """Say that another child is playing a pawn. Each pawn keeps its play and its tablet.

    If that child has a pawn in play, the two children swap. Otherwise the one named before can join anew.
    """
    seat, name = write.pawn(pawn), names.tidy(name)
    child = register.find_or_add(write.session, name) if name else None
    other = child.pawn if child else None
    if other == seat:
        return
    earlier = seat.pupils.first()
    chosen_here = _take_back(seat, earlier)
    chosen_there = _take_back(other, child) if other else {}
    if earlier and other and not other.is_removed:
        _give(other, earlier, chosen_there)
    register.unseat(seat.pupils.all())
    if child:
        _give(seat, child, chosen_here)
    write.log(pawn=pawn)


def _take_back(seat: Pawn, child: Pupil | None) -> dict[str, Any]:
    """Undo what a pawn's tablet chose in a child's name, and return it. Claims made in that name lapse."""
    seat.claims.update(claimed=None, claim_state="")
    return undo.take_back(child, seat.device_id) if child else {}


def _give(seat: Pawn, child: Pupil, chosen: dict[str, Any]) -> None:
    """Seat a child, with what was chosen on that pawn's tablet. A shield of their own stays theirs."""
    seating.give_to(seat, child)
    settings = {name: chosen[name] for name in chosen.keys() - {"shield", "is_absent"}}
    undo.change(child, seat.device_id, **settings)


def mark_absent(write: Write, pupil: int) -> None:
    """Take a child out of their team, or remove their own pawn, so that they get no diploma."""
    child = write.pupil(pupil)
    own = None if write.session.has_teams else child.pawn
    child.is_absent = True
    if own is None or own.index is None:
        child.pawn = None
    child.save()
    if own and not own.is_removed:
        seating.remove(write, own.pk)


def mark_present(write: Write, pupil: int) -> None:
    """Undo an absence: the child gets their pawn back, or a team if teams have been made."""
    session, child = write.session, write.pupil(pupil)
    if not child.is_absent:
        return
    child.is_absent = False
    child.save()
    if child.pawn:
        seating.let_back(write, child.pawn.pk)
    elif session.has_teams and (session.has_made_teams or session.status != Status.LOBBY):
        teams.put_in_smallest(session, child)
