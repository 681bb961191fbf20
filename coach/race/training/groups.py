"""Sum up Vickers' runners in bands of finishing time, for `coach.race.similar`."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from coach.race.distances import MAIN_RACES
from coach.race.similar import MIN_GROUP, VETERAN_AGE, Group

# Medians of fewer runners than this are too noisy to tell one band from the next.
BAND_SIZE = 35
FEWEST_BANDS = 4
MOST_BANDS = 7


def strata(vickers: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for race, female, veteran in product(MAIN_RACES, [None, False, True], [None, False, True]):
        runners = vickers.assign(time_s=vickers[f"t_{race}_s"]).dropna(subset="time_s")
        if female is not None:
            runners = runners[runners.female == female]
        if veteran is not None:
            runners = runners[(runners.age >= VETERAN_AGE) == veteran]
        bands = min(MOST_BANDS, len(runners) // BAND_SIZE)
        if bands < FEWEST_BANDS:
            continue
        limits_s = [_rounded(runners.time_s.quantile(band / bands)) for band in range(1, bands)]
        groups = [_group(band) for _, band in runners.groupby(np.searchsorted(limits_s, runners.time_s))]
        if len(groups) == bands and min(group.size for group in groups) >= MIN_GROUP:
            yield {
                "race": race,
                "female": female,
                "veteran": veteran,
                "limits_s": limits_s,
                "groups": [asdict(group) for group in groups],
            }


def _group(runners: pd.DataFrame) -> Group:
    return Group(
        size=len(runners),
        time_s=_rounded(runners.time_s.median()),
        km_week=round(runners.typical_km_week.median()),
        tempo_share=round(float(runners.tempo.mean()), 2),
        intervals_share=round(float(runners.intervals.mean()), 2),
    )


def _rounded(time_s: float) -> int:
    """To the half minute, so that no figure is one runner's own time."""
    return round(time_s / 30) * 30
