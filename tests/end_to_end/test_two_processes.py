"""Two processes on one PostgreSQL, of which one is killed under load."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

import pytest

from storage.outbox import Priority
from tests.databases import needs_postgres, new_database
from tests.end_to_end.database import Database, eventually
from tests.end_to_end.runners import Injury, answer, assessments, greeted, next_question, number, question
from tests.fake_telegram import RateLimits, Restride
from tests.rig import MILD_KNEE, MONDAY_MORNING

pytestmark = [pytest.mark.anyio, pytest.mark.slow, needs_postgres]

LEADS = "now sends the messages"
# A message can be sent twice after a kill, so firings are counted where they are committed.
COUNT_FIRINGS = f"""
CREATE TABLE fired (person_id bigint);
CREATE FUNCTION note_firing() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO fired VALUES (NEW.person_id); RETURN NEW; END';
CREATE TRIGGER note_firing AFTER INSERT ON outbox FOR EACH ROW
    WHEN (NEW.priority = {Priority.UNPROMPTED:d}) EXECUTE FUNCTION note_firing()
"""


@asynccontextmanager
async def two(telegram, folder, *, webhook=True):
    with new_database("postgres", folder) as url:
        bots = [
            Restride(telegram, folder=folder, database_url=url, webhook=webhook, movable_clock=True)
            for _ in range(2)
        ]
        bots[0].move_clock(MONDAY_MORNING.timestamp())
        try:
            await asyncio.gather(*(bot.start(wait=False) for bot in bots))
            await asyncio.gather(*(bot.http_port() for bot in bots))
            await eventually(lambda: any(LEADS in bot.output for bot in bots))
            leader, follower = sorted(bots, key=lambda bot: LEADS not in bot.output)
            assert LEADS not in follower.output
            yield {"leader": leader, "follower": follower}
        finally:
            for bot in bots:
                await bot.kill()
                print(bot.output)


@pytest.mark.parametrize(("webhook", "victim"), [(True, "leader"), (True, "follower"), (False, "leader")])
async def test_order_holds_and_no_timer_fires_twice(telegram, tmp_path, webhook, victim):
    injuries = {user_id: Injury(user_id, **MILD_KNEE | {"pain": user_id % 3 + 1}) for user_id in range(1, 61)}

    async def run(user_id):
        user = await greeted(telegram, user_id, 60)
        await injuries[user_id].tell(user, 60)
        return user

    async with two(telegram, tmp_path, webhook=webhook) as bots:
        everyone = asyncio.gather(*map(run, injuries))
        await telegram.called("editMessageText", 400)
        await bots[victim].kill()
        users = await everyone
        await bots[victim].start(wait=False)
        await bots[victim].http_port()
        with Database(bots[victim]) as database:
            await database.all_sent()
            await database.change(COUNT_FIRINGS)
            check_ins = asyncio.gather(*(next_question(user, number(question(user)), 60) for user in users))
            bots[victim].move_clock(database.rows("SELECT max(due) FROM timer")[0][0] + 1)
            await eventually(lambda: database.count("fired"))
            await bots["follower" if victim == "leader" else "leader"].kill()
            await check_ins
            await database.all_sent()
            firings = Counter(person_id for (person_id,) in database.rows("SELECT person_id FROM fired"))
            assert list(firings.values()) == [1] * len(users)
            for user in users:
                assert assessments(database.records(user)) == injuries[user.id].assessments
                shown = list(filter(None, map(number, user.history)))
                assert shown == sorted(shown)


async def test_the_rate_limit_is_kept_between_them_and_through_a_handover(telegram, tmp_path):
    telegram.rate_limits = RateLimits()

    async def run(user_id):
        await answer(await greeted(telegram, user_id, 60), "yes", timeout_s=60)

    async with two(telegram, tmp_path) as bots:
        everyone = asyncio.gather(*map(run, range(1, 121)))
        await telegram.called("sendMessage", 100)
        await bots["leader"].kill()
        await everyone
        assert LEADS in bots["follower"].output
    assert [refusal for refusal in telegram.refusals if refusal.code == 429] == []
