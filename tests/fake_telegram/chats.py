"""Chats and what the bot has put in them, as a person would see it."""

import time
from collections import deque
from dataclasses import dataclass, field
from itertools import count

from tests.fake_telegram.waiting import Signal

BOT = {"id": 7_000_000_001, "is_bot": True, "first_name": "Restride", "username": "restride_test_bot"}
PATIENCE_S = 60


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Message:
    """One version of a message from the bot. `text` is the visible text or caption, without its tags."""

    id: int
    kind: str
    text: str
    keyboard: list
    entities: tuple
    file: File | None
    json: dict
    arrived_at: float = field(default_factory=time.perf_counter)

    def __repr__(self):
        return f"<{self.kind} {self.id}: {self.text!r} {self.buttons}>"

    @property
    def buttons(self):
        return [button["text"] for row in self.keyboard for button in row]

    @property
    def links(self):
        buttons = [button for row in self.keyboard for button in row]
        return [item["url"] for item in (*self.entities, *buttons) if "url" in item]

    @property
    def edited(self):
        return "edit_date" in self.json

    def button(self, choice):
        """Find a button by its index from 0, by its label, or by a part that only one label has."""
        buttons = [button for row in self.keyboard for button in row]
        if isinstance(choice, int):
            return buttons[choice]
        found = [button for button in buttons if button["text"] == choice]
        found = found or [button for button in buttons if choice.casefold() in button["text"].casefold()]
        assert len(found) == 1, f"{len(found)} buttons match {choice!r} in {self}"
        return found[0]


@dataclass(slots=True)
class Tap:
    chat: "Chat"
    expires_at: float
    answered: bool = False
    toast: str = ""

    async def answer(self, timeout_s=PATIENCE_S):
        """Wait until the button stops spinning, and return the toast, which may be empty."""
        assert await self.chat.changed.until(lambda: self.answered, timeout_s), "the tap was not answered"
        return self.toast


class Chat:
    def __init__(self, telegram, json):
        self.id = json["id"]
        self.json = json
        self.shown = {}
        self.history = []
        """Every version of every message from the bot, in order."""
        self.unread = deque()
        self.toasts = []
        self.actions = []
        self.message_ids = count(1)
        self.changed = Signal()
        self._telegram = telegram

    @property
    def messages(self):
        """The bot's messages as they stand now, oldest first."""
        return list(self.shown.values())

    def show(self, message):
        self.shown[message.id] = message
        self.history.append(message)
        self.unread.append(message)
        self.changed.notify()

    def delete(self, message):
        del self.shown[message.id]

    async def next(self, timeout_s=PATIENCE_S):
        """Read the next new or edited message."""
        if not self.unread and not await self.changed.until(lambda: self.unread, timeout_s):
            raise TimeoutError(self._describe(f"no message in {timeout_s:.3g} s"))
        return self.unread.popleft()

    async def until(self, wanted, timeout_s=PATIENCE_S):
        """Read on to the first message that contains a text, in any letter case, or meets a predicate."""
        deadline = time.monotonic() + timeout_s
        while self.unread or await self.changed.until(lambda: self.unread, deadline - time.monotonic()):
            message = self.unread.popleft()
            if wanted(message) if callable(wanted) else wanted.casefold() in message.text.casefold():
                return message
        raise TimeoutError(self._describe(f"no message matching {wanted!r} in {timeout_s:.3g} s"))

    def _describe(self, problem):
        refusals = self._telegram.refusals[-3:]
        return f"Chat {self.id} got {problem}. Last messages: {self.history[-3:]}. Last refusals: {refusals}"


class Group(Chat):
    def __init__(self, telegram, chat_id, title, kind="group"):
        super().__init__(telegram, {"id": chat_id, "type": kind, "title": title})
        self.migrated_to = None
        self.bot_left = False

    def migrate(self):
        """Become a supergroup, which is returned. Writing to the old id then gets migrate_to_chat_id."""
        successor = Group(self._telegram, self.id - 10**12, self.json["title"], "supergroup")
        self._telegram.chats[successor.id] = successor
        self.migrated_to = successor.id
        return successor
