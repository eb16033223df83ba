"""A game as anyone in the room may see it."""

from bisect import bisect_right
from operator import attrgetter

from django.utils.translation import get_language, gettext

from classroom import avatars
from classroom.models import Game, Pawn, Status
from classroom.realtime.messages import Json
from classroom.store.snapshot import Memo, SessionSnapshot
from game import storage
from game.exercises import Exercise, Use
from game.lesson.ceremony import honours
from game.rules import Pace, Setup
from game.stages import Leading
from game.state import State


def badge(snapshot: SessionSnapshot, pawn: Pawn) -> Json:
    return _badges(snapshot)[pawn.pk]


def _badges(snapshot: SessionSnapshot) -> dict[int, Json]:
    return snapshot.seating_memo.once(
        ("badges", get_language()), lambda: {p.pk: _badge(p) for p in snapshot.pawns}
    )


def _badge(pawn: Pawn) -> Json:
    return {
        "id": pawn.pk,
        "name": pawn.title,
        "animal": avatars.animal(pawn.shield),
        "shape": avatars.shape(pawn.shield),
        "table": pawn.table,
        "members": pawn.names if pawn.session.has_teams else [],
    }


def valley(snapshot: SessionSnapshot, game: Game) -> Json:
    return snapshot.seating_memo.once(
        ("valley", game.table, get_language()), lambda: _valley(game.state.setup)
    )


def _valley(setup: Setup) -> Json:
    tasks = {
        key: {"name": gettext(task.name), "movement": task.movements[0]}
        for key, task in setup.exercises.items()
        if task.use is Use.TASK
    }
    return {
        "rows": list(setup.board.rows),
        "dice": storage.dump(setup.dice),
        "smithy": storage.dump(setup.smithy),
        "tasks": tasks,
    }


def exercise(entry: Exercise, ends: float, *, quiet: bool) -> Json:
    standing = entry.quiet if quiet else entry.standing
    return {
        "name": gettext(entry.name),
        "use": entry.use.value,
        "standing": gettext(standing),
        "seated": gettext(standing if entry.seated == entry.standing else entry.seated),
        "quiet": quiet,
        "movements": list(entry.movements),
        "repeats": entry.repeats,
        "starts": ends - entry.seconds,
        "ends": ends,
    }


def table(snapshot: SessionSnapshot, game: Game) -> Json:
    return snapshot.memo.once((game.table, get_language()), lambda: _table(snapshot, game))


def _table(snapshot: SessionSnapshot, game: Game) -> Json:
    state, session = game.state, snapshot.session
    stage: Json = {"kind": state.stage.kind}
    if isinstance(state.stage, Leading):
        stage["exercise"] = exercise(
            state.setup.exercises[state.stage.exercise], state.stage.ends, quiet=session.quiet
        )
    seats = snapshot.pawns_at(game.table)
    is_done = state.over or session.status == Status.ENDED
    return {
        "number": game.table,
        "in_turns": state.setup.rules.pace is Pace.IN_TURNS,
        "joining_in": state.setup.rules.joining_in,
        "has_shape": state.setup.rules.shape,
        "turn": state.turn,
        "stage": stage,
        "bell": state.bell,
        "bell_is_near": state.bell_is_near,
        "castle": {"laid": state.stones, "stones": state.castle},
        "pawns": _pawns(snapshot, state, seats),
        "honours": _honours(state, seats) if is_done else None,
    }


def events(snapshot: SessionSnapshot, since: int | None, tables: list[int]) -> list[Json]:
    """None once a game is over, since the closing's would show who lacked which cards."""
    if since is None:
        return []
    tables = [number for number in tables if not snapshot.games[number].state.over]
    unseen = snapshot.news[bisect_right(snapshot.news, since, key=attrgetter("number")) :]
    return [event for news in unseen if news.table in tables for event in news.events]


def _honours(state: State, seats: list[Pawn]) -> list[Json | None]:
    named = zip(seats, honours(state), strict=False)
    return [None if seat.is_removed else storage.dump(honour) for seat, honour in named]


def _pawns(snapshot: SessionSnapshot, state: State, seats: list[Pawn]) -> list[Json]:
    shows_kit = state.setup.rules.pace is Pace.IN_TURNS  # A whole class's side by side would be a ranking.
    badges, drawn = _badges(snapshot), snapshot.seating_memo.once(("pawns", get_language()), Memo)
    return [
        drawn.latest(
            seat.pk,
            _pawn,
            badges[seat.pk],
            pawn.at,
            pawn.knighted_at is not None,
            pawn.is_benched,
            dict(pawn.has) if shows_kit else None,
        )
        for seat, pawn in zip(seats, state.pawns, strict=False)
    ]


def _pawn(badge: Json, at: str, is_knight: bool, is_benched: bool, has: Json | None) -> Json:
    return badge | {"at": at, "is_knight": is_knight, "is_benched": is_benched, "has": has}
