"""Adding pawns to a session and taking them out: their shields, their tables and their place in a game."""

from functools import partial
from math import inf

from classroom import avatars
from classroom.commands import ending, register, undo
from classroom.models import LARGEST_TABLE, MOST_PAWNS, Pawn, Pupil, Session, Status
from classroom.refusals import RefusalCode, require
from classroom.sessions import dealing
from classroom.sessions.planning import Plan
from classroom.store.transaction import Write
from game import steering
from game.presets import Preset

MOST_PAWNS_EVER = 200  # In one game, removed ones included. Every tap stores them all.


def add_pawn(
    write: Write, *, device: int | None = None, child: Pupil | None = None, is_practice: bool = False
) -> Pawn:
    """Add a pawn. One that is for a single `child` has their own shield, if it is free."""
    session = write.session
    pawns = list(session.pawns.filter(is_removed=False))
    require(session.has_room_beside(pawns), RefusalCode.FULL)
    pawn = Pawn(session=session, device_id=device, is_practice=is_practice)
    pawn.shield = _free_shield(write, child.child.shield if child else None)
    neighbour = next((other for other in pawns if device and other.device_id == device), None)
    if session.status == Status.LOBBY:
        _seat_in_lobby(session, pawn, pawns, neighbour)
    else:
        _seat_latecomer(write, pawn, neighbour)
    if child:
        give_to(pawn, child)
    write.log(pawn=pawn.pk)
    return pawn


def give_to(pawn: Pawn, child: Pupil) -> None:
    """Make a pawn one child's own. A child who has no shield yet keeps this one."""
    child.pawn, child.is_absent = pawn, False
    child.save()
    is_spoken_for = pawn.session.pupils.filter(listed__shield=pawn.shield).exists()
    if child.child.shield is None and not is_spoken_for:
        undo.change(child, pawn.device_id, shield=pawn.shield)


def add_practice_pupil(write: Write) -> None:
    add_pawn(write, is_practice=True)


def fill_with_practice_pupils(write: Write) -> None:
    """Add practice pupils until there are as many pawns as the teacher planned for, and at least one."""
    session = write.session
    plan = Plan.of(session)
    planned = min(session.children if plan.boards > 1 else plan.pawns, MOST_PAWNS[plan.preset])
    for _ in range(max(1, planned - session.pawns.count())):
        add_practice_pupil(write)


def move_to_table(write: Write, pawn: int, table: int) -> None:
    """Move a pawn to another table, with any others that share its tablet."""
    session, seat = write.session, write.pawn(pawn)
    require(1 <= table <= MOST_PAWNS[Preset.TABLES])
    moving = session.pawns.filter(device=seat.device_id) if seat.device_id else session.pawns.filter(pk=pawn)
    moving.update(table=table)
    require(session.pawns.filter(table=table).count() <= LARGEST_TABLE, RefusalCode.FULL)
    session.seated_by_hand = True
    write.log(pawn=pawn, to=table)


def remove(write: Write, pawn: int) -> None:
    """Remove a pawn, and shut out its tablet. After the start it is only hidden, and can be let back."""
    seat = write.pawn(pawn)
    device = seat.device_id
    take_out(write, seat)
    write.session.devices.filter(pk=device or 0, pawns=None).delete()


def take_out(write: Write, seat: Pawn) -> None:
    """Delete a pawn in the lobby. A game cannot lose one, so after the start bench it and mark it removed."""
    write.log(pawn=seat.pk)
    if seat.index is None:
        if not write.session.has_teams:  # A team's members wait for another team.
            register.unseat(seat.pupils.all())
        seat.delete()
        even_out(write.session)
        return
    seat.is_removed, seat.device = True, None
    seat.save()
    _steer(write, seat, "bench")
    ending.end_if_finished(write)


def let_back(write: Write, pawn: int) -> None:
    """Put a removed pawn back into play with all that it held. It waits for its child to claim it."""
    seat = write.pawn(pawn)
    require(write.session.has_room_beside(write.session.pawns.all()), RefusalCode.FULL)
    seat.is_removed, seat.shield = False, _free_shield(write, seat.shield)
    seat.save()
    seat.pupils.update(is_absent=False)
    _steer(write, seat, "bring_back")
    write.log(pawn=pawn)


def has_played(write: Write, seat: Pawn) -> bool:
    """Return whether a pawn has taken a step, or has anything else to show that a new one would lack."""
    if seat.index is None:
        return False
    pawn = write.states[seat.table].pawns[seat.index]
    return bool(pawn.steps or pawn.visits or pawn.effort.confirmed or pawn.effort.passed)


def _steer(write: Write, seat: Pawn, order: str) -> None:
    assert seat.index is not None
    if order in steering.may_for(write.states[seat.table], seat.index):
        rule = partial(getattr(steering, order), pawn=seat.index, now=write.now)
        write.play(seat.table, rule, steer=order, player=seat.index)


def _free_shield(write: Write, wanted: int | None) -> int:
    """Return the wanted shield if no pawn has it, or else a free one that, if possible, is nobody's own."""
    free = avatars.free(list(write.session.pawns.filter(is_removed=False).values_list("shield", flat=True)))
    if wanted is not None and wanted in free:
        return wanted
    owned = set() if write.session.has_teams else {child.shield for child in write.snapshot.children}
    return min(free, key=lambda shield: shield in owned)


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


def _seat_latecomer(write: Write, pawn: Pawn, neighbour: Pawn | None) -> None:
    """Seat a latecomer with their tablet's other pawns, or else at the smallest table that has players.

    That table may grow past its limit, since a game of their own would be lonely.
    """
    running = {table: len(state.present) for table, state in write.states.items() if not state.over}
    require(running, RefusalCode.FULL)
    pawn.table = neighbour.table if neighbour else min(running, key=lambda table: running[table] or inf)
    pawn.index = len(write.states[pawn.table].pawns)
    require(pawn.index < MOST_PAWNS_EVER, RefusalCode.FULL)
    pawn.save()
    write.play(pawn.table, partial(steering.admit, now=write.now), admit=pawn.index)
