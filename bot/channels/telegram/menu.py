"""Publish the command menu."""

import asyncio
from itertools import count

from telegram.error import TelegramError

from bot.channels.telegram.api import Telegram, retry_after_s
from bot.patience import pause_s
from content.words import Words
from dialogue.registry import menu


async def publish_menu(telegram: Telegram, words: Words) -> None:
    commands = [{"command": name, "description": words.plain(key)} for name, key in menu()]
    for failures in count():
        try:
            await telegram.call("setMyCommands", commands=commands)
            return
        except TelegramError as error:
            await asyncio.sleep(retry_after_s(error) or pause_s(failures + 3))
