import pytest

from storage.store import Store
from tests.databases import KINDS, new_database
from tests.rig import Rig


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="write the bot's side of each transcript afresh")


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def runner(rig):
    return rig.user()


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    """Runs the test once on SQLite and once on PostgreSQL."""
    with new_database(request.param, tmp_path) as url:
        yield url


@pytest.fixture
def store(database_url, tmp_path):
    store = Store.open(database_url, tmp_path / "restride.key")
    yield store
    store.close()
