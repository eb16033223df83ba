"""A game as anyone in the room may see it."""

from django.utils.translation import gettext

from classroom import shields
from classroom.models import Game, Pawn, Status
from classroom.room import Room
from classroom.screens.messages import Json
from game import storage
from game.ceremony import honours
from game.events import PRIVATE
from game.exercises import Exercise, Use
from game.phases import Benched
from game.rules import Pace, Setup
from game.stages import Leading
from game.state import State

MOST_STEPS_RETOLD = 40  # A screen that is further behind just shows how things stand.
PRIVATE_KINDS = {event.kind for event in PRIVATE}


def badge(pawn: Pawn) -> Json:
    return {
        "id": pawn.pk,
        "name": pawn.title,
        "animal": shields.animal(pawn.shield),
        "shape": shields.shape(pawn.shield),
        "table": pawn.table,
        "members": pawn.names if pawn.session.has_teams else [],
    }


def valley(setup: Setup) -> Json:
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
    return {
        "name": gettext(entry.name),
        "use": entry.use.value,
        "standing": gettext(entry.quiet if quiet else entry.standing),
        "seated": gettext(entry.seated),
        "quiet": quiet,
        "movements": list(entry.movements),
        "repeats": entry.repeats,
        "starts": ends - entry.seconds,
        "ends": ends,
    }


def table(room: Room, game: Game) -> Json:
    state, session = game.state, room.session
    stage: Json = {"kind": state.stage.kind}
    if isinstance(state.stage, Leading):
        stage["exercise"] = exercise(
            state.setup.exercises[state.stage.exercise], state.stage.ends, quiet=session.quiet
        )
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
        "pawns": [_pawn(state, pawn) for pawn in room.pawns_at(game.table)],
        "honours": storage.dump(honours(state)) if is_done else None,
    }


def events(room: Room, since: int | None, until: int, tables: list[int]) -> list[Json]:
    if since is None or until == since:
        return []
    entries = room.session.log.filter(number__gt=since, number__lte=until, table__in=tables)
    latest = list(entries.order_by("-number").values_list("table", "events")[:MOST_STEPS_RETOLD])
    return [
        event | {"table": number}
        for number, told in reversed(latest)
        for event in told
        if event["kind"] not in PRIVATE_KINDS
    ]


def _pawn(state: State, seat: Pawn) -> Json:
    assert seat.index is not None
    pawn = state.pawns[seat.index]
    return badge(seat) | {
        "at": pawn.at,
        "is_knight": pawn.knighted_at is not None,
        "is_benched": isinstance(pawn.phase, Benched),
        # A whole class's kits side by side would be a ranking.
        "has": dict(pawn.has) if state.setup.rules.pace is Pace.IN_TURNS else None,
    }
