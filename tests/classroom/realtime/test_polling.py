"""A screen that has no socket polls for the same taps and views."""

import json

import pytest
from django.test import Client
from hypothesis import given

from classroom.realtime import limits
from tests.support.messages import nonsense
from tests.support.properties import seeded


def poll(client, path, message):
    text = message if isinstance(message, str | bytes) else json.dumps(message)
    return client.post(path, text, content_type="text/plain")


def test_polling_takes_the_same_taps_and_gives_the_same_views(printed):
    zosia, antek = printed.start("Zosia", "Antek")
    path, before = f"/play/{printed.pk}/poll/", antek.view["version"]
    tap = {"id": 1, "do": "roll", "prompt": zosia.view["prompt"]["id"]}
    answer = poll(zosia.client, path, tap).json()
    assert answer == {"id": 1, "view": zosia.view | {"events": []}}
    assert poll(zosia.client, path, tap).json()["refused"] == "stale"

    behind = poll(antek.client, f"{path}?shown={before}", {"do": "ping", "version": before}).json()
    assert [event["kind"] for event in behind["view"]["events"]] == ["rolled"]
    assert "view" not in poll(antek.client, path, {"do": "ping", "version": behind["view"]["version"]}).json()
    assert [tile["link"] for tile in printed.teacher.view["pawns"]] == ["offline", "online"]


@pytest.mark.parametrize("page", ["play", "board", "sessions"])
def test_polling_needs_the_csrf_token_that_its_page_gives(printed, page):
    printed.join("Zosia", printed.client)
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = printed.client.cookies
    browser.cookies.pop("csrftoken", None)
    path = f"/{page}/{printed.pk}/"
    browser.get(path)
    assert poll(browser, f"{path}poll/", {"do": "ping"}).status_code == 403
    browser.defaults["HTTP_X_CSRFTOKEN"] = browser.cookies["csrftoken"].value
    assert poll(browser, f"{path}poll/", {"do": "ping"}).json()["view"]["status"] == "lobby"


@pytest.mark.parametrize(
    ("extra", "code"),
    [("x" * 16_000, None), ("x" * 17_000, "malformed"), ([[1]], None), ([[[1]]], "malformed")],
    ids=["16 kB", "17 kB", "three deep", "four deep"],
)
def test_a_message_has_a_largest_size_and_depth(printed, extra, code):
    tablet = printed.join("Zosia").client
    assert (
        poll(tablet, f"/play/{printed.pk}/poll/", {"do": "ping", "extra": extra}).json().get("refused")
        == code
    )


def test_no_polled_message_breaks_the_server_or_changes_the_game(printed):
    zosia, antek = printed.start("Zosia", "Antek")
    stored = printed.stored()

    @seeded
    @given(nonsense(prompts=[tablet.view["prompt"]["id"] for tablet in (zosia, antek)]))
    def is_refused(message):
        limits.allowance.cache_clear()
        assert poll(antek.client, f"/play/{printed.pk}/poll/", message).json()["refused"] != "failed"

    is_refused()
    assert printed.stored() == stored
