"""The question that a pawn is asked, with its answers."""

from typing import TypedDict

from classroom.screens.view_types.events import GameEvent
from classroom.screens.view_types.phases import Phase
from classroom.screens.view_types.valley import Bag
from game.actions import ActionJson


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
    past_guest: list[str] | None  # Of the routes that meet the guest, the one that ends nearest to the goal.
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
