"""A limit on what one person can send, so that nobody's flood delays anyone else."""

import time

from bot.arrival import Arrival, Blocked, Flooding
from bot.rate import Rate

EACH_PERSON = Rate(per_s=1, burst=200)
"""No faster in the long run than a chat can be answered, or its unsent replies would pile up."""
WARN_EVERY_S = 60


class Floodgate:
    def __init__(self) -> None:
        self._spent_until: dict[str | int, float] = {}
        self._quiet_until: dict[str | int, float] = {}
        self._tidy_at = 0.0

    def admit(self, arrivals: list[Arrival]) -> list[Arrival]:
        """Drop what is over the limit. The sender is told, with the emergency line, once a minute."""
        now = time.monotonic()
        if now > self._tidy_at:
            self._spent_until = {who: until for who, until in self._spent_until.items() if until > now}
            self._quiet_until = {who: until for who, until in self._quiet_until.items() if until > now}
            self._tidy_at = now + WARN_EVERY_S
        admitted = []
        for arrival in arrivals:
            spent_until = self._spent_until.get(arrival.to, now)
            if EACH_PERSON.allowed(spent_until, now) or isinstance(arrival.event, Blocked):
                self._spent_until[arrival.to] = EACH_PERSON.spend(spent_until, now)
                admitted.append(arrival)
            elif self._quiet_until.get(arrival.to, now) <= now:
                self._quiet_until[arrival.to] = now + WARN_EVERY_S
                admitted.append(Arrival(arrival.to, Flooding(), arrival.key))
        return admitted
