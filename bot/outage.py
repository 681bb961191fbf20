"""Telegram keeps a tap for 150 seconds, so after a longer outage waiting runners are asked again."""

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
_FACT = "last_heard"


class Heartbeat:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._started = desk.clock().timestamp()
        self._written = 0.0

    def silence_s(self) -> float:
        """Since Telegram last answered any process."""
        with self._desk.store.begin(writing=False) as tx:
            last = float(facts.read(tx.connection, _FACT) or 0)
        return self._desk.clock().timestamp() - max(last, self._started)

    async def beat(self) -> None:
        """Call whenever Telegram is known to be within reach."""
        now = self._desk.clock().timestamp()
        if now - self._written < BEAT_S:
            return
        waiting = await patiently(partial(self._write, now))
        self._written = now
        for start in range(0, len(waiting), A_BATCH):
            arrivals = [
                Arrival(person, Notice("back_after_outage")) for person in waiting[start : start + A_BATCH]
            ]
            await patiently(partial(self._desk.process, arrivals))

    def _write(self, now: float) -> list[int]:
        with self._desk.store.begin() as tx:
            last = float(facts.read(tx.connection, _FACT) or now)
            facts.write(tx.connection, _FACT, str(now))
            if now - last <= TAPS_KEPT_S:
                return []
            return people.asked_between(tx, last - STILL_WAITING_S, last + BEAT_S)
