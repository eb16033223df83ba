"""Check which old backups are deleted."""

import os
import time

import pytest

from rycerze_site.stored_data import backups


@pytest.mark.parametrize(("ages", "kept"), [([4, 1, 3, 2], [1, 2, 3]), ([29, 31], [29])])
def test_only_a_few_recent_backups_of_its_own_are_kept(settings, tmp_path, ages, kept):
    def backup(days):
        return tmp_path / f"backups/before-upgrade-2030-01-01-{days:06}.zip"

    settings.DATA_DIR, by_hand = tmp_path, tmp_path / "backups/before-holidays.zip"
    by_hand.parent.mkdir()
    for file, days in [*((backup(days), days) for days in ages), (by_hand, 99)]:
        file.touch()
        os.utime(file, (time.time() - days * 24 * 60 * 60,) * 2)
    backups.prune()
    assert sorted(tmp_path.glob("backups/*")) == [by_hand, *map(backup, kept)]


def test_the_remains_of_a_killed_backup_go_and_a_running_ones_stay(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    for name in ("scratch-killed", "scratch-running"):
        (tmp_path / name).mkdir()
    os.utime(tmp_path / "scratch-killed", (0, 0))
    backups.prune()
    assert [path.name for path in tmp_path.iterdir()] == ["scratch-running"]
