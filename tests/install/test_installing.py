"""Install Rycerze in each documented way, and run it outside the checkout. These tests need PyPI."""

import os
import subprocess
import sys
import venv
from functools import partial

import pytest

from tests.support.clients import Browser
from tests.support.commands import ROOT
from tests.support.server import Server
from tests.support.whole_game import assert_serves_a_whole_game, assert_serves_its_files

# Imitate Windows: no UTF-8 by default, no uvloop, and a registry where any program may set file types.
AWKWARD = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LC_ALL": "C", "PYTHONPATH": ""}
WRONG_TYPES = "import mimetypes; mimetypes.add_type('text/plain', '.js')\n"
NO_UVLOOP = "import sys; sys.modules['uvloop'] = None\n"
PINS = ROOT / "requirements.txt"


def run(tool, *arguments, **variables):
    command, variables = [sys.executable, "-m", tool, *arguments], os.environ | {"PYTHONPATH": ""} | variables
    result = subprocess.run(command, capture_output=True, text=True, env=variables)
    assert result.returncode == 0, result.stderr


pip = partial(run, "pip")


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("rycerze-*.whl"))


def repository(folder):
    """Commit the working tree to a new repository, so that uncommitted changes are tested too."""
    git = ["git", f"--git-dir={folder / 'git'}", "-c", "user.name=test", "-c", "user.email=test@localhost"]
    subprocess.run([*git, "init", "--quiet", "--bare"], check=True)
    for command in (["add", "--all"], ["commit", "--quiet", "--no-gpg-sign", "--message=All"]):
        subprocess.run([*git, f"--work-tree={ROOT}", *command], cwd=ROOT, check=True)
    return f"git+{(folder / 'git').as_uri()}"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    venv.create(place := tmp_path_factory.mktemp("venv"))
    (next(place.glob("**/site-packages")) / "registry.pth").write_text(WRONG_TYPES + NO_UVLOOP)
    return place


@pytest.fixture
def place(environment):
    """A virtual environment without Rycerze. It keeps an earlier test's dependencies, to save time."""
    yield environment
    pip("--python", environment, "uninstall", "--yes", "rycerze")


def installed(commands, folder):
    class Installed(Server):
        program = (commands / "rycerze",)
        working_folder = folder

    return Installed(folder / "data", **AWKWARD)


@pytest.mark.xdist_group("venv")  # One worker runs both, so they share `environment`.
@pytest.mark.parametrize("source", [wheel, repository])
def test_an_installed_rycerze_serves_a_whole_game(place, tmp_path, source):
    pip("--python", place, "install", "--no-compile", "-c", PINS, source(tmp_path))
    with installed(place / ("Scripts" if os.name == "nt" else "bin"), tmp_path) as server:
        assert_serves_a_whole_game(server)


def with_uv(home, commands):
    places = {"UV_TOOL_DIR": home, "UV_TOOL_BIN_DIR": commands}
    run("uv", "tool", "install", "--python", sys.executable, "--constraints", PINS, ROOT, **places)


def with_pipx(home, commands):
    places = {"PIPX_HOME": home, "PIPX_BIN_DIR": commands, "PIPX_MAN_DIR": home}
    run("pipx", "install", "--backend=pip", "--pip-args=--no-compile", ROOT, PIP_CONSTRAINT=PINS, **places)


@pytest.mark.parametrize("install", [with_uv, with_pipx])
def test_a_rycerze_installed_as_a_tool_serves_its_files(tmp_path, install):
    install(tmp_path / "tools", tmp_path / "commands")
    with installed(tmp_path / "commands", tmp_path) as server, Browser(server.url) as browser:
        assert_serves_its_files(browser)
