"""What a pawn is doing, with the riddles, exercises and offers that this takes."""

from typing import Literal, TypedDict

from classroom.screens.view_types.valley import Bag
from game.exercises import Use
from game.riddles.pictures import Picture
from game.riddles.topic import Speech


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
