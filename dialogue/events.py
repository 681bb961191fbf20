"""What can happen to a conversation."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from dialogue.outcome import Attachment

MAX_FILE_BYTES = 20 * 1024 * 1024
"""The most that a Telegram bot can download."""

Failure = Literal["too_big", "download", "crashed", "busy"]


class File(BaseModel):
    """An uploaded file, by the channel's id for it. The name and size are whatever the sender says."""

    id: str
    name: str = ""
    size: int = 0


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    argument: str = ""


@dataclass(frozen=True, slots=True)
class Tap:
    data: str


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class Edit:
    """An earlier message, rewritten. It is screened for red flags but answers nothing."""

    text: str


@dataclass(frozen=True, slots=True)
class Upload:
    file: File
    caption: str = ""
    album: str | None = None


@dataclass(frozen=True, slots=True)
class Unreadable:
    kind: Literal["voice", "picture", "other"]
    caption: str = ""
    album: str | None = None


@dataclass(frozen=True, slots=True)
class Timer:
    """`name` may carry an argument after a colon."""

    name: str


@dataclass(frozen=True, slots=True)
class Finished:
    """A job's end: its result, or why it has none."""

    job: str
    params: dict[str, Any]
    result: dict[str, Any] = field(default_factory=dict)
    attachment: Attachment | None = None
    failure: Failure | None = None


@dataclass(frozen=True, slots=True)
class Notice:
    """News from outside the chat, such as a clinician's decision."""

    name: str
    data: dict[str, Any] = field(default_factory=dict)


Event = Command | Tap | Text | Edit | Upload | Unreadable | Timer | Finished | Notice
FROM_THE_RUNNER = (Command, Tap, Text, Edit, Upload, Unreadable)


def typed(text: str) -> Command | Text:
    """The event for a line that someone typed."""
    head, *rest = text.split(maxsplit=1) or [""]
    if len(head) > 1 and head.startswith("/") and head[1].isalpha():
        return Command(head[1:].partition("@")[0].lower(), "".join(rest).strip())
    return Text(text)
