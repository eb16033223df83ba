"""Rycerze, installed as people install it, and run far from the checkout. These tests need PyPI."""

import os
import subprocess
import sys
import venv

import pytest

from tests.support.commands import ROOT
from tests.support.server import Server
from tests.support.whole_game import assert_serves_a_whole_game

# What Windows is like: no UTF-8 by default, and a registry in which any program may set a file's type.
AWKWARD = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LC_ALL": "C", "PYTHONPATH": ""}
WRONG_TYPES = "import mimetypes; mimetypes.add_type('text/plain', '.js')\n"


def pip(*arguments):
    command = [sys.executable, "-m", "pip", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": ""})
    assert result.returncode == 0, result.stderr


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("rycerze-*.whl"))


def repository(folder):
    """A new one, so that changes count before they are committed."""
    git = ["git", f"--git-dir={folder / 'git'}", "-c", "user.name=test", "-c", "user.email=test@localhost"]
    subprocess.run([*git, "init", "--quiet", "--bare"], check=True)
    for command in (["add", "--all"], ["commit", "--quiet", "--no-gpg-sign", "--message=All"]):
        subprocess.run([*git, f"--work-tree={ROOT}", *command], cwd=ROOT, check=True)
    return f"git+{(folder / 'git').as_uri()}"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    venv.create(place := tmp_path_factory.mktemp("venv"))
    (next(place.glob("**/site-packages")) / "registry.pth").write_text(WRONG_TYPES)
    return place


@pytest.fixture
def place(environment):
    """It has no Rycerze. The dependencies that an earlier test fetched stay, to save time."""
    yield environment
    pip("--python", environment, "uninstall", "--yes", "rycerze")


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_installed_rycerze_serves_a_whole_game(place, tmp_path, source):
    pip("--python", place, "install", "--no-compile", "-c", ROOT / "requirements.txt", source(tmp_path))

    class Installed(Server):
        program = (place / ("Scripts" if os.name == "nt" else "bin") / "rycerze",)
        working_folder = tmp_path

    with Installed(tmp_path / "data", **AWKWARD) as server:
        assert_serves_a_whole_game(server)
