import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.fonts import FONTCONFIG_FILE
from tests.browser.inspection import AXE
from tests.browser.inspector import Inspector
from tests.browser.school import School
from tests.support.programs import program, report_missing

FLAGS = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP classroom.test 127.0.0.1",
]


@pytest.fixture(scope="package")
def browser():
    """Run Chromium for this folder's tests only, since Django refuses to query beside Playwright's loop."""
    chromium = program("RYCERZE_CHROMIUM", "chromium")
    if not AXE.exists():
        report_missing("node_modules, with axe-core and the fonts,")
    environment = os.environ | {"FONTCONFIG_FILE": str(FONTCONFIG_FILE)}
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS, env=environment)


@pytest.fixture
def motion():
    """Turn animations off, since drawing them is slow. The tests of motion override this."""
    return "reduce"


@pytest.fixture
def school(browser, server, motion, prepared):
    """A School whose teacher is logged in. The test fails if a page logs an error or calls another host."""
    opened = School(browser, server, motion)
    opened.log_in(prepared.cookies)
    yield opened
    opened.close()
    assert opened.complaints == []


@pytest.fixture
def inspector(server):
    opened = Inspector(server)
    yield opened
    opened.assert_no_faults()
