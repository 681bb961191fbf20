import os

import pytest

from storage.store import Store
from tests.databases import KINDS, new_database
from tests.rig import Rig


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="write the bot's side of each transcript afresh")


@pytest.fixture(autouse=True)
def _no_real_installation(monkeypatch, tmp_path):
    """No test may find a developer's own database, key or token."""
    for name in [name for name in os.environ if name.startswith("RESTRIDE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("RESTRIDE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("RESTRIDE_KEY_FILE", str(tmp_path / "restride.key"))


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
