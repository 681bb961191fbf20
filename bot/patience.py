"""Waiting, for a signal or for the database."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from storage.store import Unavailable

T = TypeVar("T")
log = logging.getLogger(__name__)

LONGEST_PAUSE_S = 5.0


def pause_s(failures: int) -> float:
    return float(min(0.1 * 2 ** min(failures, 10), LONGEST_PAUSE_S))


async def patiently(transaction: Callable[[], T]) -> T:
    """Try until the database takes it."""
    failures = 0
    while True:
        try:
            return transaction()
        except Unavailable as error:
            log.warning("%s; trying again", error)
            await asyncio.sleep(pause_s(failures))
            failures += 1


async def woken(event: asyncio.Event, at_most_s: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(at_most_s):
            await event.wait()
    event.clear()
