from contextlib import ExitStack

import pytest

from tests.support.clients import Browser


@pytest.fixture
def browsers():
    """Opens browsers, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(Browser(server.url))
