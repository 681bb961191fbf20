"""How a flow file says what it handles. Every module in dialogue/flows is imported for this."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from classifier.language.understand import Understanding
    from dialogue.events import File, Finished
    from dialogue.form import Form
    from dialogue.turn import Turn

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class FlowEntry:
    run: Callable[[Turn, Form], None]
    resumable: bool
    insistent: bool


@dataclass(frozen=True)
class CommandEntry:
    run: Callable[[Turn, str], None]
    menu: str | None
    order: int
    before_consent: bool


@dataclass(frozen=True)
class Listener:
    run: Callable[[Turn, str, Understanding], bool]
    order: int
    during_questions: bool


FLOWS: dict[str, FlowEntry] = {}
COMMANDS: dict[str, CommandEntry] = {}
LISTENERS: list[Listener] = []
TIMERS: dict[str, Callable[[Turn, str], None]] = {}
RESULTS: dict[str, Callable[[Turn, Finished], None]] = {}
FILES: dict[str, Callable[[Turn, list[File]], None]] = {}
NOTICES: dict[str, list[Callable[[Turn, dict[str, Any]], None]]] = {}


def flow(name: str, *, resumable: bool = False, insistent: bool = False) -> Callable[[F], F]:
    """A `resumable` flow waits under a newer one instead of ending; an `insistent` one stays on top."""
    return _kept(lambda run: FLOWS.update({name: FlowEntry(run, resumable or insistent, insistent)}))


def command(
    name: str, *, menu: str | None = None, order: int = 50, before_consent: bool = False
) -> Callable[[F], F]:
    """`menu` is the key of its line in the command menu and /help, which are sorted by `order`."""
    return _kept(lambda run: COMMANDS.update({name: CommandEntry(run, menu, order, before_consent)}))


def on_text(*, order: int, during_questions: bool = False) -> Callable[[F], F]:
    """Offered text that answered no question, after consent, until a listener returns True."""

    def add(run: Any) -> None:
        LISTENERS.append(Listener(run, order, during_questions))
        LISTENERS.sort(key=lambda listener: listener.order)

    return _kept(add)


def on_timer(name: str) -> Callable[[F], F]:
    return _kept(lambda run: TIMERS.update({name: run}))


def on_result(job: str) -> Callable[[F], F]:
    """Called when the job succeeds; the engine explains a failure."""
    return _kept(lambda run: RESULTS.update({job: run}))


def on_files(kind: str) -> Callable[[F], F]:
    """Called with the uploads that bot/jobs/<kind>.py `recognises`."""
    return _kept(lambda run: FILES.update({kind: run}))


def on_notice(name: str) -> Callable[[F], F]:
    """Called for a `Notice` from outside, or for another flow's `turn.announce`."""
    return _kept(lambda run: NOTICES.setdefault(name, []).append(run))


def menu() -> list[tuple[str, str]]:
    """Each listed command, with the key of its description."""
    load_flows()
    listed = sorted(COMMANDS.items(), key=lambda item: (item[1].order, item[0]))
    return [(name, entry.menu) for name, entry in listed if entry.menu]


@cache
def load_flows() -> None:
    for module in pkgutil.iter_modules(import_module("dialogue.flows").__path__):
        import_module(f"dialogue.flows.{module.name}")


def _kept(register: Callable[[Any], object]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        register(function)
        return function

    return decorate
