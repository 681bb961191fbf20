"""Telegram's limits on sending, as token buckets. Edits count as messages; answers to taps do not."""

import math
from dataclasses import dataclass, field

from tests.fake_telegram.refusals import too_many_requests


@dataclass
class RateLimits:
    chat_per_s: float = 1
    chat_burst: int = 5
    group_per_minute: int = 20
    overall_per_s: int = 30
    _full_at: dict = field(default_factory=dict, init=False, repr=False)

    def spend(self, chat_id, now):
        """Count one message, or refuse it with the time to wait."""
        private = (1 / self.chat_per_s, self.chat_burst)
        group = (60 / self.group_per_minute, self.group_per_minute)
        buckets = {
            chat_id: private if chat_id > 0 else group,
            "overall": (1 / self.overall_per_s, self.overall_per_s),
        }
        full_at = {key: max(self._full_at.get(key, now), now) for key in buckets}
        wait_s = max(full_at[key] - now - gap_s * (burst - 1) for key, (gap_s, burst) in buckets.items())
        if wait_s > 0:
            raise too_many_requests(math.ceil(wait_s))
        for key, (gap_s, _) in buckets.items():
            self._full_at[key] = full_at[key] + gap_s
