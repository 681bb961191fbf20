import pytest

from tests.fake_telegram import FakeTelegram, Restride


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def telegram():
    async with FakeTelegram() as telegram:
        yield telegram
    assert telegram.violations == []


@pytest.fixture
async def bot(telegram):
    """The real process, running, on SQLite."""
    async with Restride(telegram) as bot:
        yield bot
        print(bot.output)
        assert bot.running
        assert "Traceback" not in bot.output
