"""Deliver the outbox at least once: alerts first, each chat in order, within Telegram's rates."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.batch import Batch
from bot.channels.channel import Channel, TryLater, Unreachable
from bot.desk import Desk
from bot.failures import log_failure
from bot.hooks import HANDLERS
from bot.message import Message
from bot.patience import patiently, pause_s, woken
from bot.rate import Rate
from dialogue.outcome import Request
from storage import outbox
from storage.outbox import Queued
from storage.store import Unavailable

MOST_IN_FLIGHT = 200
IDLE_S = 1.0
SHARED_IDLE_S = 0.03
"""How often to look for messages that another process has queued."""
DRAIN_S = 5

OVERALL = Rate(per_s=26, burst=4)
"""Never more than Telegram's 30 in any one second."""
EACH_CHAT = Rate(per_s=1, burst=4)
EACH_GROUP = Rate(per_s=18 / 60, burst=2)


@dataclass
class Delivered:
    """What has left and is not yet crossed off."""

    ids: list[int] = field(default_factory=list)
    receipts: list[tuple[Queued, Request]] = field(default_factory=list)
    unreachable: list[tuple[int, float]] = field(default_factory=list)
    """Who could not be reached, and when that was tried."""

    def add(self, queued: Queued, message: Message) -> None:
        if message.receipt:
            self.receipts.append((queued, message.receipt))
        else:
            self.ids.append(queued.id)

    def commit(self, desk: Desk) -> None:
        """After `Unavailable` it is safe to call again."""
        if self.ids:
            with desk.store.begin() as tx:
                outbox.remove(tx, self.ids)
            self.ids = []
        # A transaction each, so that one which fails takes no other with it.
        while self.unreachable:
            desk.attempt("parking a chat", partial(_park, *self.unreachable[0]))
            del self.unreachable[0]
        while self.receipts:
            queued, receipt = self.receipts[0]
            if not desk.attempt("a delivery receipt", partial(_carry_out, queued, receipt)):
                with desk.store.begin() as tx:
                    outbox.remove(tx, [queued.id])
            del self.receipts[0]


def _park(person_id: int, tried_at: float, batch: Batch) -> None:
    """Unless they have come back since."""
    if (person := batch.person(person_id)) and person.active_at <= tried_at:
        batch.set_blocked(person, True)


def _carry_out(queued: Queued, receipt: Request, batch: Batch) -> None:
    """Once, even if two processes both sent the message."""
    if (person := batch.person(queued.person_id)) and outbox.remove(batch.tx, [queued.id]):
        HANDLERS[receipt.name](batch, person, receipt.data)


class Sender:
    def __init__(self, desk: Desk, channel: Channel, *, paced: bool) -> None:
        self._desk = desk
        self._channel = channel
        self._paced = paced
        self._delivered = Delivered()
        self._in_flight: dict[int, asyncio.Task[None]] = {}
        self._resting: dict[int, float] = {}
        """When each chat that must wait may next be sent to."""
        self._failures: dict[int, int] = {}
        self._spent_until = 0.0
        self._chat_spent_until: dict[int, float] = {}

    async def run(self) -> None:
        try:
            while True:
                await woken(self._desk.mail, await patiently(self._dispatch))
        finally:
            await self._drain()

    async def _drain(self) -> None:
        """Let what is in flight land and be crossed off, so that whoever sends next repeats nothing."""
        if self._in_flight:
            _, hung = await asyncio.wait(self._in_flight.values(), timeout=DRAIN_S)
            for task in hung:
                task.cancel()
        with suppress(Unavailable):
            self._delivered.commit(self._desk)

    def _dispatch(self) -> float:
        """Start the next messages, and return how long there is nothing more to do."""
        self._delivered.commit(self._desk)
        self._desk.mail.clear()
        now = time.monotonic()
        self._resting = {chat: until for chat, until in self._resting.items() if until > now}
        self._chat_spent_until = {
            chat: until for chat, until in self._chat_spent_until.items() if until > now
        }
        room = MOST_IN_FLIGHT - len(self._in_flight)
        if self._paced:
            room = min(room, OVERALL.allowed(self._spent_until, now))
        heads: list[Queued] = []
        if room > 0:
            with self._desk.store.begin(writing=False) as tx:
                busy = [*self._in_flight, *self._resting]
                heads, superseded = outbox.next_up(tx, self._desk.clock().timestamp(), busy, room)
            self._delivered.ids += superseded
        for queued in heads:
            self._in_flight[queued.person_id] = asyncio.create_task(self._send(queued))
            if self._paced:
                self._pace(queued, now)
        soonest = min(self._resting.values(), default=now + IDLE_S)
        if self._paced and (heads or room <= 0):
            soonest = min(soonest, max(OVERALL.free_at(self._spent_until), now + 0.002))
        return min(soonest - now, SHARED_IDLE_S if self._desk.store.shared else IDLE_S)

    def _pace(self, queued: Queued, now: float) -> None:
        chat, rate = queued.person_id, EACH_GROUP if queued.address.startswith("-") else EACH_CHAT
        self._spent_until = OVERALL.spend(self._spent_until, now)
        self._chat_spent_until[chat] = rate.spend(self._chat_spent_until.get(chat, now), now)
        self._resting[chat] = rate.free_at(self._chat_spent_until[chat])

    async def _send(self, queued: Queued) -> None:
        chat, tried_at = queued.person_id, self._desk.clock().timestamp()
        try:
            message = Message.stored(queued)
            await self._channel.deliver(queued.address, message)
        except Unreachable:
            self._delivered.unreachable.append((chat, tried_at))
        except Exception as error:
            if not isinstance(error, TryLater):
                log_failure("a delivery", error)
            self._back_off(chat, getattr(error, "after_s", None))
        else:
            self._delivered.add(queued, message)
            self._failures.pop(chat, None)
        finally:
            del self._in_flight[chat]
            self._desk.mail.set()

    def _back_off(self, chat: int, told_s: float | None) -> None:
        now = time.monotonic()
        self._failures[chat] = self._failures.get(chat, 0) + 1
        self._resting[chat] = now + (told_s or pause_s(self._failures[chat]))
        if told_s:
            # A 429 does not say whether the chat or the whole bot is over the limit, so all slow down.
            self._spent_until = max(self._spent_until, now + 1)
