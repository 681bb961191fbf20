"""An event on its way from a channel to a turn."""

from collections.abc import Callable
from dataclasses import dataclass

from dialogue.events import Event
from storage.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Blocked:
    """The person blocked the bot, or let it back in."""

    blocked: bool


@dataclass(frozen=True, slots=True)
class InGroup:
    """Someone called the bot in a group."""


@dataclass(frozen=True, slots=True)
class Flooding:
    """The person is sending faster than the limit."""


@dataclass(slots=True)
class Arrival:
    to: str | int
    """An address from a channel, or the id of a stored person."""
    event: Event | Blocked | InGroup | Flooding
    key: str | None = None
    """Names the update, so that a repeat is dropped."""
    name: str = ""
    language: str = ""
    message_id: int | None = None
    """The message whose button was tapped."""
    tap_id: str | None = None
    claim: Callable[[Transaction], bool] | None = None
    """Run under the person's lock; the event is dropped unless it returns True."""
    toast: str | None = None
    """The answer to a tap, filled in by the turn."""
