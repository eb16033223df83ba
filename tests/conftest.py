"""The order of the tests, the `--quick` option, and a real server for any test that needs one."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.clients import Browser
from tests.support.server import Server

# The tests that start a browser, an installer or a server. Every other folder is quick.
SLOW_FOLDERS = [Path(__file__).parent / name for name in ("browser", "install", "server")]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out tests/browser, install and server")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and collection_path in SLOW_FOLDERS else None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Run the slow folders first, so that short tests fill the end and no worker finishes alone."""
    items.sort(key=lambda item: [folder not in item.path.parents for folder in SLOW_FOLDERS])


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
