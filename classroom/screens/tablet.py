"""A screen that is played on: a child's tablet, a team's, one passed round, or the whiteboard."""

from collections.abc import Callable

from django.urls import reverse

from classroom import avatars
from classroom.commands import arguments, claims, joining, preferences
from classroom.commands.arguments import Message, number, text
from classroom.commands.playing import Tap
from classroom.models import ClaimState, Device, Status
from classroom.refusals import RefusalCode, RefusalError
from classroom.screens import events, kingdom, personal, prompts, tables, valley
from classroom.screens.base import Screen
from classroom.screens.view_types import Animal, Claim, Settings, TabletBase, TabletGameView, TabletView, View
from classroom.store import audiences
from classroom.store.snapshot import DeviceSnapshot, GameSnapshot, Seat, SessionSnapshot
from classroom.store.transaction import Write, writing
from game.actions import Verb
from game.rules import Pace

# What a child can ask for besides a tap. Each takes the write, the device and the message.
COMMANDS: dict[str, Callable[[Write, DeviceSnapshot, Message], None]] = {
    "add_player": lambda write, device, m: joining.add_player(write, device, text(m, "name")),
    "claim": lambda write, device, m: claims.claim(write, device, number(m, "pawn")),
    "not_me": lambda write, device, m: claims.disown(
        write, device, number(m, "pawn") if "pawn" in m else None
    ),
    "leave": lambda write, device, m: claims.leave(write, device),
    "pick": lambda write, device, m: preferences.pick_shield(
        write, device, number(m, "pawn"), text(m, "animal")
    ),
    "language": lambda write, device, m: preferences.set_language(write, device, text(m, "language")),
    "turn_on": lambda write, device, m: preferences.set_switch(write, device, text(m, "switch"), is_on=True),
    "turn_off": lambda write, device, m: preferences.set_switch(
        write, device, text(m, "switch"), is_on=False
    ),
}
VERBS = frozenset(Verb)


class TabletScreen(Screen):
    device: int

    def __init__(self, device: Device, *, is_teacher: bool) -> None:
        # A teacher who tries a tablet in their own browser sees what a child would.
        super().__init__(device.session, is_teacher=is_teacher and device.has_control)
        self.device = device.pk

    def obey(self, message: Message) -> Tap | None:
        verb = text(message, "do")
        if verb in VERBS:
            return Tap(self.device, text(message, "prompt"), message)
        if verb not in COMMANDS:
            return super().obey(message)
        with writing(self.session, verb, arguments.key(message)) as write:
            COMMANDS[verb](write, self._device(write.snapshot), message)
        return None

    def version(self, snapshot: SessionSnapshot) -> int:
        """Return the version at which the seating or this tablet's own table last changed."""
        game = _game_of(snapshot, self._device(snapshot))
        if game is None:
            return snapshot.at.version
        return min(snapshot.at.version, max(game.version, snapshot.at.seating_version))

    def settings(self, snapshot: SessionSnapshot) -> Settings:
        device = self._device(snapshot)
        return snapshot.seating_memo.once(
            ("settings", device.pk), lambda: personal.settings(snapshot, device)
        )

    def draw(self, snapshot: SessionSnapshot, common: View) -> TabletView:
        device = self._device(snapshot)
        seats, game = device.seats, _game_of(snapshot, device)
        has_room, claim = claims.may_take_seat(snapshot, device), _claim(snapshot, device)
        is_choosing = device.claim_state == ClaimState.CHOOSING
        near = (
            [s for s in snapshot.free_seats if s.table == seats[0].table]
            if seats
            else snapshot.seats_to_choose
        )
        is_lost = not (seats or claim or is_choosing or device.has_control or snapshot.status == Status.ENDED)
        may_add = has_room and not snapshot.session.is_locked
        base: TabletBase = {
            **common,
            "settings": self.settings(snapshot),
            "claim": claim,
            "join_url": f"{reverse('join')}?code={snapshot.session.code}" if is_lost else None,
            "has_control": device.has_control,
            "seats": [tables.badge(snapshot, seat) for seat in seats],
            "free_seats": [tables.badge(snapshot, seat) for seat in near if has_room],
            "may_add_player": may_add,
            "names_to_add": [c.name for c in snapshot.children if c.is_listed and not c.pawn_id]
            if may_add
            else [],
            "badges": kingdom.badges(snapshot, device),
            "kingdom": kingdom.on_screen(snapshot) if device.has_control else None,
        }
        self.audiences = {audiences.EVERYONE}
        if game is None:
            return {**base, "animals": _animals(snapshot, seats)}
        self.audiences.add(audiences.table(game.table))
        self.audiences.update(audiences.pawn(game.table, seat.index or 0) for seat in seats)
        return self._draw_game(snapshot, base, game, device)

    def _draw_game(
        self, snapshot: SessionSnapshot, base: TabletBase, game: GameSnapshot, device: DeviceSnapshot
    ) -> TabletGameView:
        seats, at_table = device.seats, snapshot.seats_at(game.table)
        left_out = frozenset() if device.has_control else personal.left_out(device.children)
        awaited = prompts.awaited(game.state, at_table)
        shown = awaited if awaited and awaited in seats else min(seats or at_table, key=snapshot.is_benched)
        is_shared = len(seats) > 1 or device.has_control
        # When all play together, classmates just glide to where they now stand.
        followed = {seat.index for seat in seats} if game.state.setup.rules.pace is Pace.TOGETHER else None
        return {
            **base,
            "valley": valley.valley(snapshot, game),
            "table": tables.table(snapshot, game, left_out),
            "prompt": prompts.prompt(snapshot, shown, is_shared=is_shared, left_out=left_out),
            "awaited": {"pawn": awaited.index or 0, "phase": prompts.phase(snapshot, awaited, left_out)}
            if awaited
            else None,
            "events": events.since(snapshot, self.shown, [game.table], followed),
        }

    def _device(self, snapshot: SessionSnapshot) -> DeviceSnapshot:
        if self.device not in snapshot.devices:
            raise RefusalError(RefusalCode.GONE)
        return snapshot.devices[self.device]


def _game_of(snapshot: SessionSnapshot, device: DeviceSnapshot) -> GameSnapshot | None:
    """Return the game that a device shows. The whiteboard shows its one table even with no team left."""
    if device.seats:
        return snapshot.games.get(device.seats[0].table)
    return snapshot.games.get(1) if device.has_control else None


def _claim(snapshot: SessionSnapshot, device: DeviceSnapshot) -> Claim | None:
    if not device.claim_state or (seat := snapshot.seat(device.claimed_id)) is None:
        return None
    return {
        "seat": tables.badge(snapshot, seat),
        "is_asking": device.claim_state == ClaimState.ASKING,
        "may_be_namesake": bool(seat.own_name) and not any(child.is_listed for child in seat.children),
    }


def _animals(snapshot: SessionSnapshot, seats: tuple[Seat, ...]) -> list[Animal]:
    free = avatars.choices(snapshot.shields_kept_from(seats[-1] if seats else None))
    return [
        {
            "animal": animal,
            "name": str(name),
            "shape": avatars.shape(free[animal]) if animal in free else None,
        }
        for animal, name in avatars.ANIMALS.items()
    ]
