"""Create `.venv` and install dependencies. It runs first, so it may use only the standard library."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(*requirements: str) -> None:
    """Create `.venv` and install what it lacks. If it lacks nothing, no network is needed."""
    if sys.version_info < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit(f"Rycerze needs Python 3.11 or newer, and this is {found}. Get one from www.python.org.")
    if not _is_usable():
        print("Making a Python environment in .venv ...", flush=True)
        try:
            venv.create(FOLDER, with_pip=True, clear=True)
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit("The environment could not be made. On Debian or Ubuntu, install python3-venv first.")
    for name in requirements:
        _pip_install(name, "--requirement", name)
    _pip_install("pyproject.toml", "--no-deps", "--editable", ".")


def prepare_node_modules(npm: str) -> None:
    """Install the linters, axe-core and the tests' fonts, if the lock file has changed."""
    _install("package-lock.json", ROOT / "node_modules", [npm, "ci", "--no-audit", "--no-fund"])


def _is_usable() -> bool:
    """Tell whether `.venv` works. A Python upgrade or an interrupted first start can break it."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def _pip_install(source: str, *arguments: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    _install(source, FOLDER, [*pip, *arguments])


def _install(source: str, folder: Path, command: list[str]) -> None:
    """Run the installer, unless a stamp in `folder` shows that it has run for this version of `source`."""
    stamp = folder / f"{source}.installed"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / source).read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing from {source} ...", flush=True)
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace", check=False)
    if result.returncode:
        sys.exit(f"{result.stderr[-2000:]}\nThe installation failed. It needs the internet, once.")
    stamp.write_text(wanted)
