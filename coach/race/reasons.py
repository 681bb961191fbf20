"""Why a forecast is what it is. Each effect is the change in the forecast when that one fact is changed."""

from datetime import date
from math import log
from typing import NamedTuple

from coach.race.distances import riegel_s
from coach.race.evidence import at_distance, relevance
from coach.race.forecast import forecast, predict, profile_of
from coach.race.history import RaceHistory, Result
from coach.race.similar import similar_runners

# About three times the usual difference between two of a runner's races.
_SURPRISE = 0.2


class Reasons(NamedTuple):
    """Effects are in seconds, positive for slower, and None where the fact played no part."""

    main: Result
    """The result that counts most."""
    riegel_s: float | None
    """What the usual calculators make of that result, unless it is at the goal distance."""
    earlier_effect_s: float | None
    """Of the results at the goal distance, against a forecast from the others alone."""
    load_effect_s: float | None
    """Of their weekly distance, against `peers_km_week`."""
    peers_km_week: int


def explain(history: RaceHistory, goal_m: float, today: date) -> Reasons:
    profile = profile_of(history, today)
    time_s = predict(profile, goal_m).time_s
    main, performance = max(
        zip(history.results, profile.performances, strict=True),
        key=lambda pair: (relevance(pair[1], goal_m), -pair[1].time_s),
    )
    others = [each for each in profile.performances if not at_distance(each, goal_m)]
    peers_km_week = similar_runners(goal_m, time_s, profile.female, profile.age).like.km_week
    formula_s = earlier_effect_s = load_effect_s = None
    if not at_distance(performance, goal_m):
        formula_s = riegel_s(main.time_s, main.distance_m, goal_m)
    if 0 < len(others) < len(profile.performances):
        earlier_effect_s = time_s - predict(profile._replace(performances=others), goal_m).time_s
    if others and profile.typical_km_week is not None:
        load_effect_s = time_s - predict(profile._replace(typical_km_week=peers_km_week), goal_m).time_s
    return Reasons(main, formula_s, earlier_effect_s, load_effect_s, peers_km_week)


def surprising(history: RaceHistory, distance_m: float, time_s: float, today: date) -> float | None:
    """The time that their other results suggest, if this one is far from it."""
    expected = forecast(history, distance_m, today)
    return expected.time_s if expected and abs(log(time_s / expected.time_s)) > _SURPRISE else None
