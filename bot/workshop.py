"""Take jobs from the database to workers, and their results back as turns."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from bot.arrival import Arrival
from bot.channels.channel import Channel, NoFile
from bot.desk import Desk
from bot.failures import log_failure
from bot.jobs.work import Done, Work
from bot.patience import patiently, woken
from bot.worker import Worker, WorkerDied
from dialogue.events import Failure, Finished
from dialogue.outcome import Record
from storage import jobs, people, records

WORKERS = 2
MOST_ATTEMPTS = 5
"""A job that was under way at this many crashes of the whole service is given up."""
DOWNLOAD_LIMIT_S = 55
LEASE_S = 10
"""Renewed while a job is in hand, so this is how long a job waits after its process has died."""
IDLE_S = 2.0


class Order(NamedTuple):
    job: jobs.Leased
    work: Work

    def arrival(self, outcome: Done | Failure) -> Arrival:
        name, params = self.work.name, self.work.params
        event = (
            Finished(name, params, *outcome)
            if isinstance(outcome, Done)
            else Finished(name, params, failure=outcome)
        )
        return Arrival(self.job.person_id, event, claim=partial(jobs.finish, job_id=self.job.id))


def take_order(desk: Desk) -> Order | None:
    now = desk.clock()
    with desk.store.begin() as tx:
        job = jobs.lease(tx, now.timestamp(), LEASE_S)
        person = job and people.read(tx, job.person_id)
        if not (job and person):
            return None
        kinds = job.body["history"]
        entries = records.history(tx, person.id, None if "*" in kinds else kinds) if kinds else []
        history = [Record(entry.kind, datetime.fromtimestamp(entry.at, UTC), entry.body) for entry in entries]
        files = tuple(desk.library.current(tx).content.files.items())
    return Order(job, Work(job.body["name"], job.body["params"], now, person.state, files, history))


class Workshop:
    def __init__(self, desk: Desk, channel: Channel) -> None:
        self._desk = desk
        self._channel = channel
        self._idle = [Worker() for _ in range(WORKERS)]
        """A stack, so that the worker which is already warm is used first."""
        self._in_hand: set[int] = set()

    async def run(self) -> None:
        workers = list(self._idle)
        try:
            async with asyncio.TaskGroup() as tasks:
                while True:
                    await patiently(self._renew)
                    while self._idle and (order := await patiently(partial(take_order, self._desk))):
                        self._in_hand.add(order.job.id)
                        tasks.create_task(self._fulfil(order, self._idle.pop()))
                    await woken(self._desk.work, IDLE_S)
        finally:
            for worker in workers:
                worker.stop()

    def _renew(self) -> None:
        if self._in_hand:
            with self._desk.store.begin() as tx:
                jobs.renew(tx, self._in_hand, self._desk.clock().timestamp() + LEASE_S)

    async def _fulfil(self, order: Order, worker: Worker) -> None:
        arrival = order.arrival(await self._outcome(order, worker))
        await patiently(partial(self._desk.process, [arrival]))
        self._in_hand.discard(order.job.id)
        self._idle.append(worker)
        self._desk.work.set()

    async def _outcome(self, order: Order, worker: Worker) -> Done | Failure:
        if order.job.attempts > MOST_ATTEMPTS:
            return "crashed"
        try:
            work = replace(order.work, files=await self._download(order.job.body["file_ids"]))
            try:
                done = await worker.perform(work)
            except WorkerDied:
                # The worker may have been killed for a reason that has nothing to do with this job.
                done = await worker.perform(work)
        except NoFile as error:
            return error.failure
        except Exception as error:
            log_failure(f"the job {order.work.name}", error)
            return "crashed"
        return done or "crashed"

    async def _download(self, file_ids: list[str]) -> list[bytes]:
        try:
            async with asyncio.timeout(DOWNLOAD_LIMIT_S):
                return [await self._channel.download(file_id) for file_id in file_ids]
        except TimeoutError:
            raise NoFile("download") from None
