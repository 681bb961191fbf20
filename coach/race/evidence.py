"""Turn a runner's results into the terms of the model.

Training, the chat and `restride forecast` all use this one function. It branches only on which facts are
known, never on their values, so each `Number` may be one runner's float or an array for many runners.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from coach.race.distances import METRES, RIEGEL_EXPONENT

Number = Any
Basis = Literal["other", "same", "both"]
"""Whether the results are at other distances, at the goal distance, or both."""

TYPICAL_5K_S = 22 * 60
# Riegel's formula holds up to the half marathon. Beyond it, runners slow by this much more in the exponent.
FADE_EXPONENT = 0.08
UNDATED_YEARS = 0.25
SAME_DISTANCE = 0.02

# How fast a result's weight falls: with the log of the ratio of distances, and for each year of its age.
DISTANCE_DECAY = 2.0
FORM_DECAY, EARLIER_DECAY, CAREER_DECAY = 4.0, 0.9, 0.7
# A result a tenth slower than another counts e times less.
OPTIMISM = 10.0

# The terms stop growing where the training data thins out.
LEVELS = (-0.5, 0.5)
MAX_KM_WEEK = 160.0
MAX_YEARS = 3.0
AGES = (16.0, 75.0)
MAX_CONTRAST = 0.25


class Maths(NamedTuple):
    log: Callable[[Number], Number] = math.log
    exp: Callable[[Number], Number] = math.exp
    minimum: Callable[[Number, Number], Number] = min
    maximum: Callable[[Number, Number], Number] = max

    def clip(self, value: Number, low: float, high: float) -> Number:
        return self.minimum(self.maximum(value, low), high)


FLOATS = Maths()


class Performance(NamedTuple):
    distance_m: float
    time_s: Number
    years_ago: float | None = None


class Profile(NamedTuple):
    performances: Sequence[Performance]
    female: Number | None = None
    age: Number | None = None
    typical_km_week: Number | None = None


class Evidence(NamedTuple):
    basis: Basis
    log_time: Number
    """The forecast for a typical runner of this level, which the weighted `terms` then correct."""
    terms: dict[str, Number]


class _Pool(NamedTuple):
    """Weighted means over some results. `level` leans towards the better ones, since bad days are common."""

    level: Number
    bad_days: Number
    gap: float
    beyond_half: float
    years: float
    latest_years: float
    log_count: float


def typical_log_time(distance_m: float) -> float:
    return (
        math.log(TYPICAL_5K_S)
        + RIEGEL_EXPONENT * math.log(distance_m / METRES["5k"])
        + FADE_EXPONENT * _beyond_half(distance_m)
    )


def level_of(performance: Performance, maths: Maths = FLOATS) -> Number:
    """Comparable across distances: 0 is a 22-minute 5k, and 0.1 is about a tenth slower."""
    return maths.log(performance.time_s) - typical_log_time(performance.distance_m)


def at_distance(performance: Performance, goal_m: float) -> bool:
    return abs(performance.distance_m / goal_m - 1) < SAME_DISTANCE


def relevance(performance: Performance, goal_m: float, decay_per_year: float = FORM_DECAY) -> float:
    """Recent results count most, and those nearest the goal distance."""
    away = abs(math.log(goal_m / performance.distance_m))
    return math.exp(-DISTANCE_DECAY * away - decay_per_year * min(_years(performance), 10.0))


def weigh(profile: Profile, goal_m: float, maths: Maths = FLOATS) -> Evidence:
    same = [each for each in profile.performances if at_distance(each, goal_m)]
    other = [each for each in profile.performances if not at_distance(each, goal_m)]
    form = _pool(other or same, goal_m, maths, FORM_DECAY)
    career = _pool(other or same, goal_m, maths, CAREER_DECAY)
    level = maths.clip(form.level, *LEVELS)
    female = 0.0 if profile.female is None else profile.female - 0.5
    age = 40.0 if profile.age is None else maths.clip(profile.age, *AGES)
    terms = {
        "constant": 1.0,
        "level": level,
        "female": female,
        "age": (age - 40) / 20,
        "youth": maths.maximum(30 - age, 0.0) / 10,
        "gap": form.gap,
        "gap_level": form.gap * level,
        "beyond_half": form.beyond_half,
        "beyond_half_level": form.beyond_half * level,
        "years": form.years,
        "count": form.log_count,
        "bad_days": form.bad_days,
        "few_results": 1 / len(profile.performances),
        "trend": maths.clip(form.level - career.level, -0.1, 0.1),
    }
    if other and profile.typical_km_week is not None:
        terms |= {
            "load": maths.log((maths.minimum(profile.typical_km_week, MAX_KM_WEEK) + 20) / 80),
            "load_known": 1.0,
            "load_known_level": level,
        }
    if other and same:
        terms |= _earlier_terms(_pool(same, goal_m, maths, EARLIER_DECAY), form, maths)
    elif other and (profile.typical_km_week is not None or other[0].years_ago is None):
        # Recreational runners who report their own training and times fade less than club newcomers do.
        terms |= {"survey": 1.0, "survey_level": level, "survey_female": female, "survey_gap": form.gap}
    basis: Basis = "both" if other and same else "other" if other else "same"
    return Evidence(basis, typical_log_time(goal_m) + form.level, terms)


def _earlier_terms(earlier: _Pool, form: _Pool, maths: Maths) -> dict[str, Number]:
    """How results at the goal distance differ from the other races, and how far to trust them."""
    contrast = maths.clip(earlier.level - form.level, -MAX_CONTRAST, MAX_CONTRAST)
    fresh = 1 / (1 + earlier.years)
    return {
        "contrast": contrast,
        "contrast_size": abs(contrast),
        "contrast_fresh": contrast * fresh,
        "contrast_count": contrast * earlier.log_count,
        "contrast_gap": contrast * abs(form.gap),
        "contrast_stale_form": contrast * min(form.years, 1.0),
        "contrast_form_count": contrast * form.log_count,
        "contrast_level": contrast * maths.clip(form.level, *LEVELS),
        "earlier_fresh": fresh,
        "earlier_count": earlier.log_count,
        "just_raced": math.exp(-8 * earlier.latest_years),
    }


def _pool(performances: Sequence[Performance], goal_m: float, maths: Maths, decay_per_year: float) -> _Pool:
    total = soft_best = mean_level = gap = beyond_half = mean_years = squares = 0.0
    for each in performances:
        years = _years(each)
        level, log_ratio = level_of(each, maths), math.log(goal_m / each.distance_m)
        weight = relevance(each, goal_m, decay_per_year)
        total += weight
        squares += weight * weight
        soft_best += weight * maths.exp(-OPTIMISM * level)
        mean_level += weight * level
        gap += weight * log_ratio
        beyond_half += weight * _beyond_half(each.distance_m)
        mean_years += weight * min(years, MAX_YEARS)
    level = -maths.log(soft_best / total) / OPTIMISM
    return _Pool(
        level=level,
        bad_days=maths.minimum(mean_level / total - level, 0.03),
        gap=gap / total,
        beyond_half=beyond_half / total,
        years=mean_years / total,
        latest_years=min(map(_years, performances)),
        log_count=math.log(total * total / squares),
    )


def _years(performance: Performance) -> float:
    return UNDATED_YEARS if performance.years_ago is None else performance.years_ago


def _beyond_half(distance_m: float) -> float:
    return max(0.0, math.log(distance_m / METRES["half"]))
