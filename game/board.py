"""The valley: its squares, its places and the ways between them.

A *spot* is anywhere a pawn can stand: a path square named "x,y", Start, or a whole place.
"""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.errors import MalformedError

START = "start"
CASTLE = "castle"
INN = "inn"
FORGE = "forge"
GOLD_MINE = "gold_mine"
COAL_MINE = "coal_mine"
VILLAGE = "village"
MARKET = "market"

PLACE_LETTERS = {"C": CASTLE, "I": INN, "F": FORGE, "G": GOLD_MINE, "K": COAL_MINE, "V": VILLAGE, "M": MARKET}
PLACES = tuple(PLACE_LETTERS.values())
LEGEND = {"S": START, **PLACE_LETTERS}  # "#" is a path square, and "." is grass.

Route = tuple[str, ...]


def is_square(spot: str) -> bool:
    """Return whether a spot is a path square, which holds one pawn. Start and the places hold any number."""
    return "," in spot


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        if strange := set("".join(self.rows)) - {*LEGEND, "#", "."}:
            raise MalformedError(f"the board has an unknown cell: {min(strange)!r}")

    @cached_property
    def cells(self) -> Mapping[tuple[int, int], str]:
        """The spot that each cell belongs to. Grass is left out."""
        return {
            (x, y): LEGEND.get(letter, f"{x},{y}")
            for y, row in enumerate(self.rows)
            for x, letter in enumerate(row)
            if letter != "."
        }

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        joined: dict[str, set[str]] = {spot: set() for spot in self.cells.values()}
        for (x, y), spot in self.cells.items():
            for beside in ((x + 1, y), (x, y + 1)):
                other = self.cells.get(beside, spot)
                if other != spot:
                    joined[spot].add(other)
                    joined[other].add(spot)
        return {spot: tuple(sorted(others)) for spot, others in joined.items()}

    @cached_property
    def places(self) -> tuple[str, ...]:
        return tuple(place for place in PLACES if place in self.neighbours)

    @cached_property
    def squares(self) -> tuple[str, ...]:
        return tuple(filter(is_square, self.neighbours))

    def without(self, squares: Collection[str]) -> "Board":
        """Return this board with grass in place of some squares."""
        return Board(
            tuple(
                "".join("." if f"{x},{y}" in squares else letter for x, letter in enumerate(row))
                for y, row in enumerate(self.rows)
            )
        )


@lru_cache(maxsize=4096)
def routes(board: Board, origin: str, steps: int) -> tuple[Route, ...]:
    """Return every way to go `steps` from `origin` on an empty board, or fewer into a place."""

    def walk(trodden: Route) -> Iterator[Route]:
        for spot in board.neighbours.get(trodden[-1], ()):
            if spot in trodden:
                continue
            if spot in PLACES or len(trodden) == steps:
                yield (*trodden[1:], spot)
            else:
                yield from walk((*trodden, spot))

    return tuple(walk((origin,)))


@lru_cache(maxsize=256)
def distances(board: Board, goal: str) -> Mapping[str, int]:
    """Return the fewest steps to `goal` from each spot that can reach it."""
    steps = {goal: 0}
    frontier = deque([goal])
    while frontier:
        spot = frontier.popleft()
        for other in board.neighbours[spot]:
            if other not in steps:
                steps[other] = steps[spot] + 1
                frontier.append(other)
    return steps


def shortest_way(board: Board, origin: str, goal: str) -> Route:
    """Return the spots after `origin` on a shortest way to `goal`, or just `goal` if there is no way."""
    steps, way = distances(board, goal), [origin]
    while steps.get(way[-1], 0) > 1:
        way.append(min(board.neighbours[way[-1]], key=steps.__getitem__))
    return (*way[1:], goal)


VALLEY = Board(
    (
        "GGG...CCC...KKK",
        "GGG###CCC###KKK",
        ".#..#..#..#..#.",
        ".#..#######..#.",
        "MMM.#..#..#.FFF",
        "MMM####S####FFF",
        ".#..#..#..#..#.",
        ".#..#######..#.",
        "III.#.....#.VVV",
        "III##.....##VVV",
    )
)
