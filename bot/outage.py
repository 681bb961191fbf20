"""Telegram keeps a tap for 150 seconds, so after a longer outage waiting runners are asked again."""

import asyncio
from functools import partial

from bot.arrival import Arrival
from bot.desk import Desk
from bot.patience import patiently
from dialogue.events import Notice
from storage import facts, people

TAPS_KEPT_S = 150
BEAT_S = 30
STILL_WAITING_S = 3600
"""Someone who had left a question for longer than this before the outage was not about to tap."""
A_BATCH = 50
LAST_HEARD = "last_heard"


class Heartbeat:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._started = desk.clock().timestamp()
        self._written = 0.0

    def silence_s(self) -> float:
        """Since Telegram last answered any process."""
        with self._desk.store.begin(writing=False) as tx:
            last = float(facts.read(tx.connection, LAST_HEARD) or 0)
        return self._desk.clock().timestamp() - max(last, self._started)

    async def beat(self) -> None:
        """Call whenever Telegram is known to be within reach."""
        now = self._desk.clock().timestamp()
        if now - self._written < BEAT_S:
            return
        # The beat is written last, so that a crash on the way asks some twice rather than not at all.
        waiting = await patiently(partial(self._left_waiting, now))
        for start in range(0, len(waiting), A_BATCH):
            arrivals = [
                Arrival(person, Notice("back_after_outage")) for person in waiting[start : start + A_BATCH]
            ]
            await patiently(partial(self._desk.process, arrivals))
            await asyncio.sleep(0)
        await patiently(partial(self._write, now))
        self._written = now

    def _left_waiting(self, now: float) -> list[int]:
        with self._desk.store.begin(writing=False) as tx:
            last = float(facts.read(tx.connection, LAST_HEARD) or now)
            if now - last <= TAPS_KEPT_S:
                return []
            return people.asked_between(tx, last - STILL_WAITING_S, now - TAPS_KEPT_S)

    def _write(self, now: float) -> None:
        with self._desk.store.begin() as tx:
            facts.write(tx.connection, LAST_HEARD, str(now))
