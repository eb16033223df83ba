"""The dashboard's view."""

from typing import Annotated, Literal, TypedDict, get_args

from classroom.commands.registry import PAWN_ORDERS
from classroom.screens.view_types.screens import View
from classroom.screens.view_types.tables import Badge
from classroom.screens.view_types.valley import Bag
from game import phases

PhaseKind = Annotated[str, tuple(phase.kind for phase in get_args(phases.Phase))]
PawnOrder = Annotated[str, tuple(PAWN_ORDERS)]
Link = Literal["online", "offline", "awaited", "practice", "whiteboard"]
Need = Literal["claim", "offline", "awaited", "stuck", "missing", "passing", "alone"]
LedIn = Literal["story", "vote", "exercise"]


class NamedExercise(TypedDict):
    id: str
    name: str


class Activity(TypedDict):
    kind: PhaseKind
    exercise: NamedExercise | None


class Effort(TypedDict):
    confirmed: int
    passed: int
    seconds: float


class Progress(TypedDict):
    at: str
    has: Bag
    phase: Activity
    effort: Effort
    is_knight: bool
    is_over: bool


class Tile(Badge):
    link: Link
    need: Need | None
    orders: list[PawnOrder]  # The orders that are open for this pawn.
    play: Progress | None


class Child(TypedDict):
    id: int
    name: str
    pawn: int | None
    is_absent: bool
    url: str  # Of the page for their name and settings.
    step_url: str | None  # Of their step on that page, if setting it would change their riddles.


class Links(TypedDict):
    board: str
    control: str


class DashboardView(View):
    code: str
    address: str
    has_teams: bool
    led_in: LedIn | None  # What the whole room attends to on the classroom screen.
    bell: float | None
    links: Links
    exercises: list[NamedExercise]  # Those that can still be switched off.
    pawns: list[Tile]
    removed: list[Tile]  # Those that could be let back.
    children: list[Child]  # The register: the class's list, and whoever else has joined.
    last_seekers: list[int]  # The ids of the pawns whose benching would begin the closing.
