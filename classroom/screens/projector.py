"""The classroom screen. The whole class sees it, so it holds nothing that is only the teacher's."""

from classroom.models import Game, Session, Status
from classroom.realtime.messages import Json
from classroom.refusals import Why, require
from classroom.screens import prompts, tables
from classroom.screens.base import Screen
from classroom.store.snapshot import Room


class Board(Screen):
    def __init__(self, session: Session, *, is_teacher: bool) -> None:
        super().__init__(session, is_teacher=is_teacher)
        self._token = session.board_token

    def version(self, room: Room) -> int:
        require(self.is_teacher or self._token == room.session.board_token, Why.GONE)
        return room.session.version

    def draw(self, room: Room) -> Json:
        session, games = room.session, list(room.games.values())
        is_gathering = session.status == Status.PAUSED and not all(map(room.is_benched, room.free_seats))
        waiting = room.pawns if is_gathering or not games else []
        return {
            "code": session.code,
            "address": session.address,
            "is_gathering": is_gathering,
            "waiting": [
                tables.badge(room, pawn) for pawn in waiting if not (pawn.is_free or pawn.is_removed)
            ],
            "valley": tables.valley(room, games[0]) if games else None,
            "tables": [_table(room, game) for game in games],
            "events": tables.events(room, self.shown, list(room.games)),
        }


def _table(room: Room, game: Game) -> Json:
    awaited = prompts.awaited(game.state, room.pawns_at(game.table))
    return tables.table(room, game) | {
        "prompt": awaited and prompts.prompt(game.state, awaited, is_shared=True)
    }
