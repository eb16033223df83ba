"""A real server and a real browser, for the scripts that photograph and measure the screens."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import FLAGS
from tests.browser.school import School
from tests.support.server import Server


@contextmanager
def rehearsal() -> Iterator[School]:
    """Start a temporary server and Chromium, and yield a `School` with its first teacher set up."""
    chromium = os.environ.get("RYCERZE_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("Install Chromium, or set RYCERZE_CHROMIUM to its path.")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as driver:
        school = School(driver.chromium.launch(executable_path=chromium, args=FLAGS), server)
        school.set_up()
        yield school
        school.close()
        if school.complaints:
            sys.exit("\n".join(school.complaints))
