"""Publish the command menu, and again whenever new content changes it."""

import asyncio
import logging
from functools import partial

from bot.channels.telegram.api import Refused, Telegram
from bot.desk import Desk
from bot.patience import patiently
from dialogue.registry import menu

log = logging.getLogger(__name__)

CHECK_EVERY_S = 60


async def publish_menu(desk: Desk, telegram: Telegram) -> None:
    published = None
    while True:
        if (commands := await patiently(partial(_commands, desk))) != published:
            try:
                await telegram.insist("setMyCommands", commands=commands)
            except Refused as error:
                log.error("%s. The menu stays as it was", error)
            published = commands
        await asyncio.sleep(CHECK_EVERY_S)


def _commands(desk: Desk) -> list[dict[str, str]]:
    with desk.store.begin(writing=False) as tx:
        words = desk.library.current(tx).content.words()
    return [{"command": name, "description": words.plain(key)} for name, key in menu()]
