"""A strict Telegram Bot API server on loopback, with people to talk to the bot and faults to hurt it.

async with FakeTelegram() as telegram, Restride(telegram):
    ana = telegram.user(1, "Ana")
    ana.send("/start")
    welcome = await ana.next()
    ana.tap(welcome.buttons[0])
    await ana.until("How old")
    assert telegram.violations == []
"""

from tests.fake_telegram.chats import Group, Message, Tap
from tests.fake_telegram.faults import ServerError, Timeout, TooManyRequests
from tests.fake_telegram.process import BotProcess, Restride
from tests.fake_telegram.rates import RateLimits
from tests.fake_telegram.server import FakeTelegram
from tests.fake_telegram.user import User

__all__ = [
    "BotProcess",
    "FakeTelegram",
    "Group",
    "Message",
    "RateLimits",
    "Restride",
    "ServerError",
    "Tap",
    "Timeout",
    "TooManyRequests",
    "User",
]
