"""A token bucket whose whole state is one moment: when it will be full again."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    per_s: float
    burst: int

    def allowed(self, spent_until: float, now: float) -> int:
        return max(0, int(self.burst - max(0.0, spent_until - now) * self.per_s))

    def spend(self, spent_until: float, now: float) -> float:
        return max(spent_until, now) + 1 / self.per_s

    def free_at(self, spent_until: float) -> float:
        return spent_until - (self.burst - 1) / self.per_s
