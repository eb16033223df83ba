"""Store the results and castles of the lessons that have ended already.

It reads the JSON of format 1 as it is, and has its own copy of the ceremony's rules, so that it gives the same
results whatever later releases change. A game that cannot be read gets none.
"""

from collections import Counter
from contextlib import suppress
from typing import Any

from django.db import DataError, IntegrityError, migrations, transaction

KIT = ("armour", "sword", "horse", "squire", "training", "crest", "mission")
UNREADABLE = (ArithmeticError, AttributeError, DataError, IntegrityError, LookupError, TypeError, ValueError)

Honour = tuple[str, int, str]  # The deed, its count and its place.


def fill_in(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    games, results, castles = (
        apps.get_model("classroom", name).objects.using(database) for name in ("Game", "Result", "Castle")
    )
    for pk in list(games.filter(session__status="ended").values_list("pk", flat=True)):
        with suppress(*UNREADABLE), transaction.atomic(using=database):
            game = games.select_related("session").get(pk=pk)
            state = game.stored_state
            if state["format"] == 1:
                results.bulk_create(results.model(**fields) for fields in _results(game))
                if 0 < state["castle"] <= state["stones"]:
                    castles.create(session=game.session, stones=state["stones"])


def _results(game: Any) -> list[dict[str, Any]]:
    state, results = game.stored_state, []
    crowns_all = game.stored_setup["rules"]["shape"]
    honours = _honours(state["pawns"])
    seats = game.session.pawns.filter(table=game.table, index__isnull=False, is_removed=False)
    for seat in seats.prefetch_related("pupils"):
        pawn, (deed, count, place) = state["pawns"][seat.index], honours[seat.index]
        effort = pawn["effort"]
        is_empty_team = game.session.has_made_teams and not (
            seat.device_id or seat.is_practice or effort["confirmed"]
        )
        results.append(
            {
                "pawn": seat,
                "children": len(seat.pupils.all()) or int(not is_empty_team),
                **{name: effort[name] for name in ("confirmed", "passed", "seconds", "led_seconds")},
                "knighted_at": pawn["knighted_at"],
                "is_crowned": bool(crowns_all) or pawn["knighted_at"] is not None,
                "kit": [card for card in KIT if pawn["has"].get(card)],
                "deed": deed,
                "deed_count": count,
                "deed_place": place,
            }
        )
    return results


def _honours(pawns: list[Any]) -> dict[int, Honour]:
    earned = [_earned(pawn) for pawn in pawns]
    given: Counter[str] = Counter()
    chosen = {}
    for index in sorted(range(len(earned)), key=lambda index: len(earned[index])):
        chosen[index] = min(earned[index], key=lambda honour: given[honour[0]])
        given[chosen[index][0]] += 1
    return chosen


def _earned(pawn: Any) -> list[Honour]:
    visits, effort = pawn["visits"], pawn["effort"]
    deeds = [
        ("gave_lifts", pawn["lifts_given"], ""),
        ("went_on_quests", pawn["quests"], ""),
        ("kept_returning", max(visits.values(), default=0), max(sorted(visits), key=visits.get, default="")),
        ("exercised", effort["confirmed"], ""),
        ("explored", len(visits), ""),
        ("walked", pawn["steps"], ""),
    ]
    if effort["confirmed"]:
        deeds.append(("moved", int(effort["seconds"] + effort["led_seconds"]) // 60, ""))
    return [deed for deed in deeds if deed[1] >= 2] or [("joined", 0, "")]


class Migration(migrations.Migration):
    dependencies = [("classroom", "0005_results")]
    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
