"""Install what the checks need, and run them all. Any arguments go to pytest."""

import os
import shutil
import subprocess
import sys

import environment
import programs
from environment import PYTHON, ROOT

PYTHON_CHECKS = {
    "ruff": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
    "translations": ["scripts/translations.py", "--check"],
}
PROGRAMS = {
    "RYCERZE_CHROMIUM": (programs.chromium, "the browser tests: no Chromium"),
    "RYCERZE_FIREFOX": (programs.firefox, "the game in Firefox: no firefox-esr"),
    "RYCERZE_WEBKIT": (programs.webkit, "the game in WebKit: no WebKitWebDriver"),
    "RYCERZE_XVFB": (programs.xvfb, "the game in WebKit: no Xvfb"),
    "RYCERZE_POSTGRES": (programs.postgres, "the tests on PostgreSQL: no initdb"),
    "RYCERZE_REDIS": (programs.redis, "the tests on Redis: no redis-server"),
    "RYCERZE_NGINX": (programs.nginx, "the test behind HTTPS: no nginx"),
}


def passes(name: str, command: list[str]) -> bool:
    print(f"\n== {name}", flush=True)
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def main() -> int:
    environment.prepare("requirements.txt", "requirements-dev.txt")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start a hundred servers.
    skipped = []
    for variable, (find, without) in PROGRAMS.items():
        if path := find():
            os.environ[variable] = path
        else:
            skipped.append(without)

    checks = {name: [str(PYTHON), *arguments] for name, arguments in PYTHON_CHECKS.items()}
    npm = shutil.which("npm")
    if npm and passes("npm ci", [npm, "ci", "--silent", "--no-audit", "--no-fund"]):
        checks["JavaScript and CSS"] = [npm, "run", "--silent", "check"]
    else:
        skipped.append("the JavaScript, CSS and accessibility checks: no Node.js with npm")
    checks["pytest"] = [str(PYTHON), "-m", "pytest", "--numprocesses=3", "--dist=worksteal", *sys.argv[1:]]
    if not sys.argv[1:] and {"RYCERZE_POSTGRES", "RYCERZE_REDIS"} <= os.environ.keys():
        checks["pytest on PostgreSQL and Redis"] = [
            str(PYTHON),
            "-m",
            "tests.as_a_school",
            "--numprocesses=2",
        ]

    failed = [name for name, command in checks.items() if not passes(name, command)]
    for part in skipped:
        print(f"\n!!! SKIPPED {part}")
    if skipped and os.environ.get("CI") == "true":
        failed.append("a skip, which CI does not allow")
    print(f"\nFAILED: {', '.join(failed)}" if failed else "\nEvery check that ran has passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
