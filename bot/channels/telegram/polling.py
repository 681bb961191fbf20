"""Long polling. An update is acknowledged by the next call, which is made only after its commit."""

from functools import partial

from bot.channels.telegram.api import Telegram
from bot.channels.telegram.inbox import Inbox
from bot.channels.telegram.updates import WANTED
from bot.desk import Desk
from bot.outage import Heartbeat
from bot.patience import patiently
from storage import facts

POLL_S = 10
HUNG_AFTER_S = POLL_S + 5
OUR_WEBHOOK = "webhook"


async def poll(desk: Desk, telegram: Telegram, inbox: Inbox, heartbeat: Heartbeat) -> None:
    # A webhook that this installation set is in the way; anyone else's is left alone.
    if await patiently(partial(_our_webhook, desk)):
        await telegram.insist("deleteWebhook")
        await patiently(partial(note_webhook, desk, ""))
    # An offset is sent only to acknowledge. Ids can restart lower, and a standing offset would drop them.
    acknowledge: dict[str, int] = {}
    while True:
        updates = await telegram.insist(
            "getUpdates", HUNG_AFTER_S, timeout=POLL_S, allowed_updates=WANTED, **acknowledge
        )
        await inbox.commit(updates)
        acknowledge = {"offset": max(update["update_id"] for update in updates) + 1} if updates else {}
        await heartbeat.beat()


def note_webhook(desk: Desk, url: str) -> None:
    with desk.store.begin() as tx:
        facts.write(tx.connection, OUR_WEBHOOK, url)


def _our_webhook(desk: Desk) -> str | None:
    with desk.store.begin(writing=False) as tx:
        return facts.read(tx.connection, OUR_WEBHOOK)
