"""The classroom screen. The whole class sees it, so it shows nothing that is only for the teacher."""

from django.urls import reverse

from classroom.models import Session, Status
from classroom.refusals import RefusalCode, require
from classroom.screens import events, kingdom, prompts, tables, valley
from classroom.screens.base import Screen
from classroom.screens.view_types import ProjectorTable, ProjectorView, View
from classroom.store.snapshot import GameSnapshot, Seat, SessionSnapshot
from game.stages import Posing, Voting


class ProjectorScreen(Screen):
    def __init__(self, session: Session, *, is_teacher: bool) -> None:
        super().__init__(session, is_teacher=is_teacher)
        self._token = session.board_token

    def version(self, snapshot: SessionSnapshot) -> int:
        require(self.is_teacher or self._token == snapshot.session.board_token, RefusalCode.GONE)
        return snapshot.at.version

    def draw(self, snapshot: SessionSnapshot, common: View) -> ProjectorView:
        games = list(snapshot.games.values())
        is_gathering = _is_gathering(snapshot)
        waiting = snapshot.seats if is_gathering or not games else ()
        return {
            **common,
            "code": snapshot.session.code,
            "address": snapshot.session.address,
            "link": _link(snapshot) if self.is_teacher else None,
            "is_stopped": snapshot.session.is_stopped,
            "is_gathering": is_gathering,
            "waiting": [tables.badge(snapshot, seat) for seat in waiting if _has_arrived(snapshot, seat)],
            "valley": valley.valley(snapshot, games[0]) if games else None,
            "kingdom": kingdom.on_screen(snapshot),
            "tables": [_table(snapshot, game) for game in games],
            "events": events.since(snapshot, self.shown, snapshot.games),
        }


def _is_gathering(snapshot: SessionSnapshot) -> bool:
    """Return whether a pause shows the code for seats with no tablet. A question to the room stays up."""
    is_asking = any(isinstance(game.state.stage, Posing | Voting) for game in snapshot.games.values())
    lacks_tablets = not all(map(snapshot.is_benched, snapshot.free_seats))
    return snapshot.status == Status.PAUSED and lacks_tablets and not is_asking


def _link(snapshot: SessionSnapshot) -> str:
    token = snapshot.session.board_token
    return snapshot.seating_memo.once("board link", lambda: reverse("board-link", args=[token]))


def _has_arrived(snapshot: SessionSnapshot, seat: Seat) -> bool:
    """Return whether the lobby shows a pawn. It shows every team, so that children can find theirs."""
    return not seat.is_removed and (snapshot.session.has_teams or not seat.is_free)


def _table(snapshot: SessionSnapshot, game: GameSnapshot) -> ProjectorTable:
    awaited = prompts.awaited(game.state, snapshot.seats_at(game.table))
    return {
        **tables.table(snapshot, game),
        "prompt": prompts.prompt(snapshot, awaited, is_shared=True) if awaited else None,
    }
