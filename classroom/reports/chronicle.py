"""What a class has done over all its lessons."""

from dataclasses import dataclass

from classroom.models import SchoolClass, Session


@dataclass(frozen=True)
class Castle:
    session: Session
    stones: int


@dataclass(frozen=True)
class Chronicle:
    lessons: int
    minutes: float
    moved_minutes: float  # Confirmed ones, of all pawns together.
    castles: list[Castle]  # The finished ones, oldest first.


def chronicle_of(school_class: SchoolClass) -> Chronicle:
    sessions = school_class.sessions.reverse().prefetch_related("games", "pawns")
    played = [session for session in sessions if session.games.all()]
    return Chronicle(
        lessons=len(played),
        minutes=sum(session.lesson_time for session in played) / 60,
        moved_minutes=sum(map(_confirmed_seconds, played)) / 60,
        castles=[
            Castle(session, game.state.stones)
            for session in played
            for game in session.games.all()
            if 0 < game.state.castle <= game.state.stones
        ],
    )


def _confirmed_seconds(session: Session) -> float:
    children = {(p.table, p.index) for p in session.pawns.all() if not (p.is_practice or p.is_removed)}
    return sum(
        pawn.effort.seconds
        for game in session.games.all()
        for index, pawn in enumerate(game.state.pawns)
        if (game.table, index) in children
    )
