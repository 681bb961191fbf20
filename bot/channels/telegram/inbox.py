"""Commit Telegram's updates, however they came, and answer their taps."""

import time
from functools import partial
from typing import Any

from bot.channels.telegram.api import Telegram
from bot.channels.telegram.updates import arrival_of
from bot.desk import Desk
from bot.failures import log_failure
from bot.flood import Floodgate
from bot.patience import patiently

Update = dict[str, Any]


class Inbox:
    def __init__(self, desk: Desk, telegram: Telegram) -> None:
        self._desk = desk
        self._telegram = telegram
        self._floodgate = Floodgate()
        self.lag_s = 0.0
        """From the sending of the latest message to its commit."""
        self.committed = 0

    async def commit(self, updates: list[Update]) -> None:
        """When this returns, the updates may be acknowledged."""
        arrivals, sent_at = [], None
        for update in sorted(updates, key=lambda update: update["update_id"]):
            try:
                if arrival := arrival_of(update):
                    arrival.key = f"{self._telegram.bot_id}:{update['update_id']}"
                    arrivals.append(arrival)
                    sent_at = float(update["message"]["date"]) if "message" in update else sent_at
            except Exception as error:
                log_failure("reading an update", error)
        if arrivals := self._floodgate.admit(arrivals):
            await patiently(partial(self._desk.process, arrivals))
        self.committed += len(arrivals)
        if sent_at:
            self.lag_s = max(0.0, time.time() - sent_at)
        for arrival in arrivals:
            if arrival.tap_id:
                self._telegram.answer_tap(arrival.tap_id, arrival.toast)
