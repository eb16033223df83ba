"""What the teacher's answers come to, before any child has joined."""

from dataclasses import dataclass
from math import ceil

from classroom import dealing
from classroom.models import MOST_PAWNS, Session
from game.estimates import Estimate, estimate
from game.presets import Preset, suggest

CHILDREN_A_WHITEBOARD_TEAM = 6


@dataclass(frozen=True)
class Plan:
    suggested: Preset
    preset: Preset
    boards: int
    pawns: int  # On each board.
    estimate: Estimate
    outlasts_lesson: bool

    @classmethod
    def of(cls, session: Session) -> "Plan":
        preset, children = Preset(session.preset), session.children
        boards = dealing.table_count(children, session.table_size) if preset is Preset.TABLES else 1
        pawns = {
            Preset.CLASS: children,
            Preset.TEAMS: max(2, min(session.tablets, ceil(children / 2))),
            Preset.TABLES: ceil(children / boards),
            Preset.WHITEBOARD: max(2, min(4, ceil(children / CHILDREN_A_WHITEBOARD_TEAM))),
        }[preset]
        pawns = min(pawns, MOST_PAWNS[preset])
        expected = estimate(preset, pawns, session.minutes, printed=session.printed)
        outlasts = session.printed and session.minutes is not None and expected.minutes > session.minutes
        return cls(suggest(children, session.tablets), preset, boards, pawns, expected, outlasts)
