"""Send, edit and download, and the one place where Telegram's errors become ours."""

import asyncio
import logging
import warnings
from contextlib import suppress
from datetime import timedelta
from itertools import count
from typing import Any

import aiohttp
from telegram import Bot, InputFile
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)
from telegram.warnings import PTBUserWarning

from bot.channels.channel import NoFile, TryLater, Unreachable
from bot.channels.telegram.transport import Transport
from bot.message import Message, visible
from bot.patience import pause_s
from bot.settings import Settings
from dialogue.events import MAX_FILE_BYTES

log = logging.getLogger(__name__)

# It advises the typed methods, whose objects cost a third of the CPU of a tap.
warnings.filterwarnings("ignore", category=PTBUserWarning)

WRONG_TOKEN = "Telegram does not accept RESTRIDE_TELEGRAM_TOKEN; copy it again from @BotFather"
ELSEWHERE = "another process is polling with this token, or a webhook is set"
DOWNLOAD_TRIES = 7
DOWNLOAD_TIMEOUT_S = 25
_NO_PREVIEW = {"is_disabled": True}


class Refused(ValueError):
    """Asking again would get the same answer."""


class Telegram:
    def __init__(self, settings: Settings, session: aiohttp.ClientSession) -> None:
        assert settings.telegram_token is not None
        token, api_url = (
            settings.telegram_token.get_secret_value().strip(),
            settings.telegram_api_url.rstrip("/"),
        )
        self.bot_id = token.partition(":")[0]
        self._transport = Transport(session)
        self._files_url = f"{api_url}/file/bot{token}"
        self._bot = Bot(token, f"{api_url}/bot", f"{api_url}/file/bot", self._transport, self._transport)
        self._answering: set[asyncio.Task[None]] = set()

    async def call(self, method: str, wait_s: float | None = None, /, **parameters: Any) -> Any:
        return await self._bot.do_api_request(method, parameters, read_timeout=wait_s)

    async def insist(self, method: str, wait_s: float | None = None, /, **parameters: Any) -> Any:
        """Call until it is answered. Only a fault in the settings ends the trying."""
        for failures in count():
            try:
                return await self.call(method, wait_s, **parameters)
            except (InvalidToken, EndPointNotFound):
                raise ValueError(WRONG_TOKEN) from None
            except BadRequest as error:
                raise Refused(f"Telegram refused {method}: {error.message}") from None
            except TelegramError as error:
                cause = ELSEWHERE if isinstance(error, Conflict) else type(error).__name__
                log.warning("%s failed (%s); trying again", method, cause)
                await asyncio.sleep(retry_after_s(error) or pause_s(failures))

    async def deliver(self, address: str, message: Message) -> None:
        if not address.lstrip("-").isdigit():
            raise Unreachable
        try:
            await self._deliver(int(address), message)
        except ChatMigrated as moved:
            await self.deliver(str(moved.new_chat_id), message)
        except Forbidden:
            raise Unreachable from None
        except BadRequest as error:
            log.error("Telegram refused a message even as plain text: %s", error.message.partition(":")[0])
            raise Unreachable from None
        except TelegramError as error:
            raise TryLater(retry_after_s(error)) from None

    def answer_tap(self, tap_id: str, toast: str | None) -> None:
        """Stop the button's spinner. If this is lost, the spinner stops by itself."""
        task = asyncio.create_task(self._answer_tap(tap_id, toast))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    async def download(self, file_id: str) -> bytes:
        for failures in range(DOWNLOAD_TRIES):
            try:
                file = await self.call("getFile", file_id=file_id)
                if file.get("file_size", 0) > MAX_FILE_BYTES:
                    raise NoFile("too_big")
                return await self._transport.retrieve(
                    f"{self._files_url}/{file['file_path']}", DOWNLOAD_TIMEOUT_S
                )
            except BadRequest as error:
                raise NoFile("too_big" if "too big" in error.message else "download") from None
            except TelegramError as error:
                await asyncio.sleep(retry_after_s(error) or pause_s(failures))
        raise NoFile("download")

    async def _deliver(self, chat_id: int, message: Message) -> None:
        fields: dict[str, Any] = {"chat_id": chat_id}
        if message.buttons:
            rows = [
                [{"text": label, "callback_data": data} for label, data in row] for row in message.buttons
            ]
            fields["reply_markup"] = {"inline_keyboard": rows}
        if message.attachment is None:
            method, body = "sendMessage", "text"
            fields["link_preview_options"] = _NO_PREVIEW
            if message.replaces and await self._edited(message.replaces, message.text, fields):
                return
        else:
            kind = "photo" if message.attachment.name.endswith(".png") else "document"
            method, body = f"send{kind.title()}", "caption"
            fields[kind] = InputFile(message.attachment.data, message.attachment.name)
        try:
            await self.call(method, **fields, **{body: message.text}, parse_mode="HTML")
        except BadRequest as error:
            if "chat not found" in error.message.lower():
                raise Unreachable from None
            # The words matter more than their markup, buttons or picture.
            log.error(
                "Telegram refused a message, so it goes as plain text: %s", error.message.partition(":")[0]
            )
            await self.call("sendMessage", chat_id=chat_id, text=visible(message.text) or "…")

    async def _edited(self, message_id: int, text: str, fields: dict[str, Any]) -> bool:
        try:
            await self.call("editMessageText", **fields, message_id=message_id, text=text, parse_mode="HTML")
        except BadRequest as error:
            return "not modified" in error.message
        return True

    async def _answer_tap(self, tap_id: str, toast: str | None) -> None:
        with suppress(TelegramError):
            await self.call(
                "answerCallbackQuery", callback_query_id=tap_id, **({"text": toast} if toast else {})
            )


def retry_after_s(error: TelegramError) -> float | None:
    if not isinstance(error, RetryAfter):
        return None
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
