"""Seating the classes that the bench plays."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.auth.hashers import make_password

from classroom.access import BOARD_COOKIE, DEVICE_COOKIE, PHONE_COOKIE, fingerprint
from classroom.commands import joining, opening
from classroom.models import LogEntry, Session, Teacher, new_token
from classroom.store.transaction import writing
from game.stages import Leading

PUPILS = 25

Endpoint = tuple[str, str]  # A socket's path, and the cookie that opens it.


@dataclass(frozen=True)
class Class:
    session: int
    tablets: list[Endpoint]
    board: Endpoint
    dashboard: Endpoint

    def stored_taps(self) -> int:
        return LogEntry.objects.filter(session=self.session, command="tap", table=1).count()


@contextmanager
def seated(topics: list[str]) -> Iterator[list[Class]]:
    """Yield a class that is past the warm-up for each topic, or with none for an empty one."""
    with _teacher() as teacher:
        yield [_seat(teacher, topic) for topic in topics]


@contextmanager
def empty_lobby() -> Iterator[str]:
    """Yield the code of a new session."""
    with _teacher() as teacher:
        opening.create(session := Session(teacher=teacher, language="en", minutes=None))
        yield session.code


@contextmanager
def _teacher() -> Iterator[Teacher]:
    """Yield a teacher, and then delete all that is theirs, since the database may be in use."""
    teacher = Teacher.objects.create(username=f"bench {secrets.token_hex(8)}", password=make_password(None))
    try:
        yield teacher
    finally:
        teacher.delete()


def _seat(teacher: Teacher, topic: str) -> Class:
    session, tokens = (
        Session(teacher=teacher, language="en", minutes=None, topic=topic, age=8),
        [new_token() for _ in range(PUPILS)],
    )
    opening.create(session)
    for number, token in enumerate(tokens):
        with writing(session.pk, "join") as write:
            joining.join(write, fingerprint(token), f"Bot {number}")
    with writing(session.pk, "start") as write:
        opening.start(write)
    warm_up = session.games.get().state.stage
    assert isinstance(warm_up, Leading)
    Session.objects.filter(pk=session.pk).update(lesson_time=warm_up.ends)
    return Class(
        session.pk,
        tablets=[(f"/play/{session.pk}/socket/", f"{DEVICE_COOKIE}={token}") for token in tokens],
        board=(f"/board/{session.pk}/socket/", f"{BOARD_COOKIE}={session.board_token}"),
        dashboard=(f"/sessions/{session.pk}/socket/", f"{PHONE_COOKIE}={session.phone_token}"),
    )
