"""Uploads, when workers die or hang and when one person floods."""

from dataclasses import replace

import pytest

from bot.batch import MAX_WAITING_JOBS
from bot.flood import EACH_PERSON
from bot.jobs.work import Done, Work
from bot.worker import Worker
from tests.end_to_end.database import Database, eventually
from tests.end_to_end.runners import answer, consenting, greeted, privacy
from tests.fake_telegram import RateLimits, Restride, ServerError, Timeout, TooManyRequests
from tests.rig import MONDAY_MORNING

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def read(user, name="notes.txt"):
    """Only a worker can tell that a file is of no known kind."""
    user.upload(name, b"notes")
    await user.until(name, 60)


async def frozen_mid_job(telegram, bot, user):
    await read(user)
    [worker] = bot.workers
    worker.suspend()
    downloads = telegram.calls["download"]
    user.upload("second.txt", bytes(1_000_000))
    await telegram.called("download", downloads + 1)
    await privacy(user)
    return worker


async def test_a_worker_that_dies_is_replaced_and_its_job_is_done(telegram, bot):
    ana = await consenting(telegram)
    worker = await frozen_mid_job(telegram, bot, ana)
    worker.kill()
    await ana.until("second.txt", 60)


async def test_a_worker_that_hangs_is_killed_and_the_runner_is_told(telegram):
    async with Restride(telegram, constants={"bot.worker.TIME_LIMIT_S": 2}) as bot:
        ana = await consenting(telegram)
        ana.upload("notes.txt", b"notes")
        [worker] = await eventually(lambda: bot.workers)
        worker.suspend()
        await ana.next()
        # A worker that was quick enough to finish the first job hangs on the second.
        if "notes.txt" in ana.history[-1].text:
            ana.upload("notes.txt", b"notes")
            await ana.next()
        assert "couldn't finish" in ana.history[-1].text
        await eventually(lambda: worker not in bot.workers)


async def test_a_job_outlives_kill_9_and_is_answered_once(telegram, database_url):
    async with Restride(telegram, database_url=database_url, constants={"bot.workshop.LEASE_S": 5}) as bot:
        ana = await consenting(telegram)
        await frozen_mid_job(telegram, bot, ana)
        await bot.restart()
        await ana.until("second.txt", 60)
        await read(ana, "third.txt")
        assert sum("second.txt" in message.text for message in ana.history) == 1


async def test_a_stop_waits_for_no_worker_and_keeps_its_job(telegram, bot):
    ana = await consenting(telegram)
    await frozen_mid_job(telegram, bot, ana)
    assert await bot.stop() == 0
    assert bot.output.endswith("Stopped\n")
    await bot.start()
    await ana.until("second.txt", 60)


async def test_a_download_is_tried_again_and_its_loss_is_explained(telegram, bot):
    ana = await consenting(telegram)
    telegram.faults.script("getFile", TooManyRequests(1), ServerError())
    telegram.faults.script("download", ServerError(), Timeout(hold_s=0))
    await read(ana)
    del telegram.files[ana.upload("gone.txt", b"notes")["document"]["file_id"]]
    await ana.until("send it again")
    telegram.refusals.clear()


async def test_a_flood_of_uploads_holds_one_worker_and_meets_the_limit(telegram, bot):
    flooder, ana = await consenting(telegram, 1), await consenting(telegram, 2)
    await frozen_mid_job(telegram, bot, flooder)
    for _ in range(50):
        flooder.upload("more.txt", b"notes")
    await flooder.until("still working")
    await read(ana)
    with Database(bot) as database:
        assert database.count("job") == MAX_WAITING_JOBS


async def test_a_flood_of_taps_meets_the_limit_and_holds_nobody_up(telegram):
    telegram.rate_limits = RateLimits()
    async with Restride(telegram) as bot:
        flooder = await consenting(telegram, 1)
        taps = [flooder.forge_tap("/nonsense") for _ in range(3000)]
        ana = await greeted(telegram, 2)
        await answer(ana, "yes", "adult")
        warning = await flooder.until("faster than I can keep up")
        assert "emergency" in warning.text
        with Database(bot) as database:
            assert database.count("outbox") > EACH_PERSON.burst / 2, "both went ahead of the flood's replies"
            assert database.count("seen_update") < 2 * EACH_PERSON.burst < len(taps)
    assert telegram.refusals == []


async def test_a_job_that_raises_is_logged_without_its_words_and_keeps_its_worker(capfd):
    worker = Worker()
    broken = Work("identify", {"kinds": ["my_sore_knee"]}, MONDAY_MORNING, None, (), [], [b"notes"])
    try:
        assert await worker.perform(broken) is None
        assert await worker.perform(replace(broken, params={"kinds": []})) == Done({"kinds": [None]})
    finally:
        worker.stop()
    logged = capfd.readouterr().err
    assert "the job identify failed with ModuleNotFoundError" in logged
    assert "knee" not in logged
