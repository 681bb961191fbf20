"""Checkpoints for an evenly paced race."""

from itertools import count, takewhile
from typing import NamedTuple

from coach.units import KM_PER
from content.schema.terms import Units

_MOST_CHECKPOINTS = 9


class Split(NamedTuple):
    km: float
    time_s: float


def splits(distance_m: float, time_s: float, units: Units) -> list[Split]:
    """At the course's own markers, few enough to write on a wrist. The last is the finish."""
    race_km = distance_m / 1000
    markers = race_km / KM_PER[units]
    step_km = KM_PER[units] * next(step for step in (1, 2, 3, 5) if markers / step <= _MOST_CHECKPOINTS + 1)
    # A marker within sight of the finish is no use.
    checkpoints = takewhile(lambda km: km < race_km - 0.4, count(step_km, step_km))
    return [Split(km, time_s * km / race_km) for km in (*checkpoints, race_km)]
