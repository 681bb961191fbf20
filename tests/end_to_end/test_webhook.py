"""Updates pushed to the public URL."""

import asyncio

import aiohttp
import pytest

from bot.channels.telegram.webhook import PATH
from tests.end_to_end.database import Database, eventually
from tests.end_to_end.runners import Injury, assessments, choose, greeted
from tests.fake_telegram import Restride

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def test_only_telegram_can_post_an_update(telegram):
    mallory = telegram.user(2, started=True)
    start = {
        "update_id": 1,
        "message": {"text": "/start", "date": 1, "chat": mallory.json, "from": mallory.json},
    }
    async with Restride(telegram, webhook=True) as bot, aiohttp.ClientSession() as session:

        async def status(secret, **body):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
            async with session.post(url, headers=headers, **body) as response:
                return response.status

        url, secret = f"http://127.0.0.1:{await bot.http_port()}{PATH}", telegram.webhook.secret
        assert [await status(given, json=start) for given in ("", "wrong", secret[:-1], "é")] == [403] * 4
        assert [await status(secret, data=body) for body in (b"", b"[]", b'{"update_id": "1"}')] == [400] * 3
        assert await status(secret, json={"update_id": 2, "message": 7}) == 200
        await greeted(telegram)
        assert not mallory.history
        assert secret not in bot.output


async def test_the_200_comes_only_after_the_commit(telegram, database_url):
    async with Restride(telegram, webhook=True, database_url=database_url) as bot:
        ana = await greeted(telegram)
        await telegram.updates.acknowledged()
        with Database(bot) as database:
            async with database.locked():
                choose(ana, "yes")
                await eventually(lambda: bot.output.count("trying again") >= 3)
                assert telegram.webhook.outcomes[200] == 1
                await bot.kill()
            await bot.start()
            await ana.until("How old")
            assert len(database.records(ana, "consent")) == 1


async def test_repeats_and_overtaking_misfile_nothing(telegram):
    injuries = {user_id: Injury(user_id) for user_id in range(1, 11)}
    telegram.faults.randomise(1, duplicate=0.3, reorder=0.1)
    async with Restride(telegram, webhook=True) as bot:
        users = [await greeted(telegram, user_id) for user_id in injuries]
        await asyncio.gather(*(injuries[user.id].tell(user) for user in users))
        with Database(bot) as database:
            for user in users:
                assert assessments(database.records(user)) == injuries[user.id].assessments


async def test_a_webhook_that_telegram_cannot_reach_is_named(telegram):
    constants = {"bot.channels.telegram.webhook.CHECK_EVERY_S": 0.2}
    async with Restride(telegram, webhook=True, constants=constants) as bot:
        await greeted(telegram)
        telegram.webhook.url = telegram.webhook.url.replace(PATH, "/elsewhere")
        await eventually(lambda: "no longer points here" in bot.output)
        telegram.webhook.url = telegram.webhook.url.replace("/elsewhere", PATH)
        ports, telegram.webhook.ports = telegram.webhook.ports, [int(telegram.url.rpartition(":")[2])]
        telegram.user(2).send("/start")
        await eventually(lambda: "Telegram has updates waiting" in bot.output)
        telegram.webhook.ports = ports
        await telegram.user(2).next()


async def test_going_back_to_polling_takes_the_webhook_down(telegram):
    async with Restride(telegram, webhook=True) as bot:
        await greeted(telegram, 1)
        assert await bot.stop() == 0
        bot.configure(webhook=False)
        await bot.start()
        await greeted(telegram, 2)
        assert not telegram.webhook.url
