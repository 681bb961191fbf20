import pytest

from tests.rig import Rig


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="write the bot's side of each transcript afresh")


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def runner(rig):
    return rig.user()
