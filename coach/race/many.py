"""Forecasts for a whole sheet of runners. The chat process never imports this."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import nan
from typing import NamedTuple

import numpy as np

from classifier.sheets import Sheet, key, number
from coach.race.distances import METRES
from coach.race.evidence import Maths, Performance, Profile, level_of
from coach.race.forecast import predict
from coach.race.times import clock, judge, possible_s, read_time

ARRAYS = Maths(np.log, np.exp, np.minimum, np.maximum)
# One time about half as slow again as another, once distance is allowed for.
_WIDEST_SPREAD = 0.4

TIME_COLUMNS = {f"t_{race}_s": metres for race, metres in METRES.items()}
COLUMNS = ("female", "age", "typical_km_week", *TIME_COLUMNS)
UNKNOWN = {"", "-", "–", "na", "n/a", "#n/a", "nan", "null", "none", "dnf", "dns"}
SUMMARIES = {"total", "totals", "grand total", "subtotal", "sum", "average", "mean", "median"}
SEXES = {
    **dict.fromkeys(["yes", "y", "true", "female", "woman", "f"], 1.0),
    **dict.fromkeys(["no", "n", "false", "male", "man", "m"], 0.0),
}


class Forecasts(NamedTuple):
    columns: list[list[float]]
    """The times, lows and highs, with NaN for a row that has no runner's time."""
    at_odds: list[int]
    """The rows whose times can hardly be one runner's."""


def forecast_sheet(sheet: Sheet, goal_m: float) -> Forecasts:
    sheet = replace(sheet, rows=[[""] * len(row) if _sums_up(row) else row for row in sheet.rows])
    parsers: list[Callable[[str], float]]
    parsers = [_female, partial(number, low=5, high=110), partial(number, low=0, high=400)]
    parsers += [partial(_time_s, metres) for metres in TIME_COLUMNS.values()]
    facts = np.array([_column(sheet, name, parse) for name, parse in zip(COLUMNS, parsers, strict=True)])
    # The model branches on which facts are known, so rows with the same gaps go through it together.
    gaps = 2 ** np.arange(len(COLUMNS)) @ np.isnan(facts)
    forecasts, spread = np.full((3, len(sheet.rows)), nan), np.zeros(len(sheet.rows))
    for pattern in np.unique(gaps):
        rows = np.flatnonzero(gaps == pattern)
        female, age, km_week, *times = (None if np.isnan(fact[0]) else fact for fact in facts[:, rows])
        races = zip(TIME_COLUMNS.values(), times, strict=True)
        if performances := [Performance(metres, time_s) for metres, time_s in races if time_s is not None]:
            forecasts[:, rows] = predict(Profile(performances, female, age, km_week), goal_m, ARRAYS)
            spread[rows] = np.ptp([level_of(each, ARRAYS) for each in performances], axis=0)
    return Forecasts(forecasts.tolist(), np.flatnonzero(spread > _WIDEST_SPREAD).tolist())


def _sums_up(row: list[str]) -> bool:
    return next(filter(None, row)).strip(" :").lower() in SUMMARIES


def _column(sheet: Sheet, name: str, parse: Callable[[str], float]) -> list[float]:
    return sheet.column(name, lambda text: nan if text.lower() in UNKNOWN else parse(text))


def _female(text: str) -> float:
    if key(text) in SEXES:
        return SEXES[key(text)]
    if text.replace(",", ".") in ("0", "1", "0.0", "1.0"):
        return float(text[0])
    raise ValueError("not 1, 0, yes or no")


def _time_s(distance_m: float, text: str) -> float:
    fastest, slowest = possible_s(distance_m)
    if text.isdecimal() and fastest <= int(text) <= slowest:
        return int(text)
    if not text.strip("0:.,"):
        return nan
    if ":" not in text:
        return number(text, fastest, slowest)
    time_s = read_time(text, distance_m)
    if time_s is None or judge(distance_m, time_s) == "impossible":
        raise ValueError(f"not a time from {clock(fastest)} to {clock(slowest)}")
    return time_s
