"""/healthz and /metrics. Neither says anything about a person."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from bot.desk import Desk
from bot.outage import Heartbeat
from storage.backlog import Backlog, backlog
from storage.store import Unavailable

if TYPE_CHECKING:
    from bot.channels.telegram.inbox import Inbox

STUCK_S = 300
"""Telegram's silence, or the age of a message or timer, past which the service is not healthy."""


class Monitor:
    def __init__(self, desk: Desk, inbox: Inbox | None, heartbeat: Heartbeat | None) -> None:
        self._desk = desk
        self._inbox = inbox
        self._heartbeat = heartbeat
        self._registry = CollectorRegistry()
        self._registry.register(self)
        self.routes = [web.get("/healthz", self._health), web.get("/metrics", self._metrics)]

    def collect(self) -> Iterator[Metric]:
        waiting = self._backlog()
        gauges = {
            "update_lag_seconds": (
                "From the latest message to its commit",
                self._inbox.lag_s if self._inbox else 0,
            ),
            "telegram_silence_seconds": ("Since Telegram last answered", self._silence_s()),
            "oldest_unsent_message_seconds": (
                "Age of the oldest message that can be sent",
                waiting.message_s,
            ),
            "oldest_untaken_case_seconds": ("Age of the oldest case that nobody owns", waiting.case_s),
            "oldest_due_timer_seconds": ("How late the latest timer is", waiting.timer_s),
            "unsent_messages": ("Messages that can be sent", waiting.messages),
            "waiting_jobs": ("Files, charts and reports not yet done", waiting.jobs),
        }
        for name, (meaning, value) in gauges.items():
            yield GaugeMetricFamily(f"restride_{name}", meaning, value)
        committed = self._inbox.committed if self._inbox else 0
        yield CounterMetricFamily("restride_updates", "Updates committed by this process", committed)

    async def _health(self, _: web.Request) -> web.Response:
        try:
            waiting = self._backlog()
        except Unavailable:
            return web.Response(status=503, text="the database is unavailable\n")
        ages = {
            "Telegram has not answered": self._silence_s(),
            "a message has been waiting": waiting.message_s,
            "a timer has been due": waiting.timer_s,
        }
        faults = [f"{fault} for {age_s:.0f} s\n" for fault, age_s in ages.items() if age_s > STUCK_S]
        return web.Response(status=503 if faults else 200, text="".join(faults) or "ok\n")

    async def _metrics(self, _: web.Request) -> web.Response:
        try:
            return web.Response(
                body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
            )
        except Unavailable:
            raise web.HTTPServiceUnavailable from None

    def _silence_s(self) -> float:
        return self._heartbeat.silence_s() if self._heartbeat else 0

    def _backlog(self) -> Backlog:
        with self._desk.store.begin(writing=False) as tx:
            return backlog(tx, self._desk.clock().timestamp())
