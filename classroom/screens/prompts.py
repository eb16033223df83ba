"""The view of one pawn's open question, with all that a screen needs to ask it without knowing the rules."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from classroom.commands.playing import prompt_id
from classroom.screens import events, personal, riddles, tables
from classroom.screens import view_types as view
from classroom.store.snapshot import Seat, SessionSnapshot
from game import advice, phases
from game.actions import Verb, write_action
from game.board import Board, Route
from game.items import KIT, Bag
from game.legal import legal_actions
from game.lesson.exercise_choice import for_child
from game.lesson.riddling import is_for_room
from game.printed.moving import in_the_way
from game.state import State


def awaited(state: State, seats: Sequence[Seat]) -> Seat | None:
    """Return the pawn that the others are waiting for, in a game in turns."""
    if state.turn is None:
        return None
    answering = (index for index, pawn in enumerate(state.pawns) if isinstance(pawn.phase, phases.Answering))
    index = next(answering, state.turn)
    return next((seat for seat in seats if seat.index == index), None)


def phase(snapshot: SessionSnapshot, seat: Seat, left_out: frozenset[str] = frozenset()) -> view.Phase:  # noqa: C901 - one flat case for each phase
    """Return the public fields of a pawn's phase. Each is named here, so that a secret one is never sent.

    `left_out` has the exercises that the onlookers, who join in, leave out.
    """
    assert seat.index is not None
    state = snapshot.games[seat.table].state
    match asked := state.pawns[seat.index].phase:
        case phases.Rolling():
            return {"kind": "rolling"}
        case phases.Moving(dice):
            return {"kind": "moving", "dice": list(dice)}
        case phases.Riddling():
            return riddles.phase(snapshot, state, state.pawns[seat.index], asked)
        case phases.Exercising(key, reward, count_ends, riddle=solved):
            entry = for_child(state.setup, key, left_out | personal.left_out(seat.children))
            exercise = tables.exercise(entry, count_ends, quiet=snapshot.session.quiet)
            if solved and (illustrator := riddles.illustrator(snapshot, state)):
                exercise = riddles.chanted(
                    exercise, riddles.solved(illustrator, solved, was_for_room=is_for_room(state))
                )
            return {"kind": "exercising", "exercise": exercise, "reward": reward}
        case phases.Visiting():
            return {"kind": "visiting"}
        case phases.Choosing():
            return {"kind": "choosing"}
        case phases.Paying(price, reward):
            return {"kind": "paying", "price": price, "reward": reward}
        case phases.Selling(reward):
            return {"kind": "selling", "reward": reward}
        case phases.Buying():
            return {"kind": "buying"}
        case phases.Trading():
            return {"kind": "trading"}
        case phases.Offering(offer):
            return {"kind": "offering", "offer": events.offer(offer)}
        case phases.Answering(trader, offer):
            return {"kind": "answering", "trader": trader, "offer": events.offer(offer)}
        case phases.Giving(takers):
            return {"kind": "giving", "takers": list(takers)}
        case phases.Waiting():
            return {"kind": "waiting"}
        case phases.Resting(until):
            return {"kind": "resting", "until": until}
        case phases.Benched():
            return {"kind": "benched"}
        case _:
            assert_never(asked)


def prompt(
    snapshot: SessionSnapshot, seat: Seat, *, is_shared: bool, left_out: frozenset[str] = frozenset()
) -> view.Prompt:
    """Return a pawn's question. A shared screen tells the table's last action, whoever took it."""
    assert seat.index is not None
    state = snapshot.games[seat.table].state
    pawn, legal = state.pawns[seat.index], legal_actions(state, seat.index)
    told = state.latest if is_shared else pawn.story
    advised = advice.best_answer(state, seat.index, legal)
    routes = tuple(action.path for action in legal if action.path)
    finds = state.finds_for(seat.index) if pawn.is_seeking else ()
    guest = state.wanderer_for(seat.index)
    goal = advice.goal(state, seat.index) if routes else None
    return {
        "id": prompt_id(seat, state),
        "pawn": seat.index,
        "phase": phase(snapshot, seat, left_out),
        "has": dict(pawn.has),
        "held": advice.already_held(pawn.has),
        "is_shared": is_shared,
        "story": [shown for event in told if (shown := events.event(event, seat.table))],
        "legal": [write_action(action) for action in legal if action.do is not Verb.MOVE],
        **_routes(state.board, routes, tuple(in_the_way(state, seat.index).items()), finds, guest),
        "past_guest": _past_guest(state.board, routes, guest, goal, finds),
        "partners": _partners(state, seat.index) if isinstance(pawn.phase, phases.Trading) else [],
        "advised": write_action(advised) if advised else None,
        "goal": goal,
        "marks": dict(advice.best_finds(state.setup, pawn.has)) if pawn.is_seeking else {},
        "sources": snapshot.seating_memo.once(
            ("sources", seat.table), lambda: {card: list(advice.sources(state.setup, card)) for card in KIT}
        ),
        "finds": list(finds),
        "go": seat.members[pawn.go(len(seat.members))] if seat.members else None,
    }


@lru_cache(maxsize=1024)
def _routes(
    board: Board,
    legal: tuple[Route, ...],
    pawns_met: tuple[tuple[str, int], ...],
    finds: tuple[str, ...],
    guest: str | None,
) -> view.Routes:
    """List the moves on offer. Of routes that end alike and meet the same things, it keeps the shortest."""
    defenders = dict(pawns_met)
    distinct: dict[object, view.Move] = {}
    for route in sorted(legal, key=len):
        duels = [defenders[spot] for spot in route if spot in defenders]
        taken = [square for square in finds if square in route]
        move: view.Move = {"path": list(route), "duels": duels, "finds": taken, "meets_guest": guest in route}
        distinct.setdefault((route[-1], *duels, *taken, guest in route), move)
    return {
        "moves": list(distinct.values()),
        "heading": {
            place: advice.nearest_route(board, legal, place, finds)[-1] for place in board.places if legal
        },
    }


def _past_guest(
    board: Board, legal: Sequence[Route], guest: str | None, goal: str | None, finds: Sequence[str]
) -> list[str] | None:
    meeting = [route for route in legal if guest in route]
    if not meeting:
        return None
    return list(advice.nearest_route(board, meeting, goal, finds) if goal else meeting[0])


def _partners(state: State, trader: int) -> list[view.Partner]:
    def could_pass(giver: Bag, taker: Bag) -> dict[str, int]:
        return {item: count for item, count in giver.items() if taker.has_room_for(item)}

    own = state.pawns[trader].has
    return [
        {"pawn": other, "give": could_pass(own, has), "take": could_pass(has, own)}
        for other in state.others_seeking(trader)
        for has in [state.pawns[other].has]
    ]
