"""What has just happened."""

from typing import Literal, TypedDict

from classroom.screens.view_types.phases import Offer
from classroom.screens.view_types.valley import Bag
from game.events import Reason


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
