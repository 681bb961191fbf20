"""Publish the command menu."""

from bot.channels.telegram.api import Telegram
from bot.desk import Desk
from bot.patience import patiently
from dialogue.registry import menu


async def publish_menu(desk: Desk, telegram: Telegram) -> None:
    await telegram.insist("setMyCommands", commands=await patiently(lambda: _commands(desk)))


def _commands(desk: Desk) -> list[dict[str, str]]:
    with desk.store.begin(writing=False) as tx:
        words = desk.library.current(tx).content.words()
    return [{"command": name, "description": words.plain(key)} for name, key in menu()]
