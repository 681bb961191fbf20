"""The real process: how it starts, stops and dies, and what it keeps to itself."""

import asyncio
import re
import shutil

import pytest

from tests.end_to_end.database import Database, eventually
from tests.end_to_end.runners import (
    CHEST_PAIN,
    Injury,
    answer,
    assessments,
    consenting,
    greeted,
    number,
    privacy,
)
from tests.fake_telegram import Restride, ServerError, Timeout
from tests.fake_telegram.process import CHECKOUT
from tests.phone_files import phyphox_csv, walk
from tests.run_files import gpx

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

HEAVY = {"numpy", "scipy", "pandas", "matplotlib", "torch", "sklearn", "xgboost", "onnxruntime"}


async def test_200_runners_finish_with_their_own_answers_after_kill_9(telegram, database_url):
    injuries = {user_id: Injury(user_id) for user_id in range(1, 201)}
    assert len({str(injury.assessments) for injury in injuries.values()}) > 190

    async def run(user_id):
        await injuries[user_id].tell(await greeted(telegram, user_id, 90), 90)

    async with Restride(telegram, database_url=database_url) as bot:
        everyone = asyncio.gather(*map(run, injuries))
        for edits in (500, 1500, 2500):
            await telegram.called("editMessageText", edits)
            assert not everyone.done()
            await bot.restart()
        await everyone
        with Database(bot) as database:
            for user_id, injury in injuries.items():
                assert assessments(database.records(telegram.user(user_id))) == injury.assessments
        assert "ERROR" not in bot.output


async def complaint_of(bot):
    await bot.start(wait=False)
    assert await bot.exited() == 1
    [line] = [line for line in bot.output.splitlines() if " INFO " not in line]
    return line


@pytest.mark.parametrize("token", ["7000000001:wrong", "not a token"])
async def test_a_wrong_token_stops_start_up_with_one_line(telegram, tmp_path, token):
    line = await complaint_of(Restride(telegram, folder=tmp_path, telegram_token=token))
    assert "RESTRIDE_TELEGRAM_TOKEN" in line
    assert token not in line
    assert {refusal.code for refusal in telegram.refusals} == {401}
    telegram.refusals.clear()


async def test_broken_content_stops_start_up_with_one_line(telegram, tmp_path):
    content = shutil.copytree(CHECKOUT / "content/shipped", tmp_path / "content")
    (content / "en/engine.yaml").write_text("progress: [unclosed\n")
    assert "engine.yaml" in await complaint_of(Restride(telegram, folder=tmp_path, content_dir=content))
    assert not telegram.calls


async def test_a_second_process_on_one_sqlite_file_is_refused(telegram, bot):
    await greeted(telegram)
    assert re.search("another Restride|locked", await complaint_of(Restride(telegram, folder=bot.folder)))
    await greeted(telegram, 2)


async def test_the_chat_process_stays_small_and_light_through_uploads(telegram, bot):
    ana = await consenting(telegram)
    ana.upload("run.gpx", gpx())
    await ana.until("3")
    ana.upload("walk.csv", phyphox_csv(*walk(60, 100)[:2]))
    await ana.until(number, 60)
    ana.tap(0)
    await ana.until(lambda message: message.kind == "photo", 60)
    others = [await consenting(telegram, user_id) for user_id in (2, 3)]
    for _ in range(3):
        for user in others:
            user.upload("junk.bin", bytes(10_000_000))
        for user in others:
            await user.until("junk.bin", 60)
    assert not HEAVY & bot.compiled_packages
    assert "pydantic_core" in bot.compiled_packages
    await eventually(lambda: bot.resident_mb < 150, 10)


async def test_logs_hold_no_token_name_or_health_text(telegram, bot):
    telegram.faults.script("getUpdates", ServerError(), Timeout(hold_s=0))
    telegram.faults.script("sendMessage", ServerError(500), Timeout(hold_s=0))
    telegram.faults.script("download", ServerError(), Timeout(hold_s=0))
    telegram.user(987654321, "Zephyrine")
    ana = await consenting(telegram, 987654321)
    ana.upload("bunion.csv", b"t,ax,ay,az\nbunion,1,2,3")
    await ana.until(lambda message: True, 60)
    ana.send(f"{CHEST_PAIN} and a bunion")
    await ana.until("emergency")
    telegram.updates.push("message", ana.id, {"text": "bunion", "chat": ana.json})
    await privacy(ana)
    assert "reading an update failed" in bot.output
    for secret in (telegram.token.partition(":")[2], "Zephyrine", "987654321", "bunion", "chest"):
        assert secret not in bot.output


async def test_a_clean_stop_lands_what_is_in_flight_and_repeats_nothing(telegram, bot):
    users = [await greeted(telegram, user_id) for user_id in range(1, 21)]
    telegram.faults.latency_s = 0.5
    sent = telegram.calls["sendMessage"]
    for user in users:
        user.send("/privacy")
    await telegram.called("sendMessage", sent + 1)
    assert await bot.stop() == 0
    assert bot.output.endswith("Stopped\n")
    assert "WARNING" not in bot.output
    telegram.faults.latency_s = 0
    await bot.start()
    await asyncio.gather(*(answer(user, "yes") for user in users))
    for user in users:
        assert sum("encrypted" in message.text for message in user.history[1:] if not number(message)) == 1


async def test_what_is_sent_during_a_restart_is_answered(telegram, bot):
    ana = await greeted(telegram)
    await bot.kill()
    ana.tap(0)
    ana.send(CHEST_PAIN)
    await bot.start()
    await ana.until("Don't run")
    with Database(bot) as database:
        assert database.state(ana).runner.flags
