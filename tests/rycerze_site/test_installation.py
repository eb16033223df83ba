import os
import stat
import sys

import pytest

from rycerze_site.data_folder import open_data_folder
from rycerze_site.stored_data import sqlite_files


@pytest.mark.parametrize(
    ("beside", "python", "command"),
    [
        ("scripts/start.py", ".venv", ".venv/bin/rycerze"),
        ("Rycerze.cmd", "python", r".\Rycerze.cmd"),
        ("another-tool", "rycerze", "rycerze"),
    ],
)
def test_the_log_in_page_names_the_command_as_it_was_installed(
    db, client, tmp_path, monkeypatch, beside, python, command
):
    (tmp_path / beside).parent.mkdir(exist_ok=True)
    (tmp_path / beside).touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / python))
    assert f"<code>{command} reset-password</code>" in client.get("/login/").text


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.usefixtures("usual_umask")
@pytest.mark.parametrize(("platform", "mode"), [("linux", 0o700), ("darwin", 0o700), ("win32", 0o755)])
def test_the_data_folder_is_private_but_on_windows_inherits_its_permissions(
    tmp_path, monkeypatch, platform, mode
):
    monkeypatch.setenv("RYCERZE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "platform", platform)
    folder = open_data_folder()
    with sqlite_files.scratch() as restored:
        assert {stat.S_IMODE(each.stat().st_mode) for each in (folder, restored.parent)} == {mode}
