"""Whatever a command changes reaches the cached snapshot, and nothing else can change one."""

from dataclasses import fields, is_dataclass
from types import MappingProxyType, NoneType

import pytest

from classroom.store.memo import Memo
from classroom.store.reading import read_snapshot
from classroom.store.transaction import writing, writing_games
from game.items import Bag


@pytest.fixture
def cached(django_capture_on_commit_callbacks):
    """Return a function that reads and caches a snapshot. It runs the commit hooks, as tests never commit."""

    def read(room):
        with django_capture_on_commit_callbacks(execute=True):
            snapshot = read_snapshot(room.pk)
        assert read_snapshot(room.pk) is snapshot
        return snapshot

    return read


def test_a_change_to_the_session_needs_no_further_call(printed, cached):
    before = cached(printed)
    with writing(printed.pk, "test") as write:
        write.session.is_muted = True
    after = cached(printed)
    assert (before.session.is_muted, after.session.is_muted, printed.session.is_muted) == (False, True, True)
    assert printed.session.log.last().command == "test"


def test_a_change_to_any_row_reaches_a_tablet_that_is_up_to_date(printed, cached):
    [zosia] = printed.start("Zosia")
    cached(printed)
    version = zosia.view["version"]
    with writing(printed.pk, "test") as write:
        write.pawn(zosia.pawn).pupils.update(name="Zofia")
    assert zosia.send("ping", version=version)["view"]["seats"][0]["name"] == "Zofia"


def test_the_fast_path_offers_no_row_to_change(printed):
    printed.start("Zosia")
    with writing_games(printed.pk, "test") as write:
        assert not hasattr(write, "session")
        with pytest.raises(TypeError):
            write.states[1] = None


def test_a_tap_updates_the_cached_snapshot_and_reads_no_seat_again(
    printed, cached, django_capture_on_commit_callbacks
):
    [zosia] = printed.start("Zosia")
    before = cached(printed)
    with django_capture_on_commit_callbacks(execute=True):
        zosia.tap("roll")
    after = read_snapshot(printed.pk)
    assert (after.seats is before.seats, after.games[1].state) == (True, printed.state())


def changeable_parts(value, path):
    """Yield the path of everything under a value that could be changed in place."""
    if is_dataclass(value) and value.__dataclass_params__.frozen:
        names = [each.name for each in fields(value) if not each.name.startswith("_")]
        for name in [*names, *["state"] * hasattr(value, "state")]:
            yield from changeable_parts(getattr(value, name), f"{path}.{name}")
    elif isinstance(value, tuple | MappingProxyType | Bag):
        for key, part in enumerate(value) if isinstance(value, tuple) else value.items():
            yield from changeable_parts(part, f"{path}[{key}]")
    elif not isinstance(value, str | int | float | NoneType | Memo):
        yield path


def test_no_part_of_a_snapshot_can_be_changed(printed, cached, django_capture_on_commit_callbacks):
    zosia, _ = printed.start("Zosia", "Antek")
    read_whole = cached(printed)
    with django_capture_on_commit_callbacks(execute=True):
        zosia.tap("roll")
    after_a_tap = cached(printed)
    assert after_a_tap.recent
    assert [*changeable_parts(read_whole, "read"), *changeable_parts(after_a_tap, "tapped")] == []
