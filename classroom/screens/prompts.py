"""The question before one pawn, with all that a screen needs to ask it without knowing the rules."""

from functools import lru_cache

from classroom.commands.playing import prompt_id
from classroom.models import Pawn
from classroom.realtime.messages import Json
from classroom.screens import tables
from game import advice, storage
from game.actions import Verb, write_action
from game.board import Board, Route
from game.items import KIT, Bag
from game.legal import legal_actions
from game.phases import Answering, Exercising, Rolling, Trading
from game.printed.moving import in_the_way
from game.state import State


def awaited(state: State, seats: list[Pawn]) -> Pawn | None:
    """In a game in turns, the pawn that the others are waiting for."""
    if state.turn is None:
        return None
    answering = (index for index, pawn in enumerate(state.pawns) if isinstance(pawn.phase, Answering))
    index = next(answering, state.turn)
    return next((seat for seat in seats if seat.index == index), None)


def phase(state: State, seat: Pawn) -> Json:
    assert seat.index is not None
    asked = state.pawns[seat.index].phase
    shown: Json = storage.dump(asked)
    if isinstance(asked, Exercising):
        entry = state.setup.exercises[asked.exercise]
        shown["exercise"] = tables.exercise(entry, asked.count_ends, quiet=seat.session.quiet)
    return shown


def prompt(state: State, seat: Pawn, *, is_shared: bool) -> Json:
    """On a shared screen, the last turn's outcome stays up until the next player rolls."""
    assert seat.index is not None
    pawn, legal = state.pawns[seat.index], legal_actions(state, seat.index)
    teller = _last_to_play(state, seat.index) if is_shared and isinstance(pawn.phase, Rolling) else seat.index
    routes = tuple(action.path for action in legal if action.path)
    members = seat.names if seat.session.has_teams else []
    return {
        "id": prompt_id(seat, state),
        "pawn": seat.index,
        "phase": phase(state, seat),
        "has": dict(pawn.has),
        "story": {"pawn": teller, "events": storage.dump(state.pawns[teller].story)},
        "legal": [write_action(action) for action in legal if action.do is not Verb.MOVE],
        **_moves(state.setup.board, routes, tuple(in_the_way(state, seat.index).items())),
        "partners": _partners(state, seat.index) if isinstance(pawn.phase, Trading) else [],
        "marks": list(advice.prospects(state.setup, pawn.has)) if pawn.is_seeking else [],
        "sources": {card: advice.sources(state.setup, card) for card in KIT},
        "go": members[(pawn.turns - 1) % len(members)] if members else None,
    }


def _last_to_play(state: State, pawn: int) -> int:
    earlier = [(pawn - back) % len(state.pawns) for back in range(1, len(state.pawns))]
    return max(earlier, key=lambda other: state.pawns[other].asked_at, default=pawn)


@lru_cache(maxsize=1024)
def _moves(board: Board, legal: tuple[Route, ...], pawns_met: tuple[tuple[str, int], ...]) -> Json:
    """Routes to one spot differ only in their duels, so the shortest of each kind stands for the rest."""
    defenders = dict(pawns_met)
    distinct: dict[tuple[str, tuple[int, ...]], Route] = {}
    for route in sorted(legal, key=len):
        distinct.setdefault((route[-1], tuple(defenders[spot] for spot in route if spot in defenders)), route)
    routes = list(distinct.values())
    return {
        "moves": [{"path": list(route), "duels": list(duels)} for (_, duels), route in distinct.items()],
        "heading": {
            place: advice.nearest_route(board, routes, place)[-1] for place in board.places if routes
        },
    }


def _partners(state: State, trader: int) -> list[Json]:
    def could_pass(giver: Bag, taker: Bag) -> dict[str, int]:
        return {item: count for item, count in giver.items() if taker.has_room_for(item)}

    own = state.pawns[trader].has
    return [
        {"pawn": other, "give": could_pass(own, has), "take": could_pass(has, own)}
        for other in state.others_seeking(trader)
        for has in [state.pawns[other].has]
    ]
