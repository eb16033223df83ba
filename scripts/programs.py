"""Find the programs that tests need beside Python, and install them where that is possible."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from environment import PYTHON

# The headless shell comes first, because it takes half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
POLISH_WORDS = Path("/usr/share/dict/polish")
WHERE_IS_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def chromium() -> str | None:
    def installed() -> str | None:
        return os.environ.get("RYCERZE_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)

    return installed() or (installed() if _apt("chromium-headless-shell") else _playwrights_chromium())


def npm() -> str | None:
    return _found_or_installed("npm", package="npm")


def redis() -> str | None:
    return _found_or_installed("redis-server", package="redis-server")


def nginx() -> str | None:
    return _found_or_installed("nginx", package="nginx-light")


def firefox() -> str | None:
    return shutil.which("firefox") or _found_or_installed("firefox-esr", package="firefox-esr")


def webkit() -> str | None:
    return _found_or_installed("WebKitWebDriver", package="webkit2gtk-driver")


def xvfb() -> str | None:
    return _found_or_installed("Xvfb", package="xvfb")


def polish_words() -> str | None:
    def installed() -> str | None:
        return str(POLISH_WORDS) if POLISH_WORDS.exists() else None

    return installed() or (installed() if _apt("wpolish") else None)


def postgres() -> str | None:
    """Return the folder that holds initdb and postgres."""

    def installed() -> str | None:
        initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
        return str(Path(initdb).resolve().parent) if initdb else None

    return installed() or (installed() if _apt("postgresql") else None)


def _found_or_installed(name: str, package: str) -> str | None:
    def installed() -> str | None:
        return shutil.which(name) or shutil.which(name, path="/usr/sbin")

    return installed() or (installed() if _apt(package) else None)


def _apt(*packages: str) -> bool:
    """Install Debian packages if run as root, as in CI. A developer's own system is left alone."""
    apt = shutil.which("apt-get")
    if not apt or not hasattr(os, "geteuid") or os.geteuid() != 0:
        return False
    print(f"Installing {', '.join(packages)} ...", flush=True)
    quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    _update_once(apt)
    command = [apt, "install", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(command, env=quietly, stdout=subprocess.DEVNULL, check=False).returncode == 0


@cache
def _update_once(apt: str) -> None:
    subprocess.run([apt, "update", "-qq"], check=False)


def _playwrights_chromium() -> str | None:
    if subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=False).returncode:
        return None
    return subprocess.check_output([PYTHON, "-c", WHERE_IS_CHROMIUM], text=True).strip()
