"""Mail and chat programs open a link to preview it, so only its form may spend it."""

import pytest
from django.test import Client

from classroom.accounts import first_teacher, links
from classroom.models import Teacher
from tests.support.clients import PASSWORD

ANSWERS = {"username": "marek"} | {f"{new}password{n}": PASSWORD for new in ("", "new_") for n in (1, 2)}


def set_up(room):
    Teacher.objects.update(password="!")
    return f"/set-up/{first_teacher.token()}/"


LINKS = {
    "pairing": lambda room: f"/pair/{room.session.pairing_token}/",
    "set-up": set_up,
    "invitation": lambda room: f"/account/{links.invite()}/",
    "new password": lambda room: f"/account/{links.offer_reset(room.client.teacher)}/",
}


@pytest.mark.parametrize("make", LINKS.values(), ids=LINKS)
def test_a_link_outlives_previews_and_then_works_once(lesson, make):
    room = lesson()
    link, preview = make(room), Client()
    assert preview.head(link, follow=True).status_code == preview.get(link, follow=True).status_code == 200
    assert preview.get(f"/sessions/{room.pk}/").url.startswith("/login/")

    def use():
        browser = Client()
        form = browser.get(link, follow=True).request["PATH_INFO"]
        return browser.post(form, ANSWERS).get("Location", "").startswith("/sessions/") and form != "/login/"

    assert [use(), use()] == [True, False]


@pytest.mark.parametrize(
    ("kind", "advice"), [("pairing", "scan the new code"), ("invitation", "for a new one")]
)
def test_a_spent_link_says_what_to_do(lesson, kind, advice):
    link, browser = LINKS[kind](lesson()), Client()
    form = browser.get(link, follow=True).request["PATH_INFO"]
    browser.post(form, ANSWERS)
    for page in (Client().get(link), browser.post(form, ANSWERS)):
        assert (page.status_code, advice in page.text) == (404, True)
