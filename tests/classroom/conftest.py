from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

from classroom.models import Teacher
from classroom.realtime import limits
from classroom.store import reading
from tests.classroom.lesson import Lesson


class Clock:
    """A fake wall clock, which moves only when a test advances it."""

    def __init__(self):
        self.now = timezone.now()

    def advance(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture(autouse=True)
def clock(db, monkeypatch):
    cache.clear()
    reading._cache.cache_clear()
    limits.allowance.cache_clear()
    stopped = Clock()
    monkeypatch.setattr(timezone, "now", lambda: stopped.now)
    return stopped


def logged_in(name):
    client = Client()
    client.teacher = Teacher.objects.create_user(name, password="a password")
    client.force_login(client.teacher, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def owner():
    return logged_in("owner")


@pytest.fixture
def outsider():
    return logged_in("outsider")


@pytest.fixture
def lesson(owner, outsider, clock):
    """Return a factory for the owner's sessions. Another teacher has one too, with a Zosia of their own."""
    Lesson(outsider, clock).join("Zosia")
    return lambda **choices: Lesson(owner, clock, **choices)


@pytest.fixture
def printed(lesson):
    """The printed game at one table, not yet started."""
    return lesson(preset="tables", printed=True, table_size=6)
