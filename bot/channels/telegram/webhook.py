"""Take updates at the public URL. Telegram gets its 200 only after the commit."""

import asyncio
import hmac
import logging
from functools import partial

import orjson
from aiohttp import web

from bot.channels.telegram.api import Telegram
from bot.channels.telegram.inbox import Inbox, Update
from bot.channels.telegram.polling import note_webhook
from bot.channels.telegram.updates import WANTED
from bot.desk import Desk
from bot.outage import Heartbeat
from bot.patience import patiently

log = logging.getLogger(__name__)

PATH = "/telegram"
MOST_CONNECTIONS = 100
CHECK_EVERY_S = 30


class Webhook:
    def __init__(self, desk: Desk, telegram: Telegram, inbox: Inbox, heartbeat: Heartbeat) -> None:
        self._desk = desk
        self._telegram = telegram
        self._inbox = inbox
        self._heartbeat = heartbeat
        # Every process holds the same key, so all of them arrive at the same secret.
        self._secret = desk.store.vault.handle(f"webhook:{telegram.bot_id}")
        self._waiting: list[tuple[Update, asyncio.Event]] = []
        self._arrived = asyncio.Event()

    @property
    def route(self) -> web.RouteDef:
        return web.post(PATH, self._receive)

    async def register(self) -> None:
        url = f"{str(self._desk.settings.public_url).rstrip('/')}{PATH}"
        await patiently(partial(note_webhook, self._desk, url))
        await self._telegram.insist(
            "setWebhook",
            url=url,
            secret_token=self._secret,
            allowed_updates=WANTED,
            max_connections=MOST_CONNECTIONS,
        )
        await self._heartbeat.beat()
        while True:
            committed = self._inbox.committed
            await asyncio.sleep(CHECK_EVERY_S)
            info = await self._telegram.insist("getWebhookInfo")
            # That we can reach Telegram does not show that it can reach us.
            if info["url"] != url:
                log.warning("Telegram's webhook no longer points here; restart to set it again")
            elif info["pending_update_count"] and committed == self._inbox.committed:
                log.warning("Telegram has updates waiting for %s (%s)", url, info.get("last_error_message"))
            else:
                await self._heartbeat.beat()

    async def run(self) -> None:
        """Updates that arrive together share one commit."""
        while True:
            await self._arrived.wait()
            self._arrived.clear()
            waiting, self._waiting = self._waiting, []
            await self._inbox.commit([update for update, _ in waiting])
            for _, committed in waiting:
                committed.set()

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            raise web.HTTPForbidden
        try:
            update = orjson.loads(await request.read())
        except orjson.JSONDecodeError:
            update = None
        if not (isinstance(update, dict) and isinstance(update.get("update_id"), int)):
            raise web.HTTPBadRequest
        committed = asyncio.Event()
        self._waiting.append((update, committed))
        self._arrived.set()
        await committed.wait()
        return web.Response()
