"""How staff features and runners' data rights plug into the turn loop."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bot.arrival import Arrival
    from bot.batch import Batch
    from storage.people import Person

Interceptor = Callable[["Batch", "Person", "Arrival"], bool]
Handler = Callable[["Batch", "Person", dict[str, Any]], None]
Chore = Callable[["Batch"], None]

PACKAGES = ("bot.clinic", "bot.admin", "bot.rights")

INTERCEPTORS: list[Interceptor] = []
HANDLERS: dict[str, Handler] = {}
CHORES: list[Chore] = []


def interceptor(run: Interceptor) -> Interceptor:
    """Sees every event before the runner's turn, so it must be quick. True means that it dealt with it."""
    INTERCEPTORS.append(run)
    return run


def on_request(name: str) -> Callable[[Handler], Handler]:
    """Carries out a turn's `request`, or a message's `receipt` once it has been delivered."""
    return lambda run: HANDLERS.setdefault(name, run)


def chore(run: Chore) -> Chore:
    """Housekeeping, run at start-up and then hourly, each in a batch of its own."""
    CHORES.append(run)
    return run


@cache
def load_hooks() -> None:
    for package in PACKAGES:
        for module in pkgutil.iter_modules(import_module(package).__path__):
            import_module(f"{package}.{module.name}")
