"""The view of one table's game, as anyone in the room may see it."""

from collections.abc import Sequence
from typing import assert_never

from django.utils.translation import get_language, gettext

from classroom import avatars, labels
from classroom.models import Status
from classroom.screens import ceremony, riddles
from classroom.screens import view_types as view
from classroom.store.memo import Memo
from classroom.store.snapshot import GameSnapshot, Seat, SessionSnapshot
from game.exercises import Exercise
from game.lesson import quests
from game.lesson.ceremony import Honour, honours, winning_cards
from game.lesson.exercise_choice import for_child
from game.rules import Pace
from game.stages import Ceremony, Fanfare, Leading, Playing, Posing, Story, Voting
from game.state import State


def badge(snapshot: SessionSnapshot, seat: Seat) -> view.Badge:
    """Return a pawn's name and shield."""
    return _badges(snapshot)[seat.pk]


def _badges(snapshot: SessionSnapshot) -> dict[int, view.Badge]:
    return snapshot.seating_memo.once(
        ("badges", get_language()), lambda: {s.pk: _badge(s) for s in snapshot.seats}
    )


def _badge(seat: Seat) -> view.Badge:
    return {
        "id": seat.pk,
        "name": seat.title,
        "animal": avatars.animal(seat.shield),
        "shape": avatars.shape(seat.shield),
        "table": seat.table,
        "members": list(seat.members),
    }


def exercise(entry: Exercise, ends: float, *, quiet: bool) -> view.Exercise:
    """Return an exercise in the active language, timed so that its count stops at `ends`."""
    standing = entry.quiet if quiet else entry.standing
    return {
        "name": gettext(entry.name),
        "use": entry.use,
        "standing": gettext(standing),
        "seated": gettext(standing if entry.seated == entry.standing else entry.seated),
        "quiet": quiet,
        "movements": list(entry.movements),
        "repeats": entry.repeats,
        "starts": ends - entry.seconds,
        "ends": ends,
        "solved": None,
    }


def table(
    snapshot: SessionSnapshot, game: GameSnapshot, left_out: frozenset[str] = frozenset()
) -> view.Table:
    """Return a table, cached for each language. The group's exercise is replaced if it is left out."""
    shared = snapshot.memo.once((game.table, get_language()), lambda: _table(snapshot, game))
    if not left_out:
        return shared
    return {**shared, "stage": _stage(snapshot, game.state, left_out)}


def _table(snapshot: SessionSnapshot, game: GameSnapshot) -> view.Table:
    state, seats = game.state, snapshot.seats_at(game.table)
    is_done = state.over or snapshot.status == Status.ENDED
    return {
        "number": game.table,
        "in_turns": state.setup.rules.pace is Pace.IN_TURNS,
        "joining_in": state.setup.rules.joining_in,
        "has_shape": state.setup.rules.shape,
        "has_one_kit": state.setup.rules.one_kit,
        "turn": state.turn,
        "stage": _stage(snapshot, state, frozenset()),
        "bell": state.bell,
        "bell_is_near": state.bell_is_near,
        "castle": {"laid": state.stones, "stones": state.castle, "choice": state.choice},
        "twist": _twist(state),
        "pawns": _pawns(snapshot, state, seats),
        "honours": _honours(state, seats) if is_done else None,
        "ceremony": ceremony.timetable(snapshot) if is_done and state.setup.rules.shape else None,
    }


def _twist(state: State) -> view.Twist | None:
    rules = state.setup.rules
    if not (rules.finds or rules.wanderer or rules.barred):
        return None
    return {
        "finds": list(state.finds),
        "found": state.found,
        "wanderer": state.wanderer,
        "barred": list(state.barred),
        "opens_at": state.road_opens_at if rules.barred else 0,
    }


def _stage(snapshot: SessionSnapshot, state: State, left_out: frozenset[str]) -> view.Stage:
    bare: view.Stage = {"kind": "playing", "exercise": None, "riddle": None, "starts": None, "ends": None}
    illustrator = riddles.illustrator(snapshot, state)
    match stage := state.stage:
        case Playing():
            return bare
        case Fanfare():
            return {**bare, "kind": "fanfare"}
        case Posing(call=call):
            assert illustrator
            assert call.riddle
            return {
                **bare,
                "kind": "posing",
                "riddle": riddles.asked(illustrator, call.riddle, for_room=True),
            }
        case Leading(key, ends=ends, riddle=solved):
            led = exercise(for_child(state.setup, key, left_out), ends, quiet=snapshot.session.quiet)
            if solved and illustrator:
                led = riddles.chanted(led, riddles.solved(illustrator, solved, was_for_room=True))
            return {**bare, "kind": "leading", "exercise": led}
        case Story(starts, ends):
            return {**bare, "kind": "story", "starts": starts, "ends": ends}
        case Voting(starts, ends):
            return {**bare, "kind": "voting", "starts": starts, "ends": ends}
        case Ceremony():
            return {**bare, "kind": "ceremony"}
        case _:
            assert_never(stage)


def _honours(state: State, seats: Sequence[Seat]) -> list[view.Honour | None]:
    return [
        None if seat.is_removed else _honour(state, pawn, honour)
        for pawn, (seat, honour) in enumerate(zip(seats, honours(state), strict=False))
    ]


def _honour(state: State, pawn: int, honour: Honour) -> view.Honour:
    praise, is_a_race = labels.praise_for(honour), not state.setup.rules.shape
    return {
        "kind": honour.kind.value,
        "place": honour.place,
        "sign": praise.sign,
        "words": praise.deed,
        "has_won": is_a_race and state.knights[:1] == (pawn,),
        "winning_cards": winning_cards(state, pawn) if is_a_race else [],
    }


def _pawns(snapshot: SessionSnapshot, state: State, seats: Sequence[Seat]) -> list[view.Pawn]:
    shows_kit = state.setup.rules.pace is Pace.IN_TURNS  # A whole class's kits would be a ranking.
    badges, drawn = _badges(snapshot), snapshot.seating_memo.once(("pawns", get_language()), Memo)
    return [
        drawn.latest(
            seat.pk,
            _pawn,
            badges[seat.pk],
            seat,
            quests.whereabouts(state, index),
            pawn.knighted_at is not None,
            pawn.is_benched,
            dict(pawn.has) if shows_kit else None,
        )
        for index, (seat, pawn) in enumerate(zip(seats, state.pawns, strict=False))
    ]


def _pawn(
    badge: view.Badge, seat: Seat, at: str, is_knight: bool, is_benched: bool, has: view.Bag | None
) -> view.Pawn:
    if seat.is_removed:  # Only the teacher still sees its names.
        badge = {**badge, "name": avatars.title(seat.shield), "members": []}
    return {
        **badge,
        "is_removed": seat.is_removed,
        "at": at,
        "is_knight": is_knight,
        "is_benched": is_benched,
        "has": has,
    }
