"""`restride run`: start every part, and stop them cleanly."""

from __future__ import annotations

import asyncio
import gc
import logging
import signal
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

import aiohttp

from bot.channels.channel import Channel
from bot.clinic.cover import review_staff
from bot.clock import keep_house, keep_time
from bot.desk import Desk
from bot.leader import Part, while_leading
from bot.library import Library
from bot.outage import Heartbeat
from bot.patience import patiently
from bot.sender import Sender
from bot.settings import Settings
from bot.workshop import Workshop
from classifier.language.understand import understand
from dialogue.registry import load_flows
from storage import erasures, jobs
from storage.locks import Tenancy
from storage.store import Store

if TYPE_CHECKING:
    from aiohttp import web

    from bot.channels.telegram.inbox import Inbox

log = logging.getLogger(__name__)

PAGES_WAIT_S = 0.5
"""Runners who waited through a restart are answered before the pages are loaded."""


@dataclass
class Wiring:
    channel: Channel
    everywhere: list[Part] = field(default_factory=list)
    leading: list[Part] = field(default_factory=list)
    routes: list[web.RouteDef] = field(default_factory=list)
    inbox: Inbox | None = None
    heartbeat: Heartbeat | None = None


async def serve(settings: Settings) -> None:
    store = Store.open(settings.database, settings.key_file)
    tenancy = Tenancy(store.engine)
    desk = Desk(settings, store, Library.open(store, settings.content_dir))
    await patiently(partial(_catch_up, desk))
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        wiring = _telegram(desk, session) if settings.telegram_token else _local()
        sender = Sender(
            desk, wiring.channel, paced=settings.telegram_pacing and bool(settings.telegram_token)
        )
        leading: list[Part] = [*wiring.leading, sender.run, partial(keep_house, desk)]
        await _until_stopped(
            partial(while_leading, tenancy, leading, shared=store.shared),
            partial(keep_time, desk),
            Workshop(desk, wiring.channel).run,
            partial(_pages, desk, wiring),
            *wiring.everywhere,
        )
    tenancy.end()
    store.close()
    log.info("Stopped")


def _catch_up(desk: Desk) -> None:
    """With what changed while the service was down, before anything is sent."""
    with desk.store.begin() as tx:
        erasures.reapply(tx, desk.settings.data_dir)
        if not desk.store.shared:
            jobs.release_all(tx)
    desk.attempt("reviewing the staff", review_staff)


def _telegram(desk: Desk, session: aiohttp.ClientSession) -> Wiring:
    from bot.channels.telegram.api import Telegram
    from bot.channels.telegram.inbox import Inbox
    from bot.channels.telegram.menu import publish_menu
    from bot.channels.telegram.polling import poll

    telegram = Telegram(desk.settings, session)
    inbox, heartbeat = Inbox(desk, telegram), Heartbeat(desk)
    wiring = Wiring(
        telegram, leading=[partial(publish_menu, desk, telegram)], inbox=inbox, heartbeat=heartbeat
    )
    if desk.settings.webhook:
        from bot.channels.telegram.webhook import Webhook

        webhook = Webhook(desk, telegram, inbox, heartbeat)
        wiring.routes.append(webhook.route)
        wiring.everywhere += [webhook.run, webhook.register]
    else:
        wiring.leading.append(partial(poll, desk, telegram, inbox, heartbeat))
    return wiring


def _local() -> Wiring:
    from bot.channels.page import Page

    return Wiring(Page())


async def _pages(desk: Desk, wiring: Wiring) -> None:
    if desk.settings.telegram_token and not desk.settings.webhook:
        await asyncio.sleep(PAGES_WAIT_S)
    from bot.monitoring import Monitor
    from bot.web.server import serve_pages

    await patiently(partial(_warm_up, desk))
    monitor = Monitor(desk, wiring.inbox, wiring.heartbeat)
    await serve_pages(desk, wiring.channel, [*wiring.routes, *monitor.routes])


def _warm_up(desk: Desk) -> None:
    """Load what the first reply did not need, so that no later one waits for it."""
    load_flows()
    with desk.store.begin(writing=False) as tx:
        understand("", desk.library.current(tx).content.words())
    # What is loaded by now lives for ever, and a tap's garbage is freed by reference counts.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    gc.enable()


async def _until_stopped(*parts: Part) -> None:
    """Run until a signal comes or a part fails."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(part()) for part in parts]
            await stop.wait()
            for task in tasks:
                task.cancel()
    except ExceptionGroup as failures:
        first: BaseException = failures
        while isinstance(first, ExceptionGroup):
            first = first.exceptions[0]
        raise first from None
