"""The views of events, which drive the animation and explain outcomes."""

from bisect import bisect_right
from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import assert_never

from classroom.screens import view_types as view
from classroom.store.snapshot import SessionSnapshot
from game import events
from game.actions import Offer


def since(
    snapshot: SessionSnapshot,
    version: int | None,
    tables: Iterable[int],
    pawns: Collection[int | None] | None = None,
) -> list[view.GameEvent]:
    """List these tables' public events after a version, for all pawns or only for the given indexes.

    A game that is over gives none, since its closing would show who lacked which cards.
    """
    if version is None:
        return []
    running = [table for table in tables if not snapshot.games[table].state.over]
    return [
        shown
        for entry in snapshot.recent[bisect_right(snapshot.recent, version, key=attrgetter("number")) :]
        if entry.table in running
        for each in entry.events
        if (pawns is None or getattr(each, "pawn", None) in pawns) and (shown := event(each, entry.table))
    ]


def event(event: events.Event, table: int) -> view.GameEvent | None:  # noqa: C901 - one flat case for each
    """Return an event's public fields, or None for an event that no screen shows."""
    match event:
        case events.Rolled(pawn, dice, place):
            return {"kind": "rolled", "table": table, "pawn": pawn, "dice": list(dice), "place": place}
        case events.Moved(pawn, path):
            return {"kind": "moved", "table": table, "pawn": pawn, "path": list(path)}
        case events.Exchanged(pawn, spent, gained):
            return {
                "kind": "exchanged",
                "table": table,
                "pawn": pawn,
                "spent": dict(spent),
                "gained": dict(gained),
            }
        case events.LeftEmptyHanded(pawn, reason, items) | events.BroughtStone(pawn, reason, items):
            return {
                "kind": "brought_stone" if isinstance(event, events.BroughtStone) else "left_empty_handed",
                "table": table,
                "pawn": pawn,
                "reason": reason,
                "items": list(items),
            }
        case events.Found(pawn, square):
            return {"kind": "found", "table": table, "pawn": pawn, "square": square}
        case events.MetGuest(pawn):
            return {"kind": "met_guest", "table": table, "pawn": pawn}
        case events.RoadOpened(pawn):
            return {"kind": "road_opened", "table": table, "pawn": pawn}
        case events.Confirmed(pawn):
            return {"kind": "confirmed", "table": table, "pawn": pawn}
        case events.Counted(pawn):
            return {"kind": "counted", "table": table, "pawn": pawn}
        case events.Passed(pawn):
            return {"kind": "passed", "table": table, "pawn": pawn}
        case events.Blocked(pawn):
            return {"kind": "blocked", "table": table, "pawn": pawn}
        case events.Knighted(pawn):
            return {"kind": "knighted", "table": table, "pawn": pawn}
        case events.Skipped(pawn):
            return {"kind": "skipped", "table": table, "pawn": pawn}
        case events.LiftGiven(pawn, taker, was_picked):
            return {
                "kind": "lift_given",
                "table": table,
                "pawn": pawn,
                "taker": taker,
                "was_picked": was_picked,
            }
        case events.Answered(pawn, terms, accepted):
            return {
                "kind": "answered",
                "table": table,
                "pawn": pawn,
                "offer": offer(terms),
                "accepted": accepted,
            }
        case events.Duelled(pawn, defender, attack, defence, loser):
            return {
                "kind": "duelled",
                "table": table,
                "pawn": pawn,
                "defender": defender,
                "attack": _score(attack),
                "defence": _score(defence),
                "loser": loser,
            }
        case (
            events.Chose()
            | events.RiddleAnswered()
            | events.RiddleAsked()
            | events.RiddleReopened()
            | events.GuestMoved()
            | events.Voted()
            | events.Rode()
            | events.QuestBegan()
            | events.Admitted()
            | events.SentToBench()
            | events.BroughtBack()
            | events.StageChanged()
            | events.BellNeared()
            | events.BellMoved()
        ):
            return None
        case _:
            assert_never(event)


def offer(offer: Offer) -> view.Offer:
    return {"to": offer.to, "give": dict(offer.give), "take": dict(offer.take)}


def _score(score: events.Score) -> view.Score:
    return {"dice": list(score.dice), "bonuses": dict(score.bonuses), "total": score.total}
