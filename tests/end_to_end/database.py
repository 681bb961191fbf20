"""Look into a running bot's database, and move its rows in time."""

import asyncio
import time
from contextlib import ExitStack, asynccontextmanager

from sqlalchemy import text

from bot.patience import patiently
from dialogue.state import State
from storage import records
from storage.store import Store

PATIENCE_S = 60


async def eventually(condition, timeout_s=PATIENCE_S):
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.05)
    return result


class Database:
    """Use with `with`."""

    def __init__(self, bot):
        url = bot.environment.get("RESTRIDE_DATABASE_URL", f"sqlite:///{bot.data_dir}/restride.db")
        self.store = Store.existing(url, bot.key_file)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.store.close()

    def rows(self, sql, **values):
        with self.store.begin(writing=False) as tx:
            return tx.rows(text(sql), **values)

    async def change(self, sql, **values):
        def attempt():
            with self.store.begin() as tx:
                return tx.change(text(sql), **values)

        return await patiently(attempt)

    @asynccontextmanager
    async def locked(self):
        """As by an operator who has left a transaction open."""

        def lock():
            with ExitStack() as attempt:
                tx = attempt.enter_context(self.store.begin())
                if self.store.shared:
                    tx.change(text("LOCK TABLE person IN EXCLUSIVE MODE"))
                return attempt.pop_all()

        with await patiently(lock):
            yield

    async def shrink_log(self):
        with self.store.engine.connect() as connection:
            await eventually(
                lambda: not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            )

    def count(self, table):
        return self.rows(f"SELECT count(*) FROM {table}")[0][0]

    async def all_sent(self, timeout_s=PATIENCE_S):
        await eventually(lambda: not self.count("outbox WHERE NOT parked"), timeout_s)

    def person(self, user):
        handle = self.store.vault.handle(str(user.id))
        return next(iter(self.rows("SELECT * FROM person WHERE handle = :handle", handle=handle)), None)

    def state(self, user):
        return State.load(self.store.vault.unseal(self.person(user).state))

    def records(self, user, *kinds):
        person_id = self.person(user).id
        with self.store.begin(writing=False) as tx:
            return records.history(tx, person_id, kinds or None)
