"""A screen that is played on: a child's tablet, a team's, one passed round, or the whiteboard."""

from classroom import avatars
from classroom.commands import seating
from classroom.commands.playing import Tap
from classroom.models import Device, Game, Pawn
from classroom.realtime import broadcast, messages
from classroom.realtime.messages import Json
from classroom.refusals import RefusalCode, RefusalError
from classroom.screens import prompts, tables
from classroom.screens.base import Screen
from classroom.store.snapshot import SessionSnapshot
from classroom.store.transaction import Write, writing
from game.actions import Verb
from game.rules import Pace

SEATING = ("pick", "claim", "add_player")
VERBS = frozenset(Verb)


class TabletScreen(Screen):
    device: int

    def __init__(self, device: Device, *, is_teacher: bool) -> None:
        # A teacher who tries a tablet in their own browser sees what a child would.
        super().__init__(device.session, is_teacher=is_teacher and device.has_control)
        self.device = device.pk

    def obey(self, message: Json) -> Tap | None:
        verb = messages.field(message, "do", str)
        if verb in VERBS:
            return Tap(self.device, messages.field(message, "prompt", str), message)
        if verb not in SEATING:
            return super().obey(message)
        with writing(self.session, verb, messages.key(message)) as write:
            self._take_seat(write, verb, message)
        return None

    def version(self, snapshot: SessionSnapshot) -> int:
        """Other tables' moves do not count."""
        _, game = self._place(snapshot)
        if game is None:
            return snapshot.session.version
        return min(snapshot.session.version, max(game.version, snapshot.session.seating_version))

    def draw(self, snapshot: SessionSnapshot) -> Json:
        device, (seats, game) = self._device(snapshot), self._place(snapshot)
        self.audiences = {broadcast.EVERYONE}
        has_room = snapshot.seating_memo.once(
            ("room", device.pk), lambda: seating.may_take_seat(snapshot, device)
        )
        near = [pawn for pawn in snapshot.free_seats if not seats or pawn.table == seats[0].table]
        view = {
            "has_control": device.has_control,
            "seats": [tables.badge(snapshot, pawn) for pawn in seats],
            "free_seats": [tables.badge(snapshot, pawn) for pawn in near if has_room],
            "may_add_player": has_room and not snapshot.session.is_locked,
        }
        if game is None:
            return view | {"animals": _animals(snapshot, seats)}
        self.audiences.add(broadcast.table(game.table))
        self.audiences.update(broadcast.pawn(game.table, seat.index or 0) for seat in seats)
        return view | self._draw_game(snapshot, game, seats)

    def _draw_game(self, snapshot: SessionSnapshot, game: Game, seats: list[Pawn]) -> Json:
        state, at_table = game.state, snapshot.pawns_at(game.table)
        awaited = prompts.awaited(state, at_table)
        shown = awaited if awaited and awaited in seats else min(seats or at_table, key=snapshot.is_benched)
        events = tables.events(snapshot, self.shown, [game.table])
        if state.setup.rules.pace is Pace.TOGETHER:  # Classmates just glide to where they now stand.
            own = {seat.index for seat in seats}
            events = [event for event in events if event.get("pawn") in own]
        return {
            "valley": tables.valley(snapshot, game),
            "table": tables.table(snapshot, game),
            "prompt": prompts.prompt(state, shown, is_shared=len(seats) > 1),
            "awaited": awaited and {"pawn": awaited.index, "phase": prompts.phase(state, awaited)},
            "events": events,
        }

    def _take_seat(self, write: Write, verb: str, message: Json) -> None:
        device = self._device(write.snapshot)
        if verb == "add_player":
            seating.add_player(write, device, messages.field(message, "name", str))
        elif verb == "claim":
            seating.claim(write, device, messages.field(message, "pawn", int))
        else:
            pawn, animal = messages.field(message, "pawn", int), messages.field(message, "animal", str)
            seating.pick_shield(write, device, pawn, animal)

    def _device(self, snapshot: SessionSnapshot) -> Device:
        if self.device not in snapshot.devices:
            raise RefusalError(RefusalCode.GONE)
        return snapshot.devices[self.device]

    def _place(self, snapshot: SessionSnapshot) -> tuple[list[Pawn], Game | None]:
        device = self._device(snapshot)
        seats = snapshot.seating_memo.once(
            device.pk, lambda: [pawn for pawn in snapshot.pawns if device.controls(pawn)]
        )
        return seats, snapshot.games.get(seats[0].table if seats else int(device.has_control))


def _animals(snapshot: SessionSnapshot, seats: list[Pawn]) -> list[Json]:
    free = avatars.choices([pawn.shield for pawn in snapshot.pawns if pawn not in seats[-1:]])
    return [
        {
            "animal": animal,
            "name": str(name),
            "shape": avatars.shape(free[animal]) if animal in free else None,
        }
        for animal, name in avatars.ANIMALS.items()
    ]
