"""The board, its places' dice and its chapter."""

from typing import Literal, TypedDict

from game.chapters import Season

Bag = dict[str, int]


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
