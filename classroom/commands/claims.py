"""Moving a seat between tablets. The seat is the child's, and a tablet only holds it for a while."""

from classroom.commands import register, seating, undo
from classroom.models import LARGEST_TABLE, ClaimState, Device, Pawn, Status
from classroom.refusals import RefusalCode, require
from classroom.store import presence
from classroom.store.snapshot import DeviceSnapshot, Seat, SessionSnapshot
from classroom.store.transaction import Write
from game.presets import Preset

OPEN = (Status.LOBBY, Status.PLAYING, Status.PAUSED)


def may_take_seat(snapshot: SessionSnapshot, device: DeviceSnapshot) -> bool:
    """Return whether a device may take one more seat. Only at tables may it hold several."""
    most = LARGEST_TABLE if snapshot.session.preset == Preset.TABLES else 1
    return not device.has_control and len(device.seats) < most


def claim(write: Write, device: DeviceSnapshot, pawn: int) -> None:
    """Move a seat to the device that was offered it. If it may be in use, ask the teacher instead."""
    write.require_status(*OPEN)
    snapshot, seat = write.snapshot, write.snapshot.seat(pawn)
    is_offered = device.claimed_id == pawn or seat in snapshot.seats_to_choose
    require(is_offered, RefusalCode.SHIELD_TAKEN)
    assert seat is not None
    require(_fits(snapshot, device, seat))
    is_in_use = snapshot.status != Status.PAUSED and seat.device_id and presence.online([seat.device_id])
    was_removed = seat.is_removed and not any(child.is_absent for child in seat.children)
    if snapshot.session.is_locked or is_in_use or was_removed:
        set_state(device.pk, ClaimState.ASKING, pawn)
    else:
        _move(write, seat, device.pk)


def allow(write: Write, pawn: int) -> None:
    """Give a seat to the tablet that asked for it."""
    seat = write.snapshot.seat(pawn)
    assert seat is not None
    asker = write.snapshot.asker_for(seat)
    assert asker is not None
    if not _fits(write.snapshot, asker, seat):  # It has taken other seats since it asked.
        release(asker.pk)
    _move(write, seat, asker.pk)


def let_back(write: Write, pawn: int) -> None:
    """Put a removed pawn back into play, on the tablet that is asking for it if there is one."""
    seat = write.snapshot.seat(pawn)
    if seat and write.snapshot.asker_for(seat):
        allow(write, pawn)
    else:
        seating.let_back(write, pawn)


def refuse(write: Write, pawn: int) -> None:
    write.pawn(pawn).claims.update(claimed=None, claim_state="")


def free_seat(write: Write, pawn: int) -> None:
    """Take a seat from its tablet, so that a spare one can claim it with all that it holds."""
    write.session.devices.filter(pawns=pawn).delete()
    write.log(pawn=pawn)


def disown(write: Write, device: DeviceSnapshot, pawn: int | None) -> None:
    """Answer "not me": decline an offer, or give up one of the device's seats, or with no `pawn` all.

    A child's pawn that has not played was made by a wrong tap, and goes too. In a pause tablets change hands,
    so then it stays for its own child.
    """
    write.require_status(*OPEN)
    require(not device.has_control, RefusalCode.NOT_YOURS)
    if device.claim_state:
        set_state(device.pk, "")
        if write.session.has_teams:  # A child who was ticked absent has just been put into the team.
            for member in write.session.pupils.filter(pawn=device.claimed_id or 0, undo__device=device.pk):
                undo.take_back(member, device.pk)
            write.session.pupils.filter(is_absent=True).update(pawn=None)
        return
    for seat in [write.pawn(own.pk) for own in device.seats if pawn in (None, own.pk)]:
        seat.device = None
        seat.save(update_fields=["device"])
        if _is_mistake(write, seat):
            for pupil in seat.pupils.all():
                undo.take_back(pupil, device.pk)
            register.unseat(seat.pupils.all())
            seating.take_out(write, seat)
    Device.objects.filter(pk=device.pk).update(settings={})


def leave(write: Write, device: DeviceSnapshot) -> None:
    """Take a tablet out of the session, for the next class. Its seats wait for their children."""
    write.session.devices.filter(pk=device.pk).delete()


def release(device: int) -> None:
    """Free a device's seats, and forget the settings that were chosen on it."""
    Pawn.objects.filter(device=device).update(device=None)
    Device.objects.filter(pk=device).update(settings={})


def set_state(device: int, state: str, pawn: int | None = None) -> None:
    Device.objects.filter(pk=device).update(claim_state=state, claimed=pawn)


def _fits(snapshot: SessionSnapshot, device: DeviceSnapshot, seat: Seat) -> bool:
    return may_take_seat(snapshot, device) and all(own.table == seat.table for own in device.seats)


def _move(write: Write, seat: Seat, device: int) -> None:
    if seat.is_removed:
        seating.let_back(write, seat.pk)
    write.session.pawns.filter(pk=seat.pk).update(device=device)
    write.session.pupils.filter(pawn=seat.pk).update(undo={})
    set_state(device, "")
    write.log(pawn=seat.pk, device=device)


def _is_mistake(write: Write, seat: Pawn) -> bool:
    if write.status == Status.PAUSED or seating.has_played(write, seat):
        return False
    if write.session.has_teams:  # Only a team that this tablet founded, and nobody was added to.
        return not write.session.has_made_teams and write.status == Status.LOBBY and seat.pupils.count() <= 1
    return True
