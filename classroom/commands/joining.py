"""The one way in: a browser says which child it is, and gets a new seat or is offered that child's own."""

from contextlib import suppress
from types import MappingProxyType

from classroom import names
from classroom.commands import claims, register, seating, teams, undo
from classroom.models import ClaimState, Device, Pawn, Pupil
from classroom.refusals import RefusalCode, RefusalError, require
from classroom.store.snapshot import DeviceSnapshot
from classroom.store.transaction import Write, writing

DEVICES_FOR_A_SESSION = 100


def join(write: Write, fingerprint: str, name: str = "", pupil: int | None = None) -> None:
    """Let a browser in as the child with this id or name, or with neither.

    It keeps its seats if that child has one of them, or if it names nobody. Otherwise it gives them up.
    """
    write.require_status(*claims.OPEN, code=RefusalCode.WRONG_CODE)
    known = next((d for d in write.snapshot.devices.values() if d.fingerprint == fingerprint), None)
    device = known or add_device(write, fingerprint)
    if device.has_control:
        return
    children = _identify(write, name) if pupil is None else [write.pupil(pupil)]
    own = {seat.pk for seat in device.seats}
    if own and not children:
        return
    if any(child.pawn_id in own for child in children):
        require(not write.session.is_locked or all(child.pawn for child in children), RefusalCode.LOCKED)
        claims.set_state(device.pk, "")
        _fill_team(next(child.pawn for child in children if child.pawn_id in own), children)
    elif children:
        claims.release(device.pk)
        _seat(write, device.pk, children)
    elif write.snapshot.seats_to_choose:
        claims.set_state(device.pk, ClaimState.CHOOSING)
    else:
        _seat(write, device.pk, [])


def add_player(write: Write, device: DeviceSnapshot, name: str) -> None:
    """Add a child to a browser that is in already: one more on a shared tablet, or one who chose no seat."""
    write.require_status(*claims.OPEN)
    require(claims.may_take_seat(write.snapshot, device), RefusalCode.FULL)
    children = _identify(write, name)
    own = {seat.pk for seat in device.seats}
    require(not any(child.pawn_id in own for child in children), RefusalCode.NAME_TAKEN)
    _seat(write, device.pk, children)


def add_device(write: Write, fingerprint: str, *, has_control: bool = False) -> DeviceSnapshot:
    devices = write.session.devices
    if len(write.snapshot.devices) >= DEVICES_FOR_A_SESSION:
        devices.filter(pawns=None, has_control=False).exclude(claim_state=ClaimState.ASKING).delete()
        require(devices.count() < DEVICES_FOR_A_SESSION, RefusalCode.FULL)
    device = devices.create(fingerprint=fingerprint, has_control=has_control)
    write.log(device=device.pk)
    return DeviceSnapshot.of(device, seats=(), settings=MappingProxyType({}))


def leave_other_sessions(fingerprint: str, session: int) -> None:
    """Take a browser out of its earlier sessions, so that Back cannot open the previous child's seat."""
    earlier = Device.objects.filter(fingerprint=fingerprint, has_control=False).exclude(session=session)
    for device in earlier.order_by("session"):
        with suppress(RefusalError), writing(device.session_id, "leave"):  # It may just have been deleted.
            device.delete()


def _identify(write: Write, typed: str) -> list[Pupil]:
    """Return the children that were typed, adding any who are new. Only a team may be several."""
    typed_names = names.split(typed) if write.session.has_teams else names.unique([typed])
    require(len(typed_names) <= teams.MOST_TYPED_MEMBERS, RefusalCode.FULL)
    return [register.find_or_add(write.session, name) for name in typed_names]


def _seat(write: Write, device: int, children: list[Pupil]) -> None:
    """Offer a device the seat that these children have, or give it a new one."""
    session = write.session
    seat = next((child.pawn for child in children if child.pawn), None)
    if seat is None or not all(child.pawn for child in children):
        require(not session.is_locked, RefusalCode.LOCKED)
    for child in children:
        if child.is_absent and child.pawn is None:
            undo.change(child, device, is_absent=False)
    if seat is None and session.has_teams and children:
        seat = teams.team_for_newcomer(session, children[0])
    if seat is not None:
        _fill_team(seat, children)
        claims.set_state(device, ClaimState.OFFERED, seat.pk)
    elif session.has_teams:
        _fill_team(seating.add_pawn(write, device=device), children)
        claims.set_state(device, "")
    else:
        seating.add_pawn(write, device=device, child=next(iter(children), None))
        claims.set_state(device, "")


def _fill_team(team: Pawn | None, children: list[Pupil]) -> None:
    """Put those of the children who have no pawn into a team."""
    for child in children:
        if child.pawn is None:
            child.pawn, child.is_absent = team, False
            child.save()
