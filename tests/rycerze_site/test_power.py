"""The power request. No desktop is at hand, so wakepy is told to pretend that one agreed, or refused."""

import asyncio

import pytest
import wakepy
from django.core.cache import cache

from classroom.models import Session, Status, Teacher
from classroom.store import presence
from rycerze_site import power


@pytest.mark.parametrize(
    ("status", "is_on_a_screen", "is_open"),
    [
        (Status.LOBBY, True, True),
        (Status.PLAYING, True, True),
        (Status.PAUSED, True, True),
        (Status.PAUSED, False, False),
        (Status.ENDED, True, False),
    ],
)
def test_a_lesson_is_open_while_it_is_on_a_screen_and_has_not_ended(db, status, is_on_a_screen, is_open):
    cache.clear()
    session = Session.objects.create(teacher=Teacher.objects.create(username="t"), status=status)
    presence.notice([session.pk] if is_on_a_screen else [], [])
    assert power.is_a_lesson_open() == is_open


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("answer", "is_held"), [("FAKE_SUCCESS", True), ("FORCE_FAILURE", False)])
def test_the_request_lasts_as_long_as_each_lesson_and_ends_with_the_server(db, monkeypatch, answer, is_held):
    lessons = []
    monkeypatch.setenv(f"WAKEPY_{answer}", "yes")
    monkeypatch.setattr(power, "SECONDS_BETWEEN_CHECKS", 0.001)
    monkeypatch.setattr(power, "is_a_lesson_open", lambda: bool(lessons))

    def requests():
        return [(mode.name, mode.active) for mode in wakepy.global_modes()]

    async def until_there_are(expected):
        async with asyncio.timeout(30):
            while requests() != expected:  # noqa: ASYNC110 - wakepy has no event to wait for
                await asyncio.sleep(0.001)

    async def scenario():
        task, held = asyncio.create_task(power.run()), [("keep.presenting", is_held)]
        lessons.append("first")
        await until_there_are(held)
        lessons.clear()
        await until_there_are([])
        lessons.append("second")
        await until_there_are(held)
        assert not task.done()

    asyncio.run(scenario())  # It cancels the task.
    assert requests() == []
