"""The teacher's own screen."""

from classroom import presence
from classroom.models import Pawn, Session
from classroom.room import Room
from classroom.screens import prompts, tables
from classroom.screens.base import Screen
from classroom.screens.messages import Json
from game import storage
from game.phases import Benched, Resting, Waiting
from game.stages import Leading
from game.state import State


class Dashboard(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session, is_teacher=True)

    def latest_version(self, session: Session) -> None:
        """Who is online changes without a new version."""

    def draw(self, room: Room) -> Json:
        session = room.session
        online = presence.online(session.devices.values_list("pk", flat=True))
        tiles = []
        for pawn in room.pawns:
            tile = tables.badge(pawn) | {"link": _link(pawn, online), "play": None}
            if game := room.games.get(pawn.table):
                tile["play"] = _play(game.state, pawn)
            tiles.append(tile)
        states = [game.state for game in room.games.values()]
        return {
            "version": session.version,
            "code": session.code,
            "has_room": session.has_room,
            "bell": next((state.bell for state in states if not state.over), None),
            "is_led": any(isinstance(state.stage, Leading) for state in states),
            "pawns": tiles,
        }


def _link(pawn: Pawn, online: set[int]) -> str:
    if pawn.is_practice:
        return "practice"
    if pawn.device_id is None:
        return "offline" if pawn.is_free else "whiteboard"
    return "online" if pawn.device_id in online else "offline"


def _play(state: State, seat: Pawn) -> Json:
    assert seat.index is not None
    pawn = state.pawns[seat.index]
    return {
        "at": pawn.at,
        "has": dict(pawn.has),
        "phase": prompts.phase(state, seat),
        "effort": storage.dump(pawn.effort),
        "is_knight": pawn.knighted_at is not None,
        "is_over": state.over,
        "orders": _orders(state, seat.index),
    }


def _orders(state: State, index: int) -> list[str]:
    pawn = state.pawns[index]
    if state.bell_has_rung:
        return []
    if isinstance(pawn.phase, Benched):
        return ["bring_back"]
    return ["bench"] if isinstance(pawn.phase, Waiting | Resting) else ["skip", "bench"]
