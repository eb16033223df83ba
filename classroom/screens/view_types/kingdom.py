"""What a class has built over the term."""

from typing import TypedDict


class Building(TypedDict):
    chapter: str
    name: str
    choice: int | None
    stones: int
    flags: int  # These three are from 0 to 3.
    flowers: int
    lights: int


class KingdomSpot(TypedDict):
    chapter: str
    x: int
    y: int
    scale: float
    is_on_water: bool


class Rank(TypedDict):
    number: int  # From 0.
    name: str


class Kingdom(TypedDict):
    buildings: list[Building]  # In the order of the chapters. Today's is among them once it is earned.
    spots: list[KingdomSpot]  # Every chapter's, from the back to the front.
    today: str
    next: str | None  # The chapter after today's. None if all the others are built.
    rank: Rank
