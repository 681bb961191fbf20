"""The short form of benchmarks/soak.py."""

import pytest

from tests.end_to_end.soak import Soak
from tests.fake_telegram import Restride

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def test_nothing_is_lost_repeated_or_left_waiting_in_a_short_soak(telegram):
    polling = "bot.channels.telegram.polling"
    bot = Restride(telegram, constants={f"{polling}.POLL_S": 1, f"{polling}.HUNG_AFTER_S": 3})
    soak = Soak(telegram, bot, runners=40, kills=4, seed=1, life_s=1.5)
    await soak.run()
    assert soak.problems == []
    flows = {"/checkin", "/today", "/progress", "/race", "/train", "walk.csv", "run.gpx"}
    assert soak.tally.keys() >= flows | {
        "check_in records",
        "cases answered",
        "exports",
        "erasures",
        "blocks",
    }
