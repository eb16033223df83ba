"""Run a command in a subprocess, and check its output."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "rycerze_site.settings"} | environment,
        timeout=120,
    )


def rycerze(*arguments, **environment):
    return python("-m", "rycerze_site", *arguments, **environment)


def refusal(result):
    """Assert that a command failed with a one-line message, and return that line."""
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


def refusal_to_serve(folder, *arguments, **environment):
    place = ["--host", "127.0.0.1", "--port", 0, "--data-dir", folder, "--no-browser"]
    return refusal(rycerze("serve", *place, *arguments, **environment))


def output(result):
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return result.stdout
