import os
import shutil

import pytest


def program(variable, name):
    """scripts/check.py sets the variable. A missing program is a skip at home, and a failure in CI."""
    if found := os.environ.get(variable) or shutil.which(name):
        return found
    return (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
