"""The chat of one local runner, held in memory for a page on this computer."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from secrets import token_hex

from bot.channels.channel import NoFile, TryLater
from bot.message import Message
from dialogue.flows.delete import GOODBYE_DELIVERED

RUNNER = "page"
MOST_BUBBLES = 300
MOST_FILES = 10
FILE_KEPT_S = 3600
"""A walk is analysed only after the runner has said where the phone was."""
OTHERS_WAIT_S = 3600


@dataclass(frozen=True, slots=True)
class Bubble:
    id: int
    revision: int
    message: Message
    own: bool
    """Whether the runner wrote it."""


class Page:
    def __init__(self) -> None:
        self.run = token_hex(4)
        """Differs after a restart or an erasure, so that a page left open knows to load afresh."""
        self.revision = 0
        self.bubbles: dict[int, Bubble] = {}
        self._ids = count(1)
        self._files: dict[str, bytes] = {}
        self._changed = asyncio.Event()

    async def deliver(self, address: str, message: Message) -> None:
        if address != RUNNER:
            # A Telegram user's messages are kept for when the token is back.
            raise TryLater(OTHERS_WAIT_S)
        if message.receipt and message.receipt.name == GOODBYE_DELIVERED:
            self.run = token_hex(4)
            self.bubbles.clear()
            self._files.clear()
        self.show(message)

    async def download(self, file_id: str) -> bytes:
        if file_id not in self._files:
            raise NoFile("download")
        return self._files[file_id]

    def show(self, message: Message, *, own: bool = False) -> None:
        self.revision += 1
        bubble_id = message.replaces if message.replaces in self.bubbles else next(self._ids)
        self.bubbles[bubble_id] = Bubble(bubble_id, self.revision, message, own)
        if len(self.bubbles) > MOST_BUBBLES:
            del self.bubbles[next(iter(self.bubbles))]
        self._changed.set()
        self._changed = asyncio.Event()

    def keep(self, data: bytes) -> str:
        """Hold an upload for the jobs that will read it, and return its id."""
        file_id = token_hex(8)
        self._files[file_id] = data
        asyncio.get_running_loop().call_later(FILE_KEPT_S, self._files.pop, file_id, None)
        if len(self._files) > MOST_FILES:
            del self._files[next(iter(self._files))]
        return file_id

    async def since(self, revision: int, at_most_s: float) -> list[Bubble]:
        """What is new or edited after this revision, waiting a while if nothing is."""
        if revision >= self.revision:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), at_most_s)
        return [bubble for bubble in self.bubbles.values() if bubble.revision > revision]
