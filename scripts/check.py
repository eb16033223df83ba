"""Install what the checks need, and run them all. Any arguments go to pytest.

With --quick, install no system program, and leave out the tests that need a browser, a server or an install.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment
import programs
from environment import PYTHON, ROOT

PYTHON_CHECKS = {
    "ruff": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
    "translations": ["scripts/translations.py", "--check"],
    "view types": ["scripts/view_types.py", "--check"],
}
PROGRAMS = {
    "RYCERZE_CHROMIUM": (programs.chromium, "the browser tests: no Chromium"),
    "RYCERZE_FIREFOX": (programs.firefox, "the game in Firefox: no firefox-esr"),
    "RYCERZE_WEBKIT": (programs.webkit, "the game in WebKit: no WebKitWebDriver"),
    "RYCERZE_XVFB": (programs.xvfb, "the game in WebKit: no Xvfb"),
    "RYCERZE_POSTGRES": (programs.postgres, "the tests on PostgreSQL: no initdb"),
    "RYCERZE_REDIS": (programs.redis, "the tests on Redis: no redis-server"),
    "RYCERZE_NGINX": (programs.nginx, "the test behind HTTPS: no nginx"),
    "RYCERZE_POLISH_WORDS": (programs.polish_words, "the check of Polish spellings: no wpolish"),
}
# Workers take tests in the order that tests/conftest.py sets, and keep each `xdist_group` together.
# None is restarted, or a test that hangs would be run again, to its timeout, by each new worker.
PYTEST = [str(PYTHON), "-m", "pytest", "--numprocesses=3", "--dist=loadgroup", "--max-worker-restart=0"]
# It runs beside the main pytest, and must not overwrite that one's list of failed tests.
PYTEST_AS_A_SCHOOL = [str(PYTHON), "-m", "tests.as_a_school", "-p", "no:cacheprovider"]


def find_programs() -> list[str]:
    """Put each program's path in its variable for the tests, and return what must be skipped."""
    skipped = []
    for variable, (find, without) in PROGRAMS.items():
        if path := find():
            os.environ[variable] = path
        else:
            skipped.append(without)
    return skipped


def run_captured(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)


def run_side_by_side(pytest: list[str], others: dict[str, list[str]]) -> list[str]:
    """Run pytest, with the other checks one by one beside it, and return the names of those that fail.

    The others' output is held back until pytest ends, so that the two do not mix. One that passes takes a
    single line, so that a log which keeps only its end still names the tests that failed.
    """
    with ThreadPoolExecutor(max_workers=1) as beside:
        results = beside.map(run_captured, others.values())
        print("\n== pytest", flush=True)
        failed = ["pytest"] if subprocess.run(pytest, cwd=ROOT, check=False).returncode else []
        for name, result in zip(others, results, strict=True):
            if result.returncode:
                failed.append(name)
                print(f"== {name}: FAILED", flush=True)
                sys.stdout.buffer.write(result.stdout)
            elif name.startswith("pytest"):
                print(f"== {name}: {result.stdout.splitlines()[-1].decode().strip('= ')}")
            else:
                print(f"== {name}: passed")
    return failed


def main(arguments: list[str]) -> int:
    is_quick = "--quick" in arguments  # Pytest gets it too, and tests/conftest.py acts on it.
    environment.prepare("requirements.txt", "requirements-dev.txt")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of a hundred servers compiles the code again.
    skipped = [] if is_quick else find_programs()

    others = {name: [str(PYTHON), *command] for name, command in PYTHON_CHECKS.items()}
    if npm := shutil.which("npm") if is_quick else programs.npm():
        environment.prepare_node_modules(npm)
        others["JavaScript and CSS"] = [npm, "run", "--silent", "check"]
    else:
        skipped.append("the JavaScript and CSS checks, and the tests in Chromium: no Node.js with npm")
    if not arguments and {"RYCERZE_POSTGRES", "RYCERZE_REDIS"} <= os.environ.keys():
        others["pytest on PostgreSQL and Redis"] = PYTEST_AS_A_SCHOOL

    failed = run_side_by_side([*PYTEST, *arguments], others)
    for part in skipped:
        print(f"\n!!! SKIPPED {part}")
    if skipped and os.environ.get("CI") == "true":
        failed.append("a skip, which CI does not allow")
    print(f"\nFAILED: {', '.join(failed)}" if failed else "\nEvery check that ran has passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
