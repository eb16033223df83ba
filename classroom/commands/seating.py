"""Taking a seat: what a child does before playing."""

from functools import partial
from math import inf

from classroom import avatars, names
from classroom.models import LARGEST_TABLE, ListedPupil, Pawn, Pupil, Session, Status
from classroom.refusals import RefusalCode, require
from classroom.sessions import dealing
from classroom.store.snapshot import DeviceSnapshot, SessionSnapshot
from classroom.store.transaction import Write
from game import steering
from game.presets import Preset

OPEN = (Status.LOBBY, Status.PLAYING, Status.PAUSED)
DEVICES_FOR_A_SESSION = 100


def join(write: Write, fingerprint: str, name: str) -> None:
    """Let a browser in. One that has a seat already keeps it, whatever name it gives."""
    write.require_status(*OPEN, code=RefusalCode.WRONG_CODE)
    if any(device.fingerprint == fingerprint for device in write.snapshot.devices.values()):
        return
    name, device = names.tidy(name), add_device(write, fingerprint)
    waiting = write.snapshot.free_seats
    if own := next(
        (pawn for pawn in waiting if name and names.is_among(name, [pawn.own_name, *pawn.members])), None
    ):
        claim(write, device, own.pk)
    elif not waiting:  # Otherwise the tablet asks which of them this child is.
        add_player(write, device, name)


def add_device(write: Write, fingerprint: str, *, has_control: bool = False) -> DeviceSnapshot:
    require(len(write.snapshot.devices) < DEVICES_FOR_A_SESSION, RefusalCode.FULL)
    device = write.session.devices.create(fingerprint=fingerprint, has_control=has_control)
    write.log(device=device.pk)
    return DeviceSnapshot.of(device, seats=())


def claim(write: Write, device: DeviceSnapshot, pawn: int) -> None:
    """Give a free seat to a device."""
    write.require_status(*OPEN)
    seat = write.pawn(pawn)
    require(any(free.pk == pawn for free in write.snapshot.free_seats), RefusalCode.SHIELD_TAKEN)
    require(may_take_seat(write.snapshot, device) and all(p.table == seat.table for p in device.seats))
    seat.device_id = device.pk
    seat.save(update_fields=["device"])
    write.log(pawn=seat.pk)


def may_take_seat(snapshot: SessionSnapshot, device: DeviceSnapshot) -> bool:
    """Return whether a device may take one more seat. Only at tables may it hold several."""
    most = LARGEST_TABLE if snapshot.session.preset == Preset.TABLES else 1
    return not device.has_control and len(device.seats) < most


def add_player(write: Write, device: DeviceSnapshot, name: str) -> None:
    """Add a named child with a new pawn, played on this device."""
    write.require_status(*OPEN)
    require(not write.session.is_locked, RefusalCode.LOCKED)
    require(may_take_seat(write.snapshot, device), RefusalCode.FULL)
    name = unused_name(write.session, name)
    enrol(add_pawn(write, device=device), name)


def unused_name(session: Session, typed: str) -> str:
    """Return a typed name tidied, or refuse it if somebody in the session has it."""
    name = names.tidy(typed)
    require(not names.is_among(name, all_names(session)), RefusalCode.NAME_TAKEN)
    return name


def enrol(pawn: Pawn, name: str, listed: ListedPupil | None = None) -> None:
    """Add a named pupil to a pawn. It is linked to its entry on the class list, so deletion finds both."""
    if name:
        class_list = ListedPupil.objects.filter(school_class=pawn.session.school_class_id or 0)
        listed = next((pupil for pupil in class_list if names.is_among(name, [pupil.name])), listed)
        pawn.pupils.create(name=name, listed=listed)


def add_pawn(write: Write, *, device: DeviceSnapshot | None = None, is_practice: bool = False) -> Pawn:
    session = write.session
    pawns = list(session.pawns.all())
    require(session.has_room_beside(pawns), RefusalCode.FULL)
    pawn = Pawn(session=session, device_id=device.pk if device else None, is_practice=is_practice)
    pawn.shield = avatars.free([other.shield for other in pawns])[0]
    neighbour = next((other for other in pawns if device and other.device_id == device.pk), None)
    if session.status == Status.LOBBY:
        _seat_in_lobby(session, pawn, pawns, neighbour)
    else:
        _seat_latecomer(write, pawn, pawns, neighbour)
    write.log(pawn=pawn.pk)
    return pawn


def pick_shield(write: Write, device: DeviceSnapshot, pawn: int, animal: str) -> None:
    write.require_status(Status.LOBBY)
    seat = write.pawn(pawn)
    require(any(own.pk == pawn for own in device.seats), RefusalCode.NOT_YOURS)
    free = avatars.choices([other.shield for other in write.session.pawns.exclude(pk=pawn)])
    require(animal in free, RefusalCode.SHIELD_TAKEN)
    seat.shield = free[animal]
    seat.save(update_fields=["shield"])
    write.log(pawn=seat.pk, shield=seat.shield)


def all_names(session: Session) -> list[str]:
    return list(Pupil.objects.filter(pawn__session=session).values_list("name", flat=True))


def even_out(session: Session) -> None:
    """Balance the tables' sizes, unless anyone has been seated by hand."""
    if session.preset == Preset.TABLES and not session.seated_by_hand:
        pawns = list(session.pawns.all())
        for pawn, table in zip(
            pawns, dealing.deal([p.table for p in pawns], session.table_size), strict=True
        ):
            pawn.table = table
        Pawn.objects.bulk_update(pawns, ["table"])


def _seat_in_lobby(session: Session, pawn: Pawn, pawns: list[Pawn], neighbour: Pawn | None) -> None:
    if neighbour:
        # Children who share a tablet are a table of their own, which no dealing may split.
        session.seated_by_hand = True
        is_mixed = any(p.table == neighbour.table and p.device_id != neighbour.device_id for p in pawns)
        pawn.table = max(p.table for p in pawns) + 1 if is_mixed else neighbour.table
        session.pawns.filter(device=neighbour.device_id).update(table=pawn.table)
    elif session.preset == Preset.TABLES:
        pawn.table = dealing.table_for_one_more([p.table for p in pawns], session.table_size)
    pawn.save()
    even_out(session)


def _seat_latecomer(write: Write, pawn: Pawn, pawns: list[Pawn], neighbour: Pawn | None) -> None:
    """Seat a latecomer with their tablet's other pawns, or else at the smallest table that has players.

    That table may grow past its limit, since a game of their own would be lonely.
    """
    running = {table: len(state.present) for table, state in write.states.items() if not state.over}
    require(running, RefusalCode.FULL)
    pawn.table = neighbour.table if neighbour else min(running, key=lambda table: running[table] or inf)
    pawn.index = len(write.states[pawn.table].pawns)
    pawn.save()
    write.play(pawn.table, partial(steering.admit, now=write.now), admit=pawn.index)
