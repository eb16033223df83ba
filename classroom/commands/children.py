"""What the teacher says about one child during a lesson: who they are, and whether they are here."""

from classroom import names
from classroom.commands import register, seating, teams, undo
from classroom.models import Status
from classroom.refusals import RefusalCode, require
from classroom.store.transaction import Write


def reassign(write: Write, pawn: int, name: str) -> None:
    """Say that another child is playing a pawn. The one named before can then join as themselves."""
    seat, name = write.pawn(pawn), names.tidy(name)
    child = register.find_or_add(write.session, name) if name else None
    if child and child.pawn == seat:
        return
    require(not (child and child.pawn), RefusalCode.NAME_TAKEN)
    chosen = {}
    for earlier in seat.pupils.all():
        chosen = undo.take_back(earlier, seat.device_id)
    register.unseat(seat.pupils.all())
    seat.claims.update(claimed=None, claim_state="")
    if child:
        seating.give_to(seat, child)
        # What was chosen on the tablet was this child's choice. A shield of their own stays theirs.
        undo.change(
            child, seat.device_id, **{name: chosen[name] for name in chosen.keys() - {"shield", "is_absent"}}
        )
    write.log(pawn=pawn)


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
