import shutil
from types import SimpleNamespace

import pytest

from tests.support.clients import Browser
from tests.support.server import Server


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """Migrate a database and set up its teacher once, because doing so for each test is slow."""
    folder = tmp_path_factory.mktemp("prepared")
    with Server(folder) as server, Browser(server.url) as teacher:
        teacher.set_up(server.first_page)
        return SimpleNamespace(folder=folder, cookies=dict(teacher.http.cookies))


@pytest.fixture
def data_folder(prepared, tmp_path):
    """A copy of the prepared data. To test a first start, give `Server` an empty folder instead."""
    return shutil.copytree(prepared.folder, tmp_path / "data")


@pytest.fixture
def server(data_folder):
    with Server(data_folder) as running:
        yield running


@pytest.fixture
def teacher(server, prepared):
    """An HTTP client that is logged in as the server's teacher."""
    with Browser(server.url) as browser:
        browser.take_cookies(prepared.cookies)
        yield browser
