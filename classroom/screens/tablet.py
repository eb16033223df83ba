"""A screen that is played on: a child's tablet, a team's, one passed round, or the whiteboard."""

from classroom import avatars
from classroom.commands import arguments, seating
from classroom.commands.arguments import Message
from classroom.commands.playing import Tap
from classroom.models import Device
from classroom.refusals import RefusalCode, RefusalError
from classroom.screens import events, prompts, tables, valley
from classroom.screens.base import Screen
from classroom.screens.view_types import Animal, TabletBase, TabletGameView, TabletView, View
from classroom.store import audiences
from classroom.store.snapshot import DeviceSnapshot, GameSnapshot, Seat, SessionSnapshot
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

    def obey(self, message: Message) -> Tap | None:
        verb = arguments.text(message, "do")
        if verb in VERBS:
            return Tap(self.device, arguments.text(message, "prompt"), message)
        if verb not in SEATING:
            return super().obey(message)
        with writing(self.session, verb, arguments.key(message)) as write:
            self._take_seat(write, verb, message)
        return None

    def version(self, snapshot: SessionSnapshot) -> int:
        """Return the version at which the seating or this tablet's own table last changed."""
        game = _game_of(snapshot, self._device(snapshot))
        if game is None:
            return snapshot.at.version
        return min(snapshot.at.version, max(game.version, snapshot.at.seating_version))

    def draw(self, snapshot: SessionSnapshot, common: View) -> TabletView:
        device = self._device(snapshot)
        seats, game = device.seats, _game_of(snapshot, device)
        has_room = seating.may_take_seat(snapshot, device)
        near = [seat for seat in snapshot.free_seats if not seats or seat.table == seats[0].table]
        base: TabletBase = {
            **common,
            "has_control": device.has_control,
            "seats": [tables.badge(snapshot, seat) for seat in seats],
            "free_seats": [tables.badge(snapshot, seat) for seat in near if has_room],
            "may_add_player": has_room and not snapshot.session.is_locked,
        }
        self.audiences = {audiences.EVERYONE}
        if game is None:
            return {**base, "animals": _animals(snapshot, seats)}
        self.audiences.add(audiences.table(game.table))
        self.audiences.update(audiences.pawn(game.table, seat.index or 0) for seat in seats)
        return self._draw_game(snapshot, base, game, seats)

    def _draw_game(
        self, snapshot: SessionSnapshot, base: TabletBase, game: GameSnapshot, seats: tuple[Seat, ...]
    ) -> TabletGameView:
        at_table = snapshot.seats_at(game.table)
        awaited = prompts.awaited(game.state, at_table)
        shown = awaited if awaited and awaited in seats else min(seats or at_table, key=snapshot.is_benched)
        # When all play together, classmates just glide to where they now stand.
        followed = {seat.index for seat in seats} if game.state.setup.rules.pace is Pace.TOGETHER else None
        return {
            **base,
            "valley": valley.valley(snapshot, game),
            "table": tables.table(snapshot, game),
            "prompt": prompts.prompt(snapshot, shown, is_shared=len(seats) > 1),
            "awaited": {"pawn": awaited.index or 0, "phase": prompts.phase(snapshot, awaited)}
            if awaited
            else None,
            "events": events.since(snapshot, self.shown, [game.table], followed),
        }

    def _take_seat(self, write: Write, verb: str, message: Message) -> None:
        device = self._device(write.snapshot)
        if verb == "add_player":
            seating.add_player(write, device, arguments.text(message, "name"))
        elif verb == "claim":
            seating.claim(write, device, arguments.number(message, "pawn"))
        else:
            seating.pick_shield(
                write, device, arguments.number(message, "pawn"), arguments.text(message, "animal")
            )

    def _device(self, snapshot: SessionSnapshot) -> DeviceSnapshot:
        if self.device not in snapshot.devices:
            raise RefusalError(RefusalCode.GONE)
        return snapshot.devices[self.device]


def _game_of(snapshot: SessionSnapshot, device: DeviceSnapshot) -> GameSnapshot | None:
    """Return the game that a device shows. The whiteboard shows its one table even with no team left."""
    if device.seats:
        return snapshot.games.get(device.seats[0].table)
    return snapshot.games.get(1) if device.has_control else None


def _animals(snapshot: SessionSnapshot, seats: tuple[Seat, ...]) -> list[Animal]:
    free = avatars.choices([seat.shield for seat in snapshot.seats if seat not in seats[-1:]])
    return [
        {
            "animal": animal,
            "name": str(name),
            "shape": avatars.shape(free[animal]) if animal in free else None,
        }
        for animal, name in avatars.ANIMALS.items()
    ]
