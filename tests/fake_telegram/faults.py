"""What can go wrong between a bot and Telegram, scripted or drawn from a seed."""

import random
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class TooManyRequests:
    retry_after_s: int = 1


@dataclass(frozen=True)
class ServerError:
    """A 500 comes as Telegram's JSON; any other code as a proxy's HTML page."""

    code: int = 502


@dataclass(frozen=True)
class Timeout:
    """No answer comes. The connection is cut after `hold_s`, or by default held until the bot gives up."""

    after_effect: bool = False
    hold_s: float | None = None


class Faults:
    def __init__(self):
        self.latency_s = 0.0
        """Added to every round trip: half on the way in, half on the way out."""
        self.injected = Counter()
        self.clear()

    def clear(self):
        """Stop injecting faults, so that the bot can catch up."""
        self.scripted = []
        self._scripted_updates = []
        self.randomise(seed=0)

    def script(self, method, *faults, chat_id=None):
        """Fail the next calls of a method, one fault each. None lets a call through."""
        self.scripted += [(method, chat_id, fault) for fault in faults]

    def hang_next_poll(self):
        self.script("getUpdates", Timeout())

    def duplicate_next_update(self):
        """Deliver the next update again after it was acknowledged."""
        self._scripted_updates.append("duplicate")

    def reorder_next_update(self):
        """Let the update that closely follows the next one overtake it."""
        self._scripted_updates.append("reorder")

    def randomise(self, seed, chances=None, *, methods=None, duplicate=0.0, reorder=0.0):
        """Draw faults from now on: `chances` gives each its chance on a call of `methods`, or of any."""
        self._random = random.Random(seed)
        self._chances = chances or {}
        self._methods = methods
        self._update_chances = {"duplicate": duplicate, "reorder": reorder} if duplicate or reorder else {}

    def for_call(self, method, chat_id):
        for index, (scripted_method, scripted_chat_id, fault) in enumerate(self.scripted):
            if scripted_method == method and scripted_chat_id in (None, chat_id):
                del self.scripted[index]
                return self._count(fault)
        return self._draw(self._chances) if self._methods is None or method in self._methods else None

    def for_update(self):
        if self._scripted_updates:
            return self._count(self._scripted_updates.pop(0))
        return self._draw(self._update_chances)

    def _draw(self, chances):
        if not chances:
            return None
        weights = [*chances.values(), 1 - sum(chances.values())]
        return self._count(self._random.choices([*chances, None], weights)[0])

    def _count(self, fault):
        if fault:
            self.injected[fault] += 1
        return fault
