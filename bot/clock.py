"""Fire timers, however late, and do the housekeeping."""

import asyncio
from functools import partial

from bot.arrival import Arrival
from bot.desk import Desk
from bot.hooks import CHORES
from bot.patience import patiently
from dialogue.events import Timer
from storage import timers, updates

TIMERS_A_BATCH = 25
"""Few enough that a tap never waits long behind a morning's check-ins."""
TICK_S = 0.5
CHORES_EVERY_S = 3600


def fire_due(desk: Desk) -> int:
    with desk.store.begin(writing=False) as tx:
        due = timers.due(tx, desk.clock().timestamp(), TIMERS_A_BATCH)
    if due:
        desk.process([Arrival(t.person_id, Timer(t.name), claim=partial(timers.claim, timer=t)) for t in due])
    return len(due)


async def keep_time(desk: Desk) -> None:
    while True:
        fired = await patiently(partial(fire_due, desk))
        await asyncio.sleep(0.005 if fired == TIMERS_A_BATCH else TICK_S)


async def keep_house(desk: Desk) -> None:
    while True:
        for chore in (lambda batch: updates.forget_old(batch.tx, batch.time), *CHORES):
            await asyncio.sleep(1)
            await patiently(partial(desk.attempt, f"the chore {chore.__name__}", chore))
        await asyncio.sleep(CHORES_EVERY_S)
