import os
import shutil

import pytest


def program(variable, name):
    """Return a program's path, from the variable that scripts/check.py sets or else from PATH."""
    return os.environ.get(variable) or shutil.which(name) or report_missing(name)


def report_missing(name):
    """Skip the test, or fail it in CI, where nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
