"""The teacher's own screen, on the laptop or on a paired phone."""

from django.urls import reverse
from django.utils.translation import gettext

from classroom.models import Pawn, Session, Status
from classroom.realtime.messages import Json
from classroom.refusals import RefusalCode, require
from classroom.screens import tables
from classroom.screens.base import Screen
from classroom.store import presence
from classroom.store.snapshot import SessionSnapshot
from game import state as rules
from game.phases import Exercising, Offering, Resting, Waiting
from game.stages import Leading, Playing
from game.state import State
from game.steering import hangs_on_one_seeker, may_for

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
        return snapshot.session.version

    def draw(self, snapshot: SessionSnapshot) -> Json:
        session, online, now = snapshot.session, presence.online(snapshot.devices), snapshot.session.now()
        states = [game.state for game in snapshot.games.values()]
        return {
            "code": session.code,
            "has_room": session.has_room_beside(snapshot.pawns),
            "has_list": session.school_class_id is not None,
            "is_locked": session.is_locked,
            "address": session.address,
            "bell": next((state.bell for state in states if not state.over), None),
            "is_led": any(isinstance(state.stage, Leading) for state in states),
            "pawns": [_tile(snapshot, pawn, online, now) for pawn in snapshot.pawns if not pawn.is_removed],
            "last_seekers": _last_seekers(snapshot),
            **snapshot.seating_memo.once(("desk", self.language), lambda: _settings(snapshot)),
        }


def _settings(snapshot: SessionSnapshot) -> Json:
    session, setups = snapshot.session, [game.state.setup for game in snapshot.games.values()]
    return {
        "links": {
            "board": reverse("board-link", args=[session.board_token]),
            "control": reverse("control-link", args=[session.control_token]),
        },
        "exercises": [
            {"id": key, "name": gettext(exercise.name)}
            for setup in setups[:1]
            for key, exercise in setup.exercises.items()
            if key not in setup.switched_off and exercise.may_be_switched_off
        ],
    }


def _last_seekers(snapshot: SessionSnapshot) -> list[int]:
    """The pawns whose benching would begin the closing, which all tables share."""
    match [game for game in snapshot.games.values() if not game.state.is_decided]:
        case [game] if hangs_on_one_seeker(game.state):
            seats = zip(snapshot.pawns_at(game.table), game.state.pawns, strict=False)
            return [seat.pk for seat, pawn in seats if pawn.is_seeking]
    return []


def _tile(snapshot: SessionSnapshot, seat: Pawn, online: set[int], now: float) -> Json:
    link = _link(seat, online)
    tile = tables.badge(snapshot, seat) | {"link": link, "has_tablet": seat.device_id is not None}
    if seat.index is None:
        is_alone = len(snapshot.pawns_at(seat.table)) == 1 < len(snapshot.pawns)
        return tile | {"need": link if link == "offline" else "alone" if is_alone else None, "play": None}
    state = snapshot.games[seat.table].state
    pawn = state.pawns[seat.index]
    exercise = state.setup.exercises[pawn.phase.exercise] if isinstance(pawn.phase, Exercising) else None
    is_on = snapshot.session.status == Status.PLAYING and isinstance(state.stage, Playing)
    return tile | {
        "need": _need(state, pawn, link, now if is_on else 0),
        "play": {
            "at": pawn.at,
            "has": dict(pawn.has.items()),
            "phase": {"kind": pawn.phase.kind, "exercise": exercise and {"name": gettext(exercise.name)}},
            "effort": vars(pawn.effort),
            "is_knight": pawn.knighted_at is not None,
            "is_over": state.over,
            "orders": may_for(state, seat.index),
        },
    }


def _link(pawn: Pawn, online: set[int]) -> str:
    if pawn.is_practice:
        return "practice"
    if pawn.device_id is None:
        return "offline" if pawn.is_free else "whiteboard"
    return "online" if pawn.device_id in online else "offline"


def _need(state: State, pawn: rules.Pawn, link: str, now: float) -> str | None:
    """Why the teacher might walk over."""
    if state.over or pawn.is_benched:
        return None
    if link == "offline":
        return link
    since = max(pawn.asked_at, pawn.phase.count_ends if isinstance(pawn.phase, Exercising) else 0)
    if now - since >= STUCK_AFTER_SECONDS and not isinstance(pawn.phase, Waiting | Resting | Offering):
        return "stuck"
    return "passing" if pawn.effort.passed >= PASSES_TO_NOTICE * max(1, pawn.effort.confirmed) else None
