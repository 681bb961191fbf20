"""Deliver the outbox at least once: alerts first, each chat in order, within Telegram's rates."""

import asyncio
import time
from dataclasses import dataclass, field

from bot.channels.channel import Channel, TryLater, Unreachable
from bot.desk import Desk, log_failure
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


OVERALL = Rate(per_s=26, burst=4)
"""Never more than Telegram's 30 in any one second."""
EACH_CHAT = Rate(per_s=1, burst=4)


@dataclass
class Delivered:
    """What has left and is not yet crossed off."""

    ids: list[int] = field(default_factory=list)
    receipts: list[tuple[int, Request]] = field(default_factory=list)
    unreachable: list[tuple[int, float]] = field(default_factory=list)
    """Who could not be reached, and when that was tried."""

    def add(self, queued: Queued, message: Message) -> None:
        self.ids.append(queued.id)
        if message.receipt:
            self.receipts.append((queued.person_id, message.receipt))

    def commit(self, desk: Desk) -> None:
        if not (self.ids or self.unreachable):
            return
        with desk.batch() as batch:
            outbox.remove(batch.tx, self.ids)
            for person_id, tried_at in self.unreachable:
                if (person := batch.person(person_id)) and person.active_at <= tried_at:
                    batch.set_blocked(person, True)
            for person_id, receipt in self.receipts:
                if person := batch.person(person_id):
                    HANDLERS[receipt.name](batch, person, receipt.data)
        self.ids, self.receipts, self.unreachable = [], [], []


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
        while True:
            await woken(self._desk.mail, await patiently(self._dispatch))

    async def drain(self, at_most_s: float) -> None:
        """Let what is in flight land and be crossed off, so that a clean stop repeats nothing."""
        if self._in_flight:
            await asyncio.wait(self._in_flight.values(), timeout=at_most_s)
        self._cross_off()

    def _dispatch(self) -> float:
        """Start the next messages, and return how long there is nothing more to do."""
        self._cross_off()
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
                self._pace(queued.person_id, now)
        soonest = min(self._resting.values(), default=now + IDLE_S)
        if self._paced and (heads or room <= 0):
            soonest = min(soonest, max(OVERALL.free_at(self._spent_until), now + 0.002))
        return min(soonest - now, SHARED_IDLE_S if self._desk.store.shared else IDLE_S)

    def _pace(self, chat: int, now: float) -> None:
        self._spent_until = OVERALL.spend(self._spent_until, now)
        self._chat_spent_until[chat] = EACH_CHAT.spend(self._chat_spent_until.get(chat, now), now)
        self._resting[chat] = EACH_CHAT.free_at(self._chat_spent_until[chat])

    def _cross_off(self) -> None:
        try:
            self._delivered.commit(self._desk)
        except Unavailable:
            raise
        except Exception as error:
            # A receipt that cannot be carried out must not make its message, or any other, repeat for ever.
            log_failure("a delivery receipt", error)
            self._delivered.receipts = []
            self._delivered.commit(self._desk)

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
            self._failures[chat] = self._failures.get(chat, 0) + 1
            wait_s = getattr(error, "after_s", None) or pause_s(self._failures[chat])
            self._resting[chat] = time.monotonic() + wait_s
        else:
            self._delivered.add(queued, message)
            self._failures.pop(chat, None)
        finally:
            del self._in_flight[chat]
            self._desk.mail.set()
