"""Several processes can share a session: only one ticks it, and their cached snapshots catch up."""

import pytest

from classroom.commands import playing
from classroom.realtime import ticker
from classroom.store.reading import _cache, read_snapshot, remember


@pytest.fixture
def ticks(monkeypatch):
    """Return a function that runs one pass of the ticker and lists the sessions it ticked."""
    ticked, tick = [], playing.tick
    monkeypatch.setattr(playing, "tick", lambda session: (ticked.append(session), tick(session)))

    def look():
        ticked.clear()
        ticker.tick_due()
        return list(ticked)

    return look


def test_a_running_session_is_ticked_once_a_second_however_many_processes_look(printed, clock, ticks):
    printed.start("Zosia")
    assert ticks() == []
    clock.advance(1)
    assert [ticks(), ticks()] == [[printed.pk], []]
    assert printed.session.lesson_time == 1
    printed.teacher.order("pause")
    clock.advance(1)
    assert ticks() == []


def test_taps_do_not_put_off_a_tick(printed, clock, ticks):
    [zosia] = printed.start("Zosia")
    clock.advance(1)
    assert "refused" not in zosia.tap("roll")
    assert ticks() == [printed.pk]


def test_taps_keep_the_lessons_time_while_no_tick_comes(printed, clock):
    [zosia] = printed.start("Zosia")
    for _ in range(4):
        clock.advance(3)
        zosia.tap("roll")
    assert printed.session.now() == 12


def test_a_lesson_goes_on_when_the_computers_clock_is_set_back(printed, clock, ticks):
    printed.start("Zosia")
    for seconds in (1, -3600, 1):
        clock.advance(seconds)
        assert ticks() == [printed.pk]
    assert printed.session.lesson_time == 2


def test_one_broken_session_does_not_stop_the_clocks_of_the_others(lesson, clock, monkeypatch):
    monkeypatch.setattr(ticker, "SESSIONS_A_COMMIT", 2)
    broken, *sound = rooms = [lesson() for _ in range(3)]
    for room in rooms:
        room.start("Zosia")
    broken.session.games.update(stored_state={"format": 0})
    clock.advance(1)
    ticker.tick_due()
    assert [room.session.lesson_time for room in (broken, *sound)] == [0, 1, 1]


def as_shown(snapshot):
    games = {table: (game.version, game.state, game._stored_state) for table, game in snapshot.games.items()}
    return snapshot.at, snapshot.session, games, snapshot.recent


@pytest.mark.parametrize("is_muted", [False, True])
def test_a_session_that_another_process_has_played_in_is_read_as_if_anew(lesson, clock, is_muted):
    room = lesson(preset="tables", printed=True, table_size=2)
    first, *_ = room.start(*"ABCD")
    old = read_snapshot(room.pk)
    before = as_shown(old)
    first.tap("roll")
    room.wait(1)
    if is_muted:
        room.teacher.order("mute")

    remember(old)
    caught_up = read_snapshot(room.pk)
    _cache.cache_clear()
    assert as_shown(caught_up) == as_shown(read_snapshot(room.pk)) != before
    assert as_shown(old) == before
    # The seats are read again only when something besides a game has changed.
    assert (caught_up.seats is old.seats) is not is_muted
