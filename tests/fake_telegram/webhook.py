"""Delivers updates to a webhook: each chat's in order, each until it gets a 2xx. Only ever to loopback."""

import asyncio
import re
from collections import Counter, defaultdict

import aiohttp
import orjson
from yarl import URL

from tests.fake_telegram.refusals import Refusal

LOOPBACK = "127.0.0.1"
FIRST_RETRY_S = 0.05
LONGEST_RETRY_S = 1.0
OVERTAKING_S = 0.1


class Webhook:
    def __init__(self, updates, now):
        self.url = ""
        self.secret = None
        self.ports = []
        """Loopback ports that take the deliveries in turn, as behind a load balancer. Else the URL's own."""
        self.outcomes = Counter()
        self._updates = updates
        self._now = now
        self._last_error = {}
        self._attempts = 0
        self._deliveries = set()
        self._session = None

    async def set(self, url, secret, max_connections):
        if not self.ports and URL(url).host not in (LOOPBACK, "localhost"):
            raise Refusal(400, "bad webhook: this server delivers to loopback only")
        if secret is not None and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise Refusal(400, "secret token contains unallowed characters")
        await self.delete()
        headers = {"Content-Type": "application/json"}
        if secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        self.url, self.secret = url, secret
        self._session = aiohttp.ClientSession(
            headers=headers,
            connector=aiohttp.TCPConnector(limit=max_connections),
            timeout=aiohttp.ClientTimeout(sock_read=60),
        )
        self._turns = defaultdict(asyncio.Lock)
        self._updates.end_poll("setWebhook request")
        self._updates.on_push = self._start
        for update in self._updates.pending.values():
            self._start(update)

    async def delete(self):
        session, self._session, self.url, self._updates.on_push = self._session, None, "", None
        for delivery in self._deliveries:
            delivery.cancel()
        if session:
            await session.close()

    def info(self):
        waiting = len(self._updates.pending)
        info = {"url": self.url, "has_custom_certificate": False, "pending_update_count": waiting}
        return info | self._last_error

    def _start(self, update):
        delivery = asyncio.create_task(self._deliver(update))
        self._deliveries.add(delivery)
        delivery.add_done_callback(self._deliveries.discard)

    async def _deliver(self, update):
        if update.fault == "reorder":
            await asyncio.sleep(OVERTAKING_S)
        async with self._turns[update.chat_id]:
            for _ in range(2 if update.fault == "duplicate" else 1):
                wait_s = FIRST_RETRY_S
                while self._now() <= update.expires_at and not await self._post(update):
                    await asyncio.sleep(wait_s)
                    wait_s = min(2 * wait_s, LONGEST_RETRY_S)
            self._updates.remove([update])

    async def _post(self, update):
        url = URL(self.url)
        self._attempts += 1
        port = self.ports[self._attempts % len(self.ports)] if self.ports else url.explicit_port
        if port is None:
            return False
        target = f"http://{LOOPBACK}:{port}{url.raw_path_qs}"
        try:
            async with self._session.post(target, data=orjson.dumps(update.body), allow_redirects=False) as r:
                await r.read()
            self.outcomes[r.status] += 1
            if 200 <= r.status < 300:
                return True
            problem = f"Wrong response from the webhook: {r.status} {r.reason}"
        except (aiohttp.ClientError, TimeoutError):
            self.outcomes["no answer"] += 1
            problem = "Connection failed"
        self._last_error = {"last_error_date": int(self._now()), "last_error_message": problem}
        return False
