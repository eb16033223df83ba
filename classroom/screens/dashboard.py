"""The teacher's own screen, on the laptop or on a paired phone."""

from django.urls import reverse
from django.utils.translation import gettext

from classroom.commands import registry
from classroom.models import Session, Status
from classroom.refusals import RefusalCode, require
from classroom.screens import personal, tables
from classroom.screens.base import Screen
from classroom.screens.view_types import (
    Child,
    DashboardView,
    LedIn,
    Link,
    Links,
    NamedExercise,
    Need,
    Progress,
    Tile,
    View,
)
from classroom.store import presence
from classroom.store.snapshot import Seat, SessionSettings, SessionSnapshot
from game.lesson.exercise_choice import for_child
from game.lesson.riddling import is_for_room
from game.phases import Exercising, Offering, Resting, Waiting
from game.riddles.topics import TOPICS
from game.stages import Leading, Playing, Posing, Story, Voting
from game.state import Pawn, State
from game.steering import hangs_on_one_seeker

STUCK_AFTER_SECONDS = 45
PASSES_TO_NOTICE = 3  # And three passes for each exercise that was confirmed.


class DashboardScreen(Screen):
    seconds_between_pushes = 1
    shows_presence = True

    def __init__(self, session: Session, *, is_phone: bool = False) -> None:
        super().__init__(session, is_teacher=True)
        self._phone_token = session.phone_token if is_phone else None

    def version(self, snapshot: SessionSnapshot) -> int:
        require(self._phone_token in (None, snapshot.session.phone_token), RefusalCode.GONE)
        return snapshot.at.version

    def draw(self, snapshot: SessionSnapshot, common: View) -> DashboardView:
        online, now = presence.online(snapshot.devices), common["clock"]["now"]
        states, memo = [game.state for game in snapshot.games.values()], snapshot.seating_memo
        return {
            **common,
            "code": snapshot.session.code,
            "address": snapshot.session.address,
            "has_teams": snapshot.session.has_teams,
            "bell": next((state.bell for state in states if not state.over), None),
            "led_in": next(filter(None, map(_led_in, states)), None),
            "pawns": [_tile(snapshot, seat, online, now) for seat in snapshot.seats if not seat.is_removed],
            "removed": [
                _tile(snapshot, seat, online, now) for seat in snapshot.seats if _could_return(snapshot, seat)
            ],
            "children": memo.once("children", lambda: _children(snapshot, states)),
            "last_seekers": _last_seekers(snapshot),
            "links": memo.once("links", lambda: _links(snapshot.session)),
            "exercises": memo.once(("exercises", self.language), lambda: _switchable(states)),
        }


def _led_in(state: State) -> LedIn | None:
    match state.stage:
        case Story():
            return "story"
        case Voting():
            return "vote"
        case Posing() | Leading():
            return "exercise"
    return None


def _links(session: SessionSettings) -> Links:
    return {
        "board": reverse("board-link", args=[session.board_token]),
        "control": reverse("control-link", args=[session.control_token]),
    }


def _children(snapshot: SessionSnapshot, states: list[State]) -> list[Child]:
    has_steps = snapshot.session.topic in TOPICS and not all(map(is_for_room, states))
    return [
        {
            "id": child.pk,
            "name": child.name,
            "pawn": child.pawn_id,
            "is_absent": child.is_absent,
            "url": (url := reverse("child-in-session", args=[snapshot.session.pk, child.pk])),
            "step_url": f"{url}#steps" if has_steps and child.is_listed else None,
        }
        for child in snapshot.children
    ]


def _could_return(snapshot: SessionSnapshot, seat: Seat) -> bool:
    """Return whether a removed pawn has a child, or has played, and so is worth letting back."""
    if not seat.is_removed or seat.is_practice or seat.index is None:
        return False
    return bool(seat.children or snapshot.games[seat.table].state.pawns[seat.index].steps)


def _switchable(states: list[State]) -> list[NamedExercise]:
    """List the exercises that can still be switched off. Every table has the same ones."""
    return [
        {"id": key, "name": gettext(exercise.name)}
        for state in states[:1]
        for key, exercise in state.setup.exercises.items()
        if key not in state.setup.switched_off and exercise.may_be_switched_off
    ]


def _last_seekers(snapshot: SessionSnapshot) -> list[int]:
    """List the pawns whose benching would begin the closing, which all tables share."""
    match [game for game in snapshot.games.values() if not game.state.is_decided]:
        case [game] if hangs_on_one_seeker(game.state):
            seats = zip(snapshot.seats_at(game.table), game.state.pawns, strict=False)
            return [seat.pk for seat, pawn in seats if pawn.is_seeking]
    return []


def _tile(snapshot: SessionSnapshot, seat: Seat, online: set[int], now: float) -> Tile:
    link, need, play = _link(seat, online), _need(snapshot, seat, online, now), None
    if seat.index is not None:
        state = snapshot.games[seat.table].state
        play = _progress(state, state.pawns[seat.index], personal.left_out(seat.children))
    orders = registry.open_orders_for(snapshot, seat)
    return {**tables.badge(snapshot, seat), "link": link, "need": need, "orders": orders, "play": play}


def _progress(state: State, pawn: Pawn, left_out: frozenset[str]) -> Progress:
    key = pawn.phase.exercise if isinstance(pawn.phase, Exercising) else None
    return {
        "at": pawn.at,
        "has": dict(pawn.has),
        "phase": {
            "kind": pawn.phase.kind,
            "exercise": {"id": key, "name": gettext(for_child(state.setup, key, left_out).name)}
            if key
            else None,
        },
        "effort": {
            "confirmed": pawn.effort.confirmed,
            "passed": pawn.effort.passed,
            "seconds": pawn.effort.seconds,
        },
        "is_knight": pawn.knighted_at is not None,
        "is_over": state.over,
    }


def _link(seat: Seat, online: set[int]) -> Link:
    """Say what plays a pawn: a tablet that is online, offline or awaited, the server, or the whiteboard."""
    if seat.is_practice:
        return "practice"
    if seat.device_id is None:
        return "awaited" if seat.is_free else "whiteboard"
    return "online" if seat.device_id in online else "offline"


def _need(snapshot: SessionSnapshot, seat: Seat, online: set[int], now: float) -> Need | None:
    """Return why the teacher might walk over to this child, if there is a reason."""
    if snapshot.asker_for(seat):
        return "claim"
    link = _link(seat, online)
    if seat.index is None:  # Teams are made before their tablets join, so an awaited one is no need yet.
        is_alone = len(snapshot.seats_at(seat.table)) == 1 < len(snapshot.seats)
        return "offline" if link == "offline" else "alone" if is_alone else None
    state = snapshot.games[seat.table].state
    pawn = state.pawns[seat.index]
    if state.over or pawn.is_benched:
        return None
    if link in ("offline", "awaited"):
        return link
    if snapshot.status == Status.PLAYING and isinstance(state.stage, Playing) and _is_stuck(pawn, now):
        return "stuck"
    if any(learner.needs_help for learner in pawn.learners):
        return "missing"
    return "passing" if pawn.effort.passed >= PASSES_TO_NOTICE * max(1, pawn.effort.confirmed) else None


def _is_stuck(pawn: Pawn, now: float) -> bool:
    since = max(pawn.asked_at, pawn.phase.count_ends if isinstance(pawn.phase, Exercising) else 0)
    return now - since >= STUCK_AFTER_SECONDS and not isinstance(pawn.phase, Waiting | Resting | Offering)
