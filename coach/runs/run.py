"""A run as the log keeps it, and how to tell that two records are of the same one."""

from datetime import date
from typing import NamedTuple

LONGEST_M = 400_000
FASTEST_M_S = 7.5
"""Quicker than the mile record, so a ride or a slip of the finger."""

_QUARTER_HOUR_S = 900
_WIDEST_ZONE_S = 14 * 3600


class Run(NamedTuple):
    """A tuple, because the whole log is loaded within a turn."""

    day: date
    distance_m: int
    duration_s: int | None = None
    start_s: int | None = None
    """Seconds since 1970, for a run that came from a file."""
    wall_clock: bool = False
    """The file gave no time zone, so `start_s` is what the watch showed, read as if it were UTC."""

    @property
    def km(self) -> float:
        return self.distance_m / 1000

    def is_same(self, other: "Run") -> bool:
        if self.start_s is None or other.start_s is None:
            return self.day == other.day and self._is_about_as_long(other, 0.1)
        gap_s = abs(self.start_s - other.start_s)
        if self.wall_clock == other.wall_clock:
            # A watch and a phone are started moments apart; nobody does two runs at once.
            return gap_s <= min(self.duration_s or 0, other.duration_s or 0) / 2
        off_zone_s = min(gap_s % _QUARTER_HOUR_S, -gap_s % _QUARTER_HOUR_S)
        return gap_s <= _WIDEST_ZONE_S and off_zone_s < 60 and self._is_about_as_long(other, 0.03)

    def _is_about_as_long(self, other: "Run", share: float) -> bool:
        return abs(self.distance_m - other.distance_m) <= share * max(self.distance_m, other.distance_m)
