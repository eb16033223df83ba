from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.forms import model_to_dict

from classroom.models import Castle, Result
from game.lesson.ceremony import LONG_WALK
from tests.classroom.desk import finish


def test_the_migrations_match_the_models(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert capsys.readouterr().out == "No changes detected\n"


def fill_in_results():
    """Delete the stored results, and let the migration work them out."""
    Result.objects.all().delete()
    Castle.objects.all().delete()
    migration = import_module("classroom.migrations.0006_fill_in_results")
    migration.fill_in(apps, SimpleNamespace(connection=connection))


def stored():
    results = [model_to_dict(result, exclude=["id"]) for result in Result.objects.order_by("pawn")]
    return results, list(Castle.objects.values_list("session", "stones"))


def test_past_lessons_get_the_results_that_they_would_get_today(lesson):
    finished, cut_short, still_open = lesson(preset="teams"), lesson(preset="tables", printed=True), lesson()
    for room, names in ((finished, "Jan, Iga"), (cut_short, "Jan"), (still_open, "Jan")):
        for _ in range(3):
            room.teacher.order("add_practice")
        removed, _stays = room.start("Ola", names)
        room.teacher.order("remove", pawn=removed.pawn)
    finished.wait(480)
    for index, pawn in enumerate(finished.state().pawns):  # The migration also named shorter walks.
        finished.arrange(index, steps=pawn.steps + LONG_WALK)
    finish(finished)
    cut_short.arrange(1, knighted_at=61.5)
    cut_short.teacher.order("end")
    results, castles = before = stored()
    assert (len({result["deed"] for result in results}) > 3, len(castles)) == (True, 1)
    assert 61.5 in [result["knighted_at"] for result in results]
    fill_in_results()
    assert stored() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: [],
        lambda state: state | {"format": 0},
        lambda state: state | {"pawns": []},
        lambda state: state | {"castle": "big"},
        lambda state: (
            state | {"pawns": [p | {"effort": p["effort"] | {"passed": -1}} for p in state["pawns"]]}
        ),
    ],
)
def test_an_unreadable_game_gets_no_results_and_stops_no_other(lesson, owner, damage):
    damaged, sound = rooms = lesson(), lesson()
    for room in rooms:
        room.start("Jan")
        room.teacher.order("end")
    damaged.session.games.update(stored_state=damage(damaged.session.games.get().stored_state))
    fill_in_results()
    assert Result.objects.get().pawn.session_id == sound.pk
    assert "cannot be read" in owner.get(f"/sessions/{damaged.pk}/summary/").text
