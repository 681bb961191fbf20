"""An outgoing message, cut to Telegram's limits, as it is stored and delivered."""

import html
import re
from dataclasses import dataclass
from typing import Any, Self

from dialogue.outcome import Attachment, Button, Keyboard, Reply, Request
from storage.outbox import Queued

MAX_TEXT = 4096
MAX_CAPTION = 1024
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    buttons: Keyboard
    attachment: Attachment | None = None
    replaces: int | None = None
    """The channel's id of a message to edit in place."""
    receipt: Request | None = None

    def body(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "buttons": [[tuple(button) for button in row] for row in self.buttons],
            "file": self.attachment and self.attachment.name,
            "replaces": self.replaces,
            "receipt": self.receipt and tuple(self.receipt),
        }

    @classmethod
    def stored(cls, queued: Queued) -> Self:
        body = queued.body
        return cls(
            body["text"],
            [[Button(*button) for button in row] for row in body["buttons"]],
            Attachment(body["file"], queued.file or b"") if body["file"] else None,
            body["replaces"],
            body["receipt"] and Request(*body["receipt"]),
        )


def visible(text: str) -> str:
    """What a reader sees of Telegram HTML."""
    return html.unescape(_TAG.sub("", text))


def messages_of(reply: Reply, tapped: int | None, receipt: Request | None) -> list[Message]:
    """One message if the reply fits. Else the file goes first, and the buttons and receipt go last."""
    replaces = tapped if reply.in_place else None
    if _fits(reply.text, MAX_CAPTION if reply.attachment else MAX_TEXT):
        return [Message(reply.text, reply.buttons, reply.attachment, replaces, receipt)]
    *first, last = _pages(reply.text)
    return [
        *([Message("", [], reply.attachment)] if reply.attachment else []),
        *(Message(page, [], replaces=None if at else replaces) for at, page in enumerate(first)),
        Message(last, reply.buttons, receipt=receipt),
    ]


def _fits(text: str, limit: int) -> bool:
    # Telegram counts UTF-16 units, of which a character is at most two.
    return 2 * len(text) <= limit or len(visible(text).encode("utf-16-le")) // 2 <= limit


def _pages(text: str) -> list[str]:
    pages = [""]
    for paragraph in _whole_paragraphs(text):
        if not _fits(paragraph, MAX_TEXT):
            plain, step = visible(paragraph), MAX_TEXT // 2
            pages += [html.escape(plain[at : at + step], quote=False) for at in range(0, len(plain), step)]
        elif _fits(longer := f"{pages[-1]}\n\n{paragraph}".lstrip(), MAX_TEXT):
            pages[-1] = longer
        else:
            pages.append(paragraph)
    return [page for page in pages if page.strip()]


def _whole_paragraphs(text: str) -> list[str]:
    """Split at blank lines, but never inside a tag."""
    paragraphs: list[str] = []
    for part in text.split("\n\n"):
        if paragraphs and paragraphs[-1].count("<") > 2 * paragraphs[-1].count("</"):
            paragraphs[-1] += f"\n\n{part}"
        else:
            paragraphs.append(part)
    return paragraphs
