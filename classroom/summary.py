"""What a session came to. It claims only what was confirmed: the product cannot see movement."""

from dataclasses import dataclass
from math import inf

from classroom.models import Pawn
from classroom.room import Room
from game.items import KIT
from game.state import Effort, State


@dataclass(frozen=True)
class Row:
    """A pupil. A team's members share its figures, and a pawn with no named pupil stands for itself."""

    name: str
    pawn: Pawn
    knight: int | None  # Its place in the order of knighting, if that came before the closing.
    knighted_minute: float | None
    kit: dict[str, bool]
    effort: Effort

    @property
    def minutes(self) -> float:
        return self.effort.seconds / 60

    @property
    def led_minutes(self) -> float:
        return self.effort.led_seconds / 60


@dataclass(frozen=True)
class Table:
    number: int
    rows: list[Row]  # Knights first, in order.
    had_closing: bool


@dataclass(frozen=True)
class Summary:
    """The totals count pawns, so a team's exercise counts once."""

    tables: list[Table]
    minutes: float
    knights: int
    confirmed: int
    passed: int


def summarise(room: Room) -> Summary:
    states = {number: game.state for number, game in room.games.items()}
    efforts = [pawn.effort for state in states.values() for pawn in state.pawns]
    return Summary(
        tables=[_table(number, state, room.pawns_at(number)) for number, state in states.items()],
        minutes=room.session.lesson_time / 60,
        knights=sum(len(state.knights) for state in states.values()),
        confirmed=sum(effort.confirmed for effort in efforts),
        passed=sum(effort.passed for effort in efforts),
    )


def _table(number: int, state: State, seats: list[Pawn]) -> Table:
    rows = [
        Row(
            name=name,
            pawn=seat,
            knight=state.knights.index(index) + 1 if index in state.knights else None,
            knighted_minute=None if pawn.knighted_at is None else pawn.knighted_at / 60,
            kit={card: card in pawn.has for card in KIT},
            effort=pawn.effort,
        )
        for index, (seat, pawn) in enumerate(zip(seats, state.pawns, strict=False))
        for name in seat.names or [seat.title]
    ]
    rows.sort(key=lambda row: row.knight or inf)
    return Table(number, rows, had_closing=state.over and state.setup.rules.shape)
