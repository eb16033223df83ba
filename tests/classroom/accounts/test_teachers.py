"""The first teacher, logging in, and what a log-in or a link opens."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from classroom.accounts import first_teacher
from classroom.models import Teacher
from tests.support.clients import PASSWORD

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
