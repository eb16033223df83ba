from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from classroom.accounts import first_teacher
from classroom.models import Session, Teacher
from game.presets import Preset
from game.simulation.estimates import estimate
from tests.support.clients import CHOICES, PASSWORD

ACCOUNT = {"username": "ewa", "password1": PASSWORD, "password2": PASSWORD}


def test_the_set_up_link_makes_the_first_teacher_once(client):
    link, latecomer = f"/set-up/{first_teacher.token()}/", Client()
    assert client.get(link).url == latecomer.get(link).url == "/set-up/"
    assert client.post("/set-up/", ACCOUNT, follow=True).context["user"].username == "ewa"
    assert latecomer.post("/set-up/", ACCOUNT | {"username": "other"}).url == "/login/"
    assert Client().get(link).url == "/login/"
    assert Teacher.objects.get().is_first


def test_nobody_sets_up_without_the_link(client):
    assert client.get("/set-up/guess/").url == client.post("/set-up/", ACCOUNT).url == "/login/"
    assert not Teacher.objects.exists()


def test_there_is_no_demo_log_in_outside_a_demo(client):
    assert client.get("/demo/anything/").status_code == 404


def test_wrong_passwords_lock_out_one_name_at_one_address_for_five_minutes(owner, outsider):
    def log_in(name, password, address="127.0.0.1"):
        return (
            Client(REMOTE_ADDR=address).post("/login/", {"username": name, "password": password}).status_code
        )

    assert [log_in("owner", "wrong") for _ in range(10)] == [200] * 9 + [429]
    assert log_in("owner", "a password") == 429
    assert log_in("outsider", "a password") == log_in("owner", "a password", "10.0.0.2") == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=5))
    assert log_in("owner", "a password") == 302


@pytest.mark.parametrize(
    ("typed", "account"), [("łucja", "Łucja"), ("ŁUCJA", "Łucja"), ("Ewa", "Ewa"), ("ewa", "ewa")]
)
def test_a_user_name_is_taken_in_any_case_and_the_exact_one_comes_first(client, typed, account):
    for name in ("Łucja", "Ewa", "ewa"):
        Teacher.objects.create_user(name, password=PASSWORD)
    page = client.post("/login/", {"username": typed, "password": PASSWORD}, follow=True)
    assert page.context["user"].username == account


@pytest.mark.parametrize("name", ["owner", "nobody"])
def test_another_case_of_a_name_gets_no_more_tries(client, owner, name):
    for _ in range(9):
        client.post("/login/", {"username": name, "password": "wrong"})
    assert client.post("/login/", {"username": name.upper(), "password": "wrong"}).status_code == 429


def test_a_teacher_sees_only_their_own_sessions(printed, outsider):
    assert f"/sessions/{printed.pk}/" in printed.client.get("/sessions/").text
    assert f"/sessions/{printed.pk}/" not in outsider.get("/sessions/").text
    for page in ("sessions/{}/", "sessions/{}/summary/", "board/{}/", "board/{}/qr.svg"):
        assert printed.client.get("/" + page.format(printed.pk)).status_code == 200
        assert outsider.get("/" + page.format(printed.pk)).status_code == 404


def test_the_board_link_is_swapped_for_a_cookie_that_opens_that_board_alone(printed, lesson):
    projector = printed.board().client
    page = projector.get(f"/board/{printed.pk}/")
    assert printed.session.board_token not in page.text
    assert "teacher-bar" not in page.text
    assert projector.get(f"/board/{lesson().pk}/").status_code == 404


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
