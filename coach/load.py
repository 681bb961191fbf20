"""The load guard, and a cut in load turned into runs.

The guard follows Frandsen 2025 (doi 10.1136/bjsports-2024-109380). That study does not cover a month
without running, for which `restart_km` stands in.
"""

import math
from datetime import date
from typing import NamedTuple

from coach.runs.log import DAY, WEEK, RunLog
from coach.runs.run import Run
from coach.units import KM_PER
from content.schema.load import LoadRules
from content.schema.terms import Units

_FEWEST_DAYS_KNOWN = 14
_MOST_RUNS_A_CUT_WEEK = 4
"""The most that fit into a week with a rest day between each."""
_SHORTEST_RUN_KM = 1.0
_ROUNDING_KM = 0.005


class Spike(NamedTuple):
    km: float
    longest_km: float
    """Zero after a whole window without running."""
    limit_km: float

    @property
    def percent(self) -> int:
        return math.ceil(round(100 * (self.km / self.longest_km - 1), 1))


class CutWeek(NamedTuple):
    usual_km: float
    allowed_km: float
    done_km: float
    longest_run_km: float
    """The most that any one run may be."""
    last_day: date
    runs_km: tuple[float, ...]
    """What is left to run by `last_day`, with a rest day between runs."""


def limit_km(log: RunLog, day: date, rules: LoadRules) -> float:
    """The longest run that the guard allows on this day."""
    return log.longest_km(day, rules.window_days) * (1 + rules.spike_percent / 100) or rules.restart_km


def spike(log: RunLog, day: date, km: float, rules: LoadRules) -> Spike | None:
    """How far a run goes beyond the guard. A log with nothing earlier in it cannot tell."""
    limit = limit_km(log, day, rules)
    if km <= limit + _ROUNDING_KM or not log.knows_of(day - DAY):
        return None
    return Spike(km, log.longest_km(day, rules.window_days), limit)


def fresh_spike(log: RunLog, day: date, rules: LoadRules) -> tuple[Run, Spike] | None:
    """The first jump of the past week. It raises the limit, but is no base to go as far again so soon."""
    runs = log.between(day - WEEK + DAY, day)
    return next(((run, jump) for run in runs if (jump := spike(log, run.day, run.km, rules))), None)


def usual_km(log: RunLog, before: date, rules: LoadRules) -> float | None:
    """The average week before a day, time off included; None if the log is too short to say."""
    if not log.knows_of(before - _FEWEST_DAYS_KNOWN * DAY):
        return None
    first = _first_usual_day(log, before, rules)
    return log.km(first, before - DAY) / ((before - first) / WEEK)


def cut_week(
    log: RunLog, began: date, today: date, cut_percent: int, units: Units, rules: LoadRules
) -> CutWeek | None:
    """This week's runs under a cut that began on a day; None if the log shows no usual week to cut.

    Weeks are counted from that day, and each is measured against the weeks before it, so cuts never compound.
    """
    usual = usual_km(log, began, rules)
    if not usual:
        return None
    share = 1 - cut_percent / 100
    first = began + (today - began) // WEEK * WEEK
    last = first + 6 * DAY
    done = log.between(first, last)
    done_km = sum(run.km for run in done)
    left_km = usual * share - done_km

    latest = log.between(today - DAY, today)
    next_day = latest[-1].day + 2 * DAY if latest else today
    habit = _runs_a_week(log, began, rules)
    days_run = len({run.day for run in done})
    count = min(habit - days_run, (last - next_day).days // 2 + 1, int(left_km / _SHORTEST_RUN_KM))
    # Missed runs are not made up, and the longest run is cut as much as the week is.
    most_km = min(usual * share / habit, log.longest_km(began, rules.window_days) * share or rules.restart_km)
    each_km = rounded_down(min(left_km / max(count, 1), most_km, limit_km(log, last, rules)), units)
    return CutWeek(usual, usual * share, done_km, most_km, last, (each_km,) * count if each_km > 0 else ())


def rounded_down(km: float, units: Units) -> float:
    """A distance that is easy to remember in the runner's units, in steps small enough to grow by 10%."""
    shown = km / KM_PER[units]
    step = 0.5 if shown >= 5 else 0.1
    return math.floor(shown / step + 1e-3) * step * KM_PER[units]


def _first_usual_day(log: RunLog, before: date, rules: LoadRules) -> date:
    first = before - rules.usual_weeks * WEEK
    return first if log.knows_of(first) else log.runs[0].day


def _runs_a_week(log: RunLog, before: date, rules: LoadRules) -> int:
    if log.stated and log.stated.day > before - _FEWEST_DAYS_KNOWN * DAY:
        return 3
    first = _first_usual_day(log, before, rules)
    days = {run.day for run in log.between(first, before - DAY)}
    return max(1, min(round(len(days) / ((before - first) / WEEK)), _MOST_RUNS_A_CUT_WEEK))
