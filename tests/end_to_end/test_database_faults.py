"""A database that is locked, full, damaged or out of reach."""

import asyncio

import pytest
from sqlalchemy import create_engine, make_url

from tests.databases import SERVER, needs_postgres, new_database
from tests.end_to_end.database import Database, eventually
from tests.end_to_end.runners import Injury, answer, assessments, choose, greeted, privacy
from tests.fake_telegram import Restride

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


async def test_nothing_is_acknowledged_while_the_database_is_locked(telegram, database_url):
    async with Restride(telegram, database_url=database_url) as bot:
        ana = await greeted(telegram)
        await telegram.updates.acknowledged()
        with Database(bot) as database:
            async with database.locked():
                choose(ana, "yes")
                await eventually(lambda: bot.output.count("trying again") >= 3)
                assert len(telegram.updates.pending) == 1
            await ana.until("How old")
            assert len(database.records(ana, "consent")) == 1


async def test_a_full_disk_loses_nothing_even_if_the_process_is_then_killed(telegram, bot):
    ana = await greeted(telegram)
    await telegram.updates.acknowledged()
    for value, following, killed in (("yes", "How old", False), ("adult", "hurt", True)):
        with bot.unable_to_write():
            choose(ana, value)
            await asyncio.sleep(1)
            assert telegram.updates.pending
            if killed:
                await bot.restart()
        await ana.until(following)
        await telegram.updates.acknowledged()


async def test_one_damaged_runner_stops_nobody_else(telegram, bot):
    ana, ben = await greeted(telegram, 1), await greeted(telegram, 2)
    with Database(bot) as database:
        await database.all_sent()
        damaged = {"id": database.person(ana).id}
        await database.change("UPDATE person SET state = :state WHERE id = :id", state=b"rot" * 20, **damaged)
        await database.change("INSERT INTO timer VALUES (:id, 'album', 0)", **damaged)
        choose(ana, "yes")
        await answer(ben, "yes")
        await telegram.updates.acknowledged()
        await eventually(lambda: not database.count("timer WHERE due = 0"))


async def test_a_turn_that_fails_gets_an_apology_with_the_emergency_line(telegram, bot):
    ana, ben = await greeted(telegram, 1), await greeted(telegram, 2)
    with Database(bot) as database:
        state = database.store.vault.seal(b'{"screen": "my knee"}')
        await database.change(
            "UPDATE person SET state = :s WHERE id = :id", s=state, id=database.person(ana).id
        )
    choose(ana, "yes")
    await answer(ben, "yes")
    assert "emergency" in (await ana.until("went wrong")).text
    assert "my knee" not in bot.output


@needs_postgres
@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        ("ALLOW_CONNECTIONS false", "ALLOW_CONNECTIONS true"),
        ("SET default_transaction_read_only = on", "RESET default_transaction_read_only"),
    ],
    ids=["out of reach", "read-only after a failover"],
)
async def test_postgres_is_lost_and_regained_under_load(telegram, tmp_path, fault, cure):
    injuries = {user_id: Injury(user_id) for user_id in range(1, 21)}
    server = create_engine(
        make_url(SERVER).set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT"
    )

    async def run(user_id):
        await injuries[user_id].tell(await greeted(telegram, user_id, 60), 60)

    def alter(change):
        name = make_url(url).database
        with server.connect() as connection:
            connection.exec_driver_sql(f"ALTER DATABASE {name} {change}")
            connection.exec_driver_sql(
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
            )

    with new_database("postgres", tmp_path) as url:
        async with Restride(telegram, database_url=url) as bot:
            everyone = asyncio.gather(*map(run, injuries))
            await telegram.called("editMessageText", 100)
            alter(fault)
            latecomer = telegram.user(99)
            latecomer.send("/start")
            await eventually(lambda: bot.output.count("trying again") >= 10)
            await asyncio.sleep(2)
            alter(cure)
            await everyone
            await latecomer.next()
            await privacy(latecomer)
            with Database(bot) as database:
                for user_id, injury in injuries.items():
                    assert assessments(database.records(telegram.user(user_id))) == injury.assessments
    server.dispose()
