"""How runners like this one train, and how those a little faster do. These are associations, not causes."""

import json
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from coach.race.distances import MAIN_RACES, METRES, Race, nearest, riegel_s

GROUPS_FILE = Path(__file__).with_name("groups.json")
MIN_GROUP = 20
VETERAN_AGE = 40


@dataclass(frozen=True)
class Group:
    """Runners whose times fall in one band. Times and distances are medians."""

    size: int
    time_s: int
    km_week: int
    tempo_share: float
    intervals_share: float


@dataclass(frozen=True)
class Comparison:
    """`female` and `veteran` say what the groups were matched on; None means that they are mixed."""

    race: Race
    female: bool | None
    veteran: bool | None
    like: Group
    faster: Group | None
    """The next band up, or None for a runner already in the fastest."""


def similar_runners(
    goal_m: float, time_s: float, female: bool | None = None, age: float | None = None
) -> Comparison:
    """`time_s` is the runner's forecast, or recent result, at the goal distance."""
    race = nearest(goal_m, MAIN_RACES)
    time_s = riegel_s(time_s, goal_m, METRES[race])
    veteran = None if age is None else age >= VETERAN_AGE
    # Age is dropped first where too few runners match, since sex says more about the training behind a time.
    female, veteran = next(
        match for match in [(female, veteran), (female, None), (None, None)] if (race, *match) in _strata()
    )
    stratum = _strata()[race, female, veteran]
    band = bisect_left(stratum["limits_s"], time_s)
    groups = [Group(**group) for group in stratum["groups"]]
    return Comparison(race, female, veteran, groups[band], groups[band - 1] if band else None)


@cache
def _strata() -> dict[tuple[Race, bool | None, bool | None], Any]:
    strata = json.loads(GROUPS_FILE.read_bytes())
    return {(each["race"], each["female"], each["veteran"]): each for each in strata}
