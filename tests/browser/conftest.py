import pytest
from playwright.sync_api import sync_playwright

from tests.browser.inspector import Inspector
from tests.browser.school import School
from tests.support.programs import program

FLAGS = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP classroom.test 127.0.0.1",
]


# Playwright keeps an event loop running, beside which Django refuses to query. So it ends with each module.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("RYCERZE_CHROMIUM", "chromium"), args=FLAGS)


@pytest.fixture
def motion():
    """Drawing animations is most of what a test costs, so only the tests of motion have them."""
    return "reduce"


@pytest.fixture
def school(browser, server, motion, prepared):
    """With a teacher who has just set up. No page may log an error or call out."""
    opened = School(browser, server, motion)
    opened.log_in(prepared.cookies)
    yield opened
    opened.close()
    assert opened.complaints == []


@pytest.fixture
def inspector(server):
    opened = Inspector(server)
    yield opened
    assert not opened.faults, "\n".join(opened.faults)
