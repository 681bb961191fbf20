"""What the sender and the workers need of a channel."""

from typing import Protocol

from bot.message import Message
from dialogue.events import Failure


class Unreachable(Exception):
    """The person has blocked the bot, or never started it."""


class TryLater(Exception):
    def __init__(self, after_s: float | None = None) -> None:
        self.after_s = after_s


class NoFile(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Channel(Protocol):
    async def deliver(self, address: str, message: Message) -> None:
        """Raises `Unreachable` or `TryLater`."""

    async def download(self, file_id: str) -> bytes:
        """Raises `NoFile`."""
