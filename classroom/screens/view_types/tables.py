"""One game, as every screen sees it."""

from typing import Literal, TypedDict

from classroom.screens.view_types.phases import Exercise, Riddle
from classroom.screens.view_types.valley import Bag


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


class Ceremony(TypedDict):
    starts: float  # In seconds since the session's end.
    finale: int  # The seconds that each part takes.
    oath: int
    names: int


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
    ceremony: Ceremony | None  # Once a lesson is over. A printed game has none.
