"""A finishing time with its 80% range, from the linear model in model.json."""

import json
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypedDict

from coach.race.distances import MAIN_RACES, Race, nearest
from coach.race.evidence import FLOATS, Basis, Evidence, Maths, Number, Performance, Profile, weigh
from coach.race.history import RaceHistory

MODEL_FILE = Path(__file__).with_name("model.json")
MIN_MARGIN = 0.01
DAYS_PER_YEAR = 365.25


class Weights(TypedDict):
    """By term: the correction to the log time, and the margins on each side of it."""

    time: dict[str, float]
    below: dict[str, float]
    above: dict[str, float]


Model = dict[Race, dict[Basis, Weights]]


class Forecast(NamedTuple):
    time_s: float
    low_s: float
    high_s: float


def forecast(history: RaceHistory, goal_m: float, today: date) -> Forecast | None:
    """None until the runner has a result."""
    profile = profile_of(history, today)
    return predict(profile, goal_m) if profile.performances else None


def profile_of(history: RaceHistory, today: date) -> Profile:
    performances = [
        Performance(result.distance_m, result.time_s, max(0, (today - result.day).days) / DAYS_PER_YEAR)
        for result in history.results
    ]
    return Profile(performances, history.female, history.age(today), history.typical_km_week)


def predict(profile: Profile, goal_m: float, maths: Maths = FLOATS) -> Forecast:
    evidence = weigh(profile, goal_m, maths)
    return apply(shipped_model()[nearest(goal_m, MAIN_RACES)][evidence.basis], evidence, maths)


def apply(weights: Weights, evidence: Evidence, maths: Maths) -> Forecast:
    log_time = evidence.log_time + _weighted(weights["time"], evidence.terms)
    below = maths.maximum(_weighted(weights["below"], evidence.terms), MIN_MARGIN)
    above = maths.maximum(_weighted(weights["above"], evidence.terms), MIN_MARGIN)
    return Forecast(maths.exp(log_time), maths.exp(log_time - below), maths.exp(log_time + above))


@cache
def shipped_model() -> Model:
    model: Model = json.loads(MODEL_FILE.read_bytes())
    return model


def _weighted(weights: Mapping[str, float], terms: Mapping[str, Number]) -> Number:
    return sum(weight * terms[name] for name, weight in weights.items() if name in terms)
