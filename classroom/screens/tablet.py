"""A screen that is played on: a child's tablet, a team's, one passed round, or the whiteboard."""

from classroom import announcing, shields
from classroom.commands import playing, seating
from classroom.commands.writing import Write, writing
from classroom.models import Device, Game, Pawn, Session
from classroom.refusals import RefusalError, Why
from classroom.room import Room
from classroom.screens import messages, prompts, tables
from classroom.screens.base import Screen
from classroom.screens.messages import Json
from game.actions import Verb

SEATING = ("pick", "claim", "add_player")


class Tablet(Screen):
    def __init__(self, device: Device, *, is_teacher: bool) -> None:
        # A teacher who tries a tablet in their own browser sees what a child would.
        super().__init__(device.session, is_teacher=is_teacher and device.has_control)
        self.device = device.pk
        self._table: int | None = None

    def obey(self, message: Json) -> None:
        verb = messages.field(message, "do", str)
        if verb in list(Verb):
            with writing(self.session, "tap") as write:
                playing.tap(
                    write, self._device(write.session), messages.field(message, "prompt", str), message
                )
        elif verb in SEATING:
            with writing(self.session, verb, messages.key(message)) as write:
                self._take_seat(write, verb, message)
        else:
            super().obey(message)

    def latest_version(self, session: Session) -> int | None:
        if self._table is None:
            return session.version
        return session.games.filter(table=self._table).values_list("version", flat=True).first()

    def draw(self, room: Room) -> Json:
        device, session = self._device(room.session), room.session
        seats = [pawn for pawn in room.pawns if device.controls(pawn)]
        game = room.games.get(seats[0].table if seats else 1) if seats or device.has_control else None
        self._follow(game, seats)
        view: Json = {
            "version": min(session.version, game.version) if game else session.version,
            "has_control": device.has_control,
            "seats": [tables.badge(pawn) for pawn in seats],
        }
        if game:
            return view | self._draw_game(room, game, seats, view["version"])
        return view | _draw_seating(room, device, seats)

    def _draw_game(self, room: Room, game: Game, seats: list[Pawn], version: int) -> Json:
        state, at_table = game.state, room.pawns_at(game.table)
        awaited = prompts.awaited(state, at_table)
        shown = awaited if awaited and awaited in seats else (seats or at_table)[0]
        return {
            "valley": tables.valley(state.setup),
            "table": tables.table(room, game),
            "prompt": prompts.prompt(state, shown, is_shared=len(seats) > 1),
            "awaited": awaited and {"pawn": awaited.index, "phase": prompts.phase(state, awaited)},
            "free_seats": [tables.badge(pawn) for pawn in at_table if pawn.is_free],
            "events": tables.events(room, self.shown, version, [game.table]),
        }

    def _follow(self, game: Game | None, seats: list[Pawn]) -> None:
        self._table = game.table if game else None
        self.audiences = {announcing.EVERYONE}
        if game:
            self.audiences.add(announcing.table(game.table))
            self.audiences.update(announcing.pawn(game.table, seat.index or 0) for seat in seats)

    def _take_seat(self, write: Write, verb: str, message: Json) -> None:
        device = self._device(write.session)
        if verb == "add_player":
            seating.add_player(write, device, messages.field(message, "name", str))
        elif verb == "claim":
            seating.claim(write, device, messages.field(message, "pawn", int))
        else:
            pawn, animal = messages.field(message, "pawn", int), messages.field(message, "animal", str)
            seating.pick_shield(write, device, pawn, animal)

    def _device(self, session: Session) -> Device:
        device = session.devices.filter(pk=self.device or 0).first()
        if device is None:
            raise RefusalError(Why.GONE)
        return device


def _draw_seating(room: Room, device: Device, seats: list[Pawn]) -> Json:
    free = shields.choices([pawn.shield for pawn in room.pawns if pawn not in seats[-1:]])
    return {
        "animals": [
            {
                "animal": animal,
                "name": str(name),
                "shape": shields.shape(free[animal]) if animal in free else None,
            }
            for animal, name in shields.ANIMALS.items()
        ],
        "free_seats": [tables.badge(pawn) for pawn in room.pawns if pawn.is_free and not device.has_control],
        "may_add_player": seating.may_take_seat(room.session, device),
    }
