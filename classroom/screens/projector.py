"""The classroom screen. The whole class sees it, so it holds nothing that is only the teacher's."""

from classroom.models import Game, Session, Status
from classroom.realtime.messages import Json
from classroom.refusals import RefusalCode, require
from classroom.screens import prompts, tables
from classroom.screens.base import Screen
from classroom.store.snapshot import SessionSnapshot


class ProjectorScreen(Screen):
    def __init__(self, session: Session, *, is_teacher: bool) -> None:
        super().__init__(session, is_teacher=is_teacher)
        self._token = session.board_token

    def version(self, snapshot: SessionSnapshot) -> int:
        require(self.is_teacher or self._token == snapshot.session.board_token, RefusalCode.GONE)
        return snapshot.session.version

    def draw(self, snapshot: SessionSnapshot) -> Json:
        session, games = snapshot.session, list(snapshot.games.values())
        is_gathering = session.status == Status.PAUSED and not all(
            map(snapshot.is_benched, snapshot.free_seats)
        )
        waiting = snapshot.pawns if is_gathering or not games else []
        return {
            "code": session.code,
            "address": session.address,
            "is_gathering": is_gathering,
            "waiting": [
                tables.badge(snapshot, pawn) for pawn in waiting if not (pawn.is_free or pawn.is_removed)
            ],
            "valley": tables.valley(snapshot, games[0]) if games else None,
            "tables": [_table(snapshot, game) for game in games],
            "events": tables.events(snapshot, self.shown, list(snapshot.games)),
        }


def _table(snapshot: SessionSnapshot, game: Game) -> Json:
    awaited = prompts.awaited(game.state, snapshot.pawns_at(game.table))
    return tables.table(snapshot, game) | {
        "prompt": awaited and prompts.prompt(game.state, awaited, is_shared=True)
    }
