"""Long polling. An update is acknowledged by the next call, which is made only after its commit."""

import asyncio
import logging

from telegram.error import Conflict, InvalidToken, TelegramError

from bot.channels.telegram.api import Telegram, retry_after_s
from bot.channels.telegram.updates import WANTED, commit
from bot.desk import Desk
from bot.outage import Heartbeat
from bot.patience import pause_s

log = logging.getLogger(__name__)

POLL_S = 10
HUNG_AFTER_S = POLL_S + 5


async def poll(desk: Desk, telegram: Telegram) -> None:
    heartbeat = Heartbeat(desk)
    # An offset is sent only to acknowledge. Ids can restart lower, and a standing offset would drop them.
    acknowledge: dict[str, int] = {}
    failures = 0
    while True:
        try:
            updates = await telegram.call(
                "getUpdates", HUNG_AFTER_S, timeout=POLL_S, allowed_updates=WANTED, **acknowledge
            )
        except InvalidToken:
            raise wrong_token() from None
        except TelegramError as error:
            if isinstance(error, Conflict):
                log.warning(
                    "Another process is polling with this token, or a webhook is set; waiting for it to stop"
                )
            else:
                log.warning("Telegram did not answer (%s); trying again", type(error).__name__)
            await asyncio.sleep(retry_after_s(error) or pause_s(failures))
            failures += 1
            continue
        await commit(desk, telegram, updates)
        acknowledge = {"offset": max(update["update_id"] for update in updates) + 1} if updates else {}
        failures = 0
        await heartbeat.beat()


def wrong_token() -> ValueError:
    return ValueError("Telegram does not accept RESTRIDE_TELEGRAM_TOKEN; copy it again from @BotFather")
