"""The whole views of the tablet and the classroom screen, and what all views share."""

from typing import Annotated, TypedDict

from classroom.commands.registry import SESSION_ORDERS
from classroom.models import Status
from classroom.screens.view_types.events import GameEvent
from classroom.screens.view_types.kingdom import Kingdom
from classroom.screens.view_types.phases import Phase
from classroom.screens.view_types.prompts import Prompt
from classroom.screens.view_types.tables import Badge, Table
from classroom.screens.view_types.valley import Valley

SessionOrder = Annotated[str, tuple(SESSION_ORDERS)]
SessionStatus = Annotated[str, tuple(Status.values)]


class Clock(TypedDict):
    now: float
    running: bool
    since_end: float | None  # In seconds, once the session has ended.


class View(TypedDict):
    version: int
    status: SessionStatus
    preset: str
    is_muted: bool
    is_quiet: bool  # A quiet room has no jumping, and no music.
    clock: Clock
    orders: list[SessionOrder]  # The orders that are open. Only a teacher's screen has any.
    vote_options: list[str]  # Their names, while the order `vote` or `correct_vote` is open.
    vote_winner: int | None  # The option that stands, while `correct_vote` is open.


class Animal(TypedDict):
    animal: str
    name: str
    shape: int | None  # None if all its shields are taken.


class Awaited(TypedDict):
    pawn: int
    phase: Phase


class Settings(TypedDict):
    language: str
    calm: bool
    reads_aloud: bool
    one_switch: bool
    seated_first: bool


class Claim(TypedDict):
    seat: Badge
    is_asking: bool  # The teacher has yet to agree.
    may_be_namesake: bool  # The name was typed, so it could be another child's too.


class TabletBase(View):
    settings: Settings
    claim: Claim | None  # The seat that this tablet's child says is theirs.
    join_url: str | None  # Where to go, for a tablet that has lost its seat and is claiming none.
    has_control: bool
    seats: list[Badge]
    free_seats: list[Badge]
    may_add_player: bool
    names_to_add: list[str]  # The listed children with no seat, who could share this tablet.
    badges: list[str]  # The chapters that this tablet's own child has played.
    kingdom: Kingdom | None  # Only on the whiteboard.


class TabletLobbyView(TabletBase):
    animals: list[Animal]


class TabletGameView(TabletBase):
    valley: Valley
    table: Table
    prompt: Prompt
    awaited: Awaited | None
    events: list[GameEvent]


TabletView = TabletLobbyView | TabletGameView


class ProjectorTable(Table):
    prompt: Prompt | None


class ProjectorView(View):
    code: str
    address: str
    link: str | None  # The screen's own link. Only the teacher's screen is told it.
    is_stopped: bool  # It ended with Stop for today.
    is_gathering: bool  # A continued game waits for its children.
    waiting: list[Badge]
    valley: Valley | None
    kingdom: Kingdom | None  # With a chapter: in the lobby, and once ended.
    tables: list[ProjectorTable]
    events: list[GameEvent]
