"""Run what only one process may run, for as long as this one leads."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from storage.locks import Tenancy

log = logging.getLogger(__name__)

CHECK_EVERY_S = 0.5
HANDOVER_S = 1.0
"""Lets the last leader notice its loss, and its last second of messages pass, before this one sends."""

Part = Callable[[], Coroutine[Any, Any, None]]


async def while_leading(tenancy: Tenancy, parts: list[Part], *, shared: bool) -> None:
    while True:
        if tenancy.leads():
            if shared:
                log.info("This process now sends the messages")
                await asyncio.sleep(HANDOVER_S)
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(part()) for part in parts]
                while tenancy.leads():
                    await asyncio.sleep(CHECK_EVERY_S)
                for task in tasks:
                    task.cancel()
        await asyncio.sleep(CHECK_EVERY_S)
