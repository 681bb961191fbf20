"""`restride run`: start every part, and stop them cleanly."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from typing import Any

import aiohttp

from bot.channels.channel import Channel
from bot.clock import keep_house, keep_time
from bot.desk import Desk
from bot.library import Library
from bot.sender import Sender
from bot.settings import Settings
from bot.workshop import Workshop
from storage import jobs
from storage.store import Store

log = logging.getLogger(__name__)

DRAIN_S = 5
WEB_STARTS_AFTER_S = 0.5
"""Runners who waited through a restart are answered before the pages are loaded."""


async def serve(settings: Settings) -> None:
    store = Store.open(settings.database, settings.key_file)
    desk = Desk(settings, store, Library.open(store, settings.content_dir))
    with desk.batch() as batch:
        jobs.release_all(batch.tx)
        words = batch.words
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), trust_env=False) as session:
        channel: Channel
        parts: list[Coroutine[Any, Any, None]]
        if settings.telegram_token:
            from bot.channels.telegram.api import Telegram
            from bot.channels.telegram.menu import publish_menu
            from bot.channels.telegram.polling import poll

            channel = telegram = Telegram(
                settings.telegram_token.get_secret_value(), settings.telegram_api_url, session
            )
            parts = [poll(desk, telegram), publish_menu(telegram, words)]
        else:
            from bot.channels.page import Page

            channel, parts = Page(), []
        sender = Sender(desk, channel, paced=settings.telegram_pacing and bool(settings.telegram_token))
        parts += [
            sender.run(),
            keep_time(desk),
            keep_house(desk),
            Workshop(desk, channel).run(),
            _web(desk, channel),
        ]
        await _until_stopped(parts)
        await sender.drain(DRAIN_S)
    store.close()


async def _web(desk: Desk, channel: Channel) -> None:
    await asyncio.sleep(WEB_STARTS_AFTER_S if desk.settings.telegram_token else 0)
    from bot.web.server import serve_pages

    await serve_pages(desk, channel)


async def _until_stopped(parts: list[Coroutine[Any, Any, None]]) -> None:
    """Run until a signal comes or a part fails."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(part) for part in parts]
            await stop.wait()
            for task in tasks:
                task.cancel()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
