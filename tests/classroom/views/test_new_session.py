"""The new-session form and its forecast."""

import pytest

from classroom.models import Session
from game.presets import Preset
from game.simulation.estimates import estimate
from tests.support.clients import CHOICES


def test_the_form_remembers_the_last_answers(lesson, owner):
    lesson(preset="teams", children=18, tablets=7, minutes="", language="pl")
    form = owner.get("/sessions/new/").context["form"]
    assert [form[name].value() for name in ("preset", "children", "tablets", "minutes")] == [
        "teams",
        18,
        7,
        None,
    ]


@pytest.mark.parametrize("wrong", [{"children": 37}, {"minutes": 20}, {"preset": "chess"}, {"table_size": 7}])
def test_answers_out_of_range_make_no_session(owner, wrong):
    assert list(owner.post("/sessions/new/", CHOICES | wrong).context["form"].errors) == list(wrong)
    assert not Session.objects.exists()


@pytest.mark.parametrize(
    ("tablets", "preset"), [(25, "class"), (12, "teams"), (6, "tables"), (0, "whiteboard")]
)
def test_a_preset_is_suggested_from_the_children_and_tablets(owner, tablets, preset):
    assert (
        owner.get("/sessions/new/plan/", CHOICES | {"tablets": tablets}).context["plan"].suggested == preset
    )


def test_the_estimate_comes_from_the_simulators_table(owner):
    expected = estimate(Preset.CLASS, 25, 15)
    page = owner.get("/sessions/new/plan/", CHOICES | {"minutes": 15})
    assert page.context["plan"].estimate == expected
    printed = owner.get("/sessions/new/plan/", CHOICES | {"preset": "tables", "printed": "on"})
    assert "longer than your lesson" in printed.text
    assert "longer than your lesson" not in page.text


def test_the_printed_rules_reach_the_game(lesson):
    room = lesson(preset="tables", printed=True, ending="all", duels=True, trade=True)
    room.start("Zosia", "Antek")
    rules = room.state().setup.rules
    assert (rules.ending, rules.duels, rules.horse, rules.trade, rules.gates) == (
        "all",
        True,
        False,
        True,
        False,
    )
