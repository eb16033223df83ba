"""The type of every view. A field reaches a browser only by being listed here.

After a change, run scripts/view_types.py, which writes the same types for JavaScript.
"""

from typing import Annotated, Literal, TypedDict, get_args

from classroom.commands.registry import PAWN_ORDERS, SESSION_ORDERS
from classroom.models import Status
from game import phases
from game.actions import ActionJson
from game.chapters import Season
from game.events import Reason
from game.exercises import Use
from game.riddles.pictures import Picture
from game.riddles.topic import Speech

# Strings from a set that is defined elsewhere. JavaScript gets each as a union of those strings.
PhaseKind = Annotated[str, tuple(phase.kind for phase in get_args(phases.Phase))]
SessionOrder = Annotated[str, tuple(SESSION_ORDERS)]
PawnOrder = Annotated[str, tuple(PAWN_ORDERS)]
SessionStatus = Annotated[str, tuple(Status.values)]

Bag = dict[str, int]


# The board


class GiftFace(TypedDict):
    kind: Literal["gift"]
    reward: str
    count: int


class TaskFace(TypedDict):
    kind: Literal["task"]
    reward: str
    name: str
    movement: str


class DealFace(TypedDict):
    kind: Literal["deal"]
    reward: str
    price: str


class SaleFace(TypedDict):
    kind: Literal["sale"]
    reward: str


Face = GiftFace | TaskFace | DealFace | SaleFace


class Smithy(TypedDict):
    price: Bag
    wares: list[str]


class Vote(TypedDict):
    question: str
    options: list[str]  # The room takes the pose that goes with an option's place in the list.


class Chapter(TypedDict):
    key: str
    number: int
    title: str
    season: Season
    land: list[str]
    guest: str
    building: str
    story: list[str]
    finale: str
    found: str | None
    vote: Vote


class Valley(TypedDict):
    rows: list[str]
    legend: dict[str, str]  # The spot that each letter in `rows` stands for.
    dice: dict[str, list[Face]]
    smithy: Smithy
    chapter: Chapter | None


class Illustration(TypedDict):
    picture: Picture | None
    words: str
    speech: Speech | None


class Riddle(TypedDict):
    question: Illustration
    choices: list[Illustration]
    is_for_room: bool  # Everyone answers, by taking the pose that goes with a choice's place in the list.


class Solved(TypedDict):
    solution: Illustration
    pose: int | None  # That of the right choice, if the room was asked.
    chant: list[Illustration]  # One round. An exercise's repeats are a whole number of them.


class Exercise(TypedDict):
    name: str
    use: Use
    standing: str
    seated: str
    quiet: bool
    movements: list[str]
    repeats: int
    starts: float
    ends: float
    solved: Solved | None  # The riddle before it.


class Offer(TypedDict):
    to: int
    give: Bag
    take: Bag


# Phases


class PlainPhase(TypedDict):
    kind: Literal["waiting", "rolling", "visiting", "choosing", "buying", "trading", "benched"]


class MovingPhase(TypedDict):
    kind: Literal["moving"]
    dice: list[int]


class RiddlingPhase(TypedDict):
    kind: Literal["riddling"]
    riddle: Riddle
    keeper: str  # Who asks: a place's keeper by the place's key, or the herald.
    struck_out: list[int]
    hint: Illustration | None


class ExercisingPhase(TypedDict):
    kind: Literal["exercising"]
    exercise: Exercise
    reward: str | None


class PayingPhase(TypedDict):
    kind: Literal["paying"]
    price: str
    reward: str


class SellingPhase(TypedDict):
    kind: Literal["selling"]
    reward: str


class OfferingPhase(TypedDict):
    kind: Literal["offering"]
    offer: Offer


class AnsweringPhase(TypedDict):
    kind: Literal["answering"]
    trader: int
    offer: Offer


class GivingPhase(TypedDict):
    kind: Literal["giving"]
    takers: list[int]


class RestingPhase(TypedDict):
    kind: Literal["resting"]
    until: float | None


Phase = (
    PlainPhase
    | MovingPhase
    | RiddlingPhase
    | ExercisingPhase
    | PayingPhase
    | SellingPhase
    | OfferingPhase
    | AnsweringPhase
    | GivingPhase
    | RestingPhase
)


# Events


class EventBase(TypedDict):
    table: int
    pawn: int


class PlainEvent(EventBase):
    kind: Literal[
        "blocked", "confirmed", "counted", "knighted", "met_guest", "passed", "road_opened", "skipped"
    ]


class RolledEvent(EventBase):
    kind: Literal["rolled"]
    dice: list[int]
    place: str | None


class MovedEvent(EventBase):
    kind: Literal["moved"]
    path: list[str]


class Score(TypedDict):
    dice: list[int]
    bonuses: Bag
    total: int


class DuelledEvent(EventBase):
    kind: Literal["duelled"]
    defender: int
    attack: Score
    defence: Score
    loser: int


class ExchangedEvent(EventBase):
    kind: Literal["exchanged"]
    spent: Bag
    gained: Bag


class LeftEmptyHandedEvent(EventBase):
    kind: Literal["left_empty_handed", "brought_stone"]  # In a chapter, such a visit brings a stone.
    reason: Reason
    items: list[str]


class FoundEvent(EventBase):
    kind: Literal["found"]
    square: str


class AnsweredEvent(EventBase):
    kind: Literal["answered"]
    offer: Offer
    accepted: bool


class LiftGivenEvent(EventBase):
    kind: Literal["lift_given"]
    taker: int
    was_picked: bool


GameEvent = (
    PlainEvent
    | RolledEvent
    | MovedEvent
    | DuelledEvent
    | ExchangedEvent
    | LeftEmptyHandedEvent
    | FoundEvent
    | AnsweredEvent
    | LiftGivenEvent
)


# A table


class Badge(TypedDict):
    id: int
    name: str
    animal: str
    shape: int
    table: int
    members: list[str]


class Pawn(Badge):
    at: str
    is_knight: bool
    is_benched: bool
    is_removed: bool
    has: Bag | None


class Stage(TypedDict):
    kind: Literal["story", "playing", "fanfare", "posing", "voting", "leading", "ceremony"]
    exercise: Exercise | None  # What the whole room is doing.
    riddle: Riddle | None  # The herald's, while the room poses.
    starts: float | None  # Of the story or the vote.
    ends: float | None


class Castle(TypedDict):
    laid: int
    stones: int  # The goal. `laid` is a true count, and may end above it or below.
    choice: int | None  # The option that won the vote.


class Twist(TypedDict):
    finds: list[str]  # The squares where they lie now.
    found: int  # How many the table has gathered.
    wanderer: str | None
    barred: list[str]  # Empty once the road is open.
    opens_at: int  # In stones.


class Honour(TypedDict):
    kind: str
    place: str | None  # If there is one, its picture is shown in place of `sign`.
    sign: str
    words: str
    has_won: bool  # The first knight of a printed game.
    winning_cards: list[str]  # What completed the kit, in a printed game.


class Table(TypedDict):
    number: int
    in_turns: bool
    joining_in: bool
    has_shape: bool
    has_one_kit: bool  # All its pawns hold the same things, and become knights together.
    turn: int | None
    stage: Stage
    bell: float | None
    bell_is_near: bool
    castle: Castle
    twist: Twist | None
    pawns: list[Pawn]
    honours: list[Honour | None] | None  # By pawn, once the game is over.


# A prompt


class Move(TypedDict):
    path: list[str]
    duels: list[int]
    finds: list[str]  # The squares of those that it takes.
    meets_guest: bool


class Routes(TypedDict):
    moves: list[Move]
    heading: dict[str, str]  # For each place, where the route that gets nearest to it ends.


class Partner(TypedDict):
    pawn: int
    give: Bag
    take: Bag


class Prompt(Routes):
    id: str
    pawn: int
    phase: Phase
    has: Bag
    held: list[str]  # The rewards that the pawn has no more use for.
    is_shared: bool  # Several players take turns at this screen.
    story: list[GameEvent]  # What happened last: to this pawn or, on a shared screen, to anyone.
    legal: list[ActionJson]  # Every legal action but the moves.
    partners: list[Partner]
    advised: ActionJson | None  # The answer that the bots would give.
    goal: str | None  # The place that an advised move heads for.
    marks: dict[str, str]  # The places that are worth a visit, each with the best thing to be had there.
    sources: dict[str, list[str]]  # The places where each card is to be had.
    finds: list[str]  # The squares of those that the pawn can still take.
    go: str | None  # The team's member whose turn it is to tap.


# The kingdom


class Building(TypedDict):
    chapter: str
    name: str
    choice: int | None
    stones: int
    flags: int  # These three are from 0 to 3.
    flowers: int
    lights: int


class Rank(TypedDict):
    number: int  # From 0.
    name: str


class Kingdom(TypedDict):
    buildings: list[Building]  # In the order of the chapters. Today's is among them once it is earned.
    today: str
    next: str | None  # The chapter after today's. None if all the others are built.
    rank: Rank


# The screens


class Clock(TypedDict):
    now: float
    running: bool


class View(TypedDict):
    version: int
    status: SessionStatus
    preset: str
    is_muted: bool
    is_quiet: bool  # A quiet room has no jumping, and no music.
    clock: Clock
    orders: list[SessionOrder]  # The orders that are open. Only a teacher's screen has any.
    vote_options: list[str]  # Their names, while the order `vote` is open.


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


Link = Literal["online", "offline", "awaited", "practice", "whiteboard"]
Need = Literal["claim", "offline", "stuck", "missing", "passing", "alone"]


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
    is_led: bool  # Whether the whole room attends to the classroom screen.
    bell: float | None
    links: Links
    exercises: list[NamedExercise]  # Those that can still be switched off.
    pawns: list[Tile]
    removed: list[Tile]  # Those that could be let back.
    children: list[Child]  # The register: the class's list, and whoever else has joined.
    last_seekers: list[int]  # The ids of the pawns whose benching would begin the closing.
