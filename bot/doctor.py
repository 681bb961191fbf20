"""Check an installation without changing it."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import aiohttp
from telegram.error import BadRequest, EndPointNotFound, Forbidden, InvalidToken, TelegramError

from bot.channels.telegram.api import WRONG_TOKEN, Telegram
from bot.clinic import staff
from bot.desk import Desk
from bot.library import Library
from bot.settings import Settings
from storage.store import NoDatabase, Store, Unavailable
from storage.vault import BadKey


class Finding(NamedTuple):
    subject: str
    sound: bool
    detail: str


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    store = Store.throw_away()
    try:
        store = Store.existing(settings.database, settings.key_file)
    except NoDatabase:
        yield Finding("database", True, "none yet; `restride run` makes it, and the key")
    except BadKey as error:
        yield Finding("key", False, str(error))
    except (Unavailable, ValueError, OSError) as error:
        yield Finding("database", False, str(error))
    else:
        yield Finding("database", True, store.engine.url.render_as_string(hide_password=True))
        private = not settings.key_file.stat().st_mode & 0o077
        detail = store.vault.fingerprint if private else f"others can read {settings.key_file}; chmod 600 it"
        yield Finding("key", private, detail)

    try:
        library = Library.open(Store.throw_away(), settings.content_dir)
        yield Finding("content", True, str(settings.content_dir or "as shipped"))
    except ValueError as error:
        library = Library.open(Store.throw_away(), None)
        yield Finding("content", False, str(error))

    if settings.telegram_token is None:
        yield Finding("token", False, "RESTRIDE_TELEGRAM_TOKEN is not set; get one from @BotFather")
        return
    with Desk(settings, store, library).batch() as batch:
        people = {"clinician": staff.clinicians(batch), "admin": staff.admins(batch)}
    async with aiohttp.ClientSession() as session:
        async for finding in _examine_telegram(Telegram(settings, session), people):
            yield finding


async def _examine_telegram(telegram: Telegram, people: dict[str, list[str]]) -> AsyncIterator[Finding]:
    try:
        yield Finding("token", True, f"@{(await telegram.call('getMe'))['username']}")
    except TelegramError as error:
        refused = isinstance(error, InvalidToken | EndPointNotFound)
        yield Finding(
            "token", False, WRONG_TOKEN if refused else f"Telegram cannot be reached: {error.message}"
        )
        return
    if not people["clinician"]:
        yield Finding(
            "clinicians", True, "none, and runners are told so; set RESTRIDE_CLINICIANS to add some"
        )
    for role, addresses in people.items():
        for address in addresses:
            try:
                # "Typing…" is refused exactly as a message would be, and leaves nothing in their chat.
                await telegram.call("sendChatAction", chat_id=int(address), action="typing")
                yield Finding(f"{role} {address}", True, "can be reached")
            except (Forbidden, BadRequest):
                yield Finding(f"{role} {address}", False, "must open the bot and send /start, or unblock it")
            except TelegramError as error:
                yield Finding(f"{role} {address}", False, f"could not be checked: {error.message}")
