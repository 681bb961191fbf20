"""The queue of updates, and long polling for them."""

from dataclasses import dataclass
from itertools import islice

from tests.fake_telegram.refusals import Refusal
from tests.fake_telegram.waiting import Signal

TAP_LIFE_S = 150
MESSAGE_LIFE_S = 24 * 3600
MOST_A_POLL = 100
# Telegram ignores an offset that is further than this past its newest update.
OFFSET_SLACK = 10


@dataclass(slots=True)
class Update:
    id: int
    chat_id: int
    body: dict
    expires_at: float
    fault: str | None


class Updates:
    def __init__(self, now, faults):
        self.pending = {}
        self.allowed = []
        self.on_push = None
        self._now = now
        self._faults = faults
        self.next_id = 800_000_000
        self._restart_wanted = False
        self._repeats = []
        self._poll = None
        self._arrived = Signal()
        self._emptied = Signal()

    def push(self, kind, chat_id, payload):
        if self.allowed and kind not in self.allowed:
            return
        expires_at = self._now() + (TAP_LIFE_S if kind == "callback_query" else MESSAGE_LIFE_S)
        body = {"update_id": self.next_id, kind: payload}
        update = Update(self.next_id, chat_id, body, expires_at, self._faults.for_update())
        self.pending[update.id] = update
        self.next_id += 1
        self._arrived.notify()
        if self.on_push:
            self.on_push(update)

    def repeat(self, update):
        """Give a poller this update again."""
        self._repeats.append(update)
        self._arrived.notify()

    def remove(self, updates):
        for update in list(updates):
            self.pending.pop(update.id, None)
        if not self.pending:
            if self._restart_wanted:
                self.next_id //= 2
                self._restart_wanted = False
            self._emptied.notify()

    async def acknowledged(self, timeout_s=60):
        """Wait until the bot has acknowledged every update."""
        done = await self._emptied.until(lambda: not self.pending, timeout_s)
        assert done, f"{len(self.pending)} updates were not acknowledged in {timeout_s} s"

    async def restart_ids(self, timeout_s=60):
        """Go on from a much lower update_id, as after an idle week, as soon as the queue is empty."""
        self._restart_wanted = True
        self.remove(())
        done = await self._emptied.until(lambda: not self._restart_wanted, timeout_s)
        assert done, f"the queue was never empty in {timeout_s} s"

    def end_poll(self, by):
        """Give a waiting poll its 409."""
        self._poll = [by]
        self._arrived.notify()
        return self._poll

    async def poll(self, offset, limit, timeout_s):
        this_poll = self.end_poll("other getUpdates request; make sure that only one bot instance is running")
        self._acknowledge(offset)
        await self._arrived.until(
            lambda: self._poll is not this_poll or self._repeats or self._any_fresh(), timeout_s
        )
        if self._poll is not this_poll:
            raise Refusal(409, f"terminated by {self._poll[0]}", excusable=True)
        return self._batch(max(1, min(limit, MOST_A_POLL)))

    def _acknowledge(self, offset):
        if offset < 0:
            self.remove(list(self.pending.values())[:offset])
        elif offset <= self.next_id + OFFSET_SLACK:
            done = [update for update in self.pending.values() if update.id < offset]
            self._repeats += [update for update in done if update.fault == "duplicate"]
            self.remove(done)

    def _any_fresh(self):
        now = self._now()
        self.remove(update for update in self.pending.values() if update.expires_at < now)
        return bool(self.pending)

    def _batch(self, limit):
        batch, self._repeats = self._repeats[:limit], self._repeats[limit:]
        batch += islice(self.pending.values(), limit - len(batch))
        for index in reversed(range(len(batch) - 1)):
            if batch[index].fault == "reorder":
                batch[index], batch[index + 1] = batch[index + 1], batch[index]
        return [update.body for update in batch]
