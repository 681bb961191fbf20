"""What a turn decides. Storing and sending it is the caller's work."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from content.words import Html


class Button(NamedTuple):
    """`data` is `<screen number>:<answer>`, or a `/command` that is the same as typing it."""

    label: str
    data: str


Keyboard = list[list[Button]]


class Attachment(NamedTuple):
    """A name that ends in .png is shown as a picture, any other as a file."""

    name: str
    data: bytes


@dataclass(slots=True)
class Reply:
    text: Html
    buttons: Keyboard = field(default_factory=list)
    attachment: Attachment | None = None
    topic: str | None = None
    """A later message on the same topic supersedes this one if it has not left yet."""
    in_place: bool = False
    """Replace the message whose button was tapped."""


class Record(NamedTuple):
    """A line of the runner's history."""

    kind: str
    at: datetime
    body: dict[str, Any]


class Job(NamedTuple):
    """Heavy work for bot/jobs/<name>.py, which gets these files' bytes and these kinds of record."""

    name: str
    params: dict[str, Any]
    file_ids: tuple[str, ...] = ()
    history: tuple[str, ...] = ()


class Request(NamedTuple):
    """Something that only the outside can do, such as opening a case."""

    name: str
    data: dict[str, Any]


@dataclass(slots=True)
class Outcome:
    state: bytes = b""
    replies: list[Reply] = field(default_factory=list)
    toast: str | None = None
    timers: dict[str, datetime | None] = field(default_factory=dict)
    """By name; `None` cancels."""
    records: list[Record] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    urgent: bool = False
    """Whether the replies are to someone in an emergency, and so go ahead of other chats'."""
    category: int | None = None
    asked_at: datetime | None = None
    """When the open question was last shown, if there is one."""
