"""Waiting for something to happen without polling for it."""

import asyncio


class Signal(asyncio.Event):
    def notify(self):
        self.set()
        self.clear()

    async def until(self, condition, timeout_s):
        """Return whether the condition came true in time. It is checked now and at each `notify`."""
        try:
            async with asyncio.timeout(timeout_s):
                while not condition():
                    await self.wait()
        except TimeoutError:
            return bool(condition())
        return True
