"""One reading of a session, for views and summaries."""

from classroom.models import Game, Pawn, Session, Status


class Room:
    """It takes no lock. The order of its reads makes sure that every pawn is found in its game."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.pawns = list(session.pawns.prefetch_related("pupils"))
        has_started = session.status != Status.LOBBY
        self.games: dict[int, Game] = (
            {game.table: game for game in session.games.all()} if has_started else {}
        )

    def pawns_at(self, table: int) -> list[Pawn]:
        """In the order of their game, since latecomers come last in both."""
        return [pawn for pawn in self.pawns if pawn.table == table]
