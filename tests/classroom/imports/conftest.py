import pytest


@pytest.fixture(autouse=True)
def clock():
    """Replace the parent folder's fixture, since reading a file needs no database."""
